// FindCoordinator, versions 0 to 6: which broker keeps a group's state. From version 4 a request has many keys.
#pragma once

#include "protocol/messages/find_coordinator.hpp"
#include "reference_broker/net/exchange.hpp"

namespace broker {

protocol::FindCoordinatorResponse answer_find_coordinator(const protocol::FindCoordinatorRequest& request,
                                                          const RequestContext& context);

}  // namespace broker
