// Opens the socket on which a listener takes connections.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "reference_broker/config/listener.hpp"

namespace broker {

using Tcp = boost::asio::ip::tcp;

// Kafka's default for socket.request.max.bytes.
constexpr std::size_t usual_max_frame_bytes = std::size_t{100} << 20U;

// Throws std::runtime_error, naming the address and the cause.
Tcp::acceptor open_acceptor(boost::asio::io_context& io, const Endpoint& endpoint);

Endpoint endpoint_of(const Tcp::endpoint& address);

}  // namespace broker
