// InitProducerId, versions 0 to 5: gives a producer the id under which it numbers its batches.
#pragma once

#include "protocol/messages/init_producer_id.hpp"
#include "reference_broker/log/producer_ids.hpp"

namespace broker {

protocol::InitProducerIdResponse init_producer_id(ProducerIds& ids, const protocol::InitProducerIdRequest& request);

}  // namespace broker
