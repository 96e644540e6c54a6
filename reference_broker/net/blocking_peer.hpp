// Lets the one-at-a-time server use handlers that answer through an Exchange.
#pragma once

#include "reference_broker/net/blocking.hpp"
#include "reference_broker/net/exchange.hpp"

namespace broker {

// Reads one request, and sends what the handler answers at once. False if the connection is over.
bool answer_next_request(const Socket& client, const FrameHandler& handler);

}  // namespace broker
