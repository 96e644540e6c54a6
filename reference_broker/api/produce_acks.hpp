// What a producer waits for: nothing (acks 0), the leader's append (1), or that of every in-sync replica (-1).
// On one node the last two are the same.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/produce.hpp"

namespace broker {

void honour_acks(const Topics& topics, protocol::ProduceRequest& request, const Reply<protocol::ProduceResponse>& reply,
                 const Handler<protocol::ProduceRequest>& append);

}  // namespace broker
