// Sends one request on a connection of its own, and lists what comes back.
#pragma once

#include <chrono>

#include "tester/admin/address.hpp"
#include "tester/playground/typed_request.hpp"

namespace tester {

// `reply_timeout` is what the broker gets beyond the time for which the request lets it wait. Throws RigError if no
// address accepts, and BrokerFault, after listing what came, unless that is the reply that the request calls for.
void exchange_once(const std::vector<BrokerAddress>& addresses, const TypedRequest& request,
                   std::chrono::milliseconds reply_timeout, Listing& listing);

}  // namespace tester
