// Produce, v3-v13: appends one batch to each partition that is named. A partition fails alone, and the others in
// the request are still appended to. Topics go by name, and from v13 by id. Producing never creates a topic.
#pragma once

#include "protocol/messages/produce.hpp"
#include "reference_broker/log/log.hpp"
#include "reference_broker/metadata/topics.hpp"
#include "reference_broker/net/exchange.hpp"

namespace broker {

protocol::ProduceResponse produce(const Topics& topics, const protocol::ProduceRequest& request,
                                  const RequestContext& context);

// The same, with `append` doing what is to be done at each partition that exists.
protocol::ProduceResponse produce_with(const Topics& topics, const protocol::ProduceRequest& request,
                                       const RequestContext& context,
                                       const std::function<AppendResult(Log& log, protocol::ByteView records)>& append);

}  // namespace broker
