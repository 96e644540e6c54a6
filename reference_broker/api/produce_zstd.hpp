// zstd came with Produce version 7. Kafka refuses it in older requests, with UNSUPPORTED_COMPRESSION_TYPE.
#pragma once

#include "protocol/messages/produce.hpp"
#include "reference_broker/api/api_table.hpp"

namespace broker {

// A wrapper of Produce.
void refuse_early_zstd(protocol::ProduceRequest& request, const ReplyTo<protocol::ProduceRequest>& reply,
                       const Handler<protocol::ProduceRequest>& next);

}  // namespace broker
