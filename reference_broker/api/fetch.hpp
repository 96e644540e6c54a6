// Fetch, v4-v18: for each listed partition, the stored batches from the one that holds the fetch offset, within the
// byte limits. It waits for records if there are too few. The broker remembers nothing of it: the next fetch says
// again where its client stands.
#pragma once

#include "reference_broker/fetch/long_polls.hpp"

namespace broker {

void fetch(const Topics& topics, LongPolls& polls, const protocol::FetchRequest& request,
           const Reply<protocol::FetchResponse>& reply);

}  // namespace broker
