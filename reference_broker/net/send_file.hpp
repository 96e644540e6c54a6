// Sends part of a file to a socket. A log holds batches exactly as consumers receive them, so that the kernel can do
// this without the bytes ever entering the broker. It is the one call on a socket that Asio lacks.
#pragma once

#include "protocol/records.hpp"
#include "reference_broker/net/acceptor.hpp"

namespace broker {

// Each sends what the socket takes now, takes that off the front of the range, and returns how much it was.
std::size_t send_file(Tcp::socket& socket, protocol::FileRange& range, boost::system::error_code& error);
// What works on every system.
std::size_t send_file_by_copying(Tcp::socket& socket, protocol::FileRange& range, boost::system::error_code& error);

}  // namespace broker
