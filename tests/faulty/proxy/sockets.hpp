// Blocking sockets on the loopback interface.
#pragma once

#include "protocol/bytes.hpp"
#include "tester/files.hpp"
#include "tester/launch/ports.hpp"

namespace faulty {

using tester::Descriptor;
using tester::Port;

Descriptor listen_on(Port port);
Descriptor accept_from(const Descriptor& listener);

// Not open if nothing listens there.
Descriptor connect_to(Port port);

// The same from the address of `client`'s peer, so that the broker sees where its client is.
Descriptor connect_for(const Descriptor& client, Port port);

// A peer that has gone is noticed by the next read.
void send_all(const Descriptor& socket, protocol::ByteView bytes);

enum class Received { data, closed, reset };
Received receive(const Descriptor& socket, protocol::Bytes& append_to, std::size_t max_bytes);

}  // namespace faulty
