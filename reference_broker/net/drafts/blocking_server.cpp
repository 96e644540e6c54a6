// Accepts a client, reads its frames, and only then turns to the next.
#include "reference_broker/net/drafts/blocking_server.hpp"

#include <spdlog/spdlog.h>

#include <array>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>

#include "protocol/bytes.hpp"
#include "reference_broker/api/drafts/first_answer.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/config/settings.hpp"
#include "reference_broker/net/acceptor.hpp"

namespace broker {
namespace {

// A frame is a 4-byte size and then so many bytes. TCP is a stream, of which one read may bring any part, so
// asio::read reads again until the buffer is full. It throws once the client has closed.
protocol::Bytes receive_frame(Tcp::socket& client) {
  std::array<std::uint8_t, 4> prefix{};
  boost::asio::read(client, boost::asio::buffer(prefix));
  const auto size = protocol::load_big_endian<std::uint32_t>(prefix.data());
  if (size > usual_max_frame_bytes) throw std::runtime_error("a frame's size cannot be right");
  protocol::Bytes frame(size);
  boost::asio::read(client, boost::asio::buffer(frame));
  return frame;
}

void serve_client(Tcp::socket& client) {
  if (has(Stage::serial_requests)) {
    while (true) boost::asio::write(client, boost::asio::buffer(first_answer(receive_frame(client))));
  } else if (has(Stage::first_reply)) {
    boost::asio::write(client, boost::asio::buffer(first_answer(receive_frame(client))));
  } else {
    while (true) receive_frame(client);
  }
}

}  // namespace

void serve_in_turn(const Settings& settings) {
  boost::asio::io_context io;
  Tcp::acceptor acceptor = open_acceptor(io, configured_listeners(settings).front().bound);
  spdlog::info("listening on {}", endpoint_of(acceptor.local_endpoint()).to_string());
  while (true) {
    try {
      Tcp::socket client = acceptor.accept();
      serve_client(client);
    } catch (const std::exception& error) {
      spdlog::debug("closing a connection: {}", error.what());
    }
  }
}

}  // namespace broker
