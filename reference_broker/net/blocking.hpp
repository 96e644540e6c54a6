// The simplest server there is: it takes one client at a time, and each call waits until it is done.
#pragma once

#include <functional>

#include "protocol/bytes.hpp"
#include "reference_broker/net/socket.hpp"

namespace broker {

// Calls `serve` for one client after another, for ever. A client's connection closes when that returns or throws.
[[noreturn]] void serve_in_turn(const Settings& settings, const std::function<void(const Socket& client)>& serve);

// What follows the next 4-byte size. Empty once the client has closed, or for a size that cannot be right.
std::optional<protocol::Bytes> receive_frame(const Socket& client);

void send_all(const Socket& client, protocol::ByteView bytes);

}  // namespace broker
