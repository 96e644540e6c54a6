// A connection is a loop: wait for bytes, read them, answer each whole request, and send the replies.
#include "reference_broker/net/connection.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "reference_broker/common/stage.hpp"
#include "reference_broker/net/socket_server.hpp"

namespace broker {

Connection::Connection(SocketServer& server, Tcp::socket socket, RequestContext context)
    : server_(server),
      socket_(std::move(socket)),
      context_(std::move(context)),
      inbox_(server.limits.max_frame_bytes),
      last_active_(server.loop.now()),
      serving_(serve()) {}

// One read for each turn of the event loop, so that a client that never pauses cannot starve the others.
Task<> Connection::serve() {
  try {
    while (context_.connected) {
      co_await when_ready(Tcp::socket::wait_read);
      if (!receive()) break;
      co_await answer_requests();
      // One read may have brought many requests, whose replies now leave in one write.
      send();
      inbox_.shrink();
      count_memory();
    }
  } catch (const std::exception& error) {
    log_closing(error.what());
    is_parked_ = false;
  }
  co_await send();  // the replies to the requests before the last
  close();
}

// Whatever goes wrong with one request costs one connection, and no more.
Task<> Connection::answer_requests() {
  while (const std::optional<protocol::ByteView> frame = inbox_.take_frame()) {
    if (!context_.connected) break;
    context_.outlasts_client = false;
    Task<Answer> answering = server_.handle(context_, *frame);
    if (!answering.done()) answering = once_answered(std::move(answering));
    Answer answer = co_await answering;
    if (!answer) continue;
    if (outbox_.empty()) last_sent_ = last_active_;
    outbox_.push(std::move(*answer));
    if (outbox_.full()) co_await send();
  }
}

// The request is parked. The replies before it need not wait for it.
Task<Answer> Connection::once_answered(Task<Answer> parked) {
  is_parked_ = true;
  inbox_.shrink();
  send();
  // This task runs beside the parked one, until the function returns.
  const Task<> reading = context_.outlasts_client ? Task<>() : read_ahead();
  Answer answer = co_await parked;
  is_parked_ = false;
  last_active_ = server_.loop.now();
  co_return answer;
}

// Only by reading do we learn that a client has left. Its parked request must then go, since others may wait for what
// it holds.
Task<> Connection::read_ahead() {
  while (!inbox_.full() && context_.connected) {
    co_await when_ready(Tcp::socket::wait_read);
    if (receive()) continue;
    while (!outbox_.empty() && context_.connected) co_await when_ready(Tcp::socket::wait_write);
    close();
  }
}

// False if the client has closed its side. It waited for bytes before it took a buffer, so an idle connection has none.
bool Connection::receive() {
  if (!context_.connected) return false;
  const std::span<std::uint8_t> room = inbox_.room();
  // Waiting for memory could last for ever, since those who have it may be waiting for more. Small requests go on.
  constexpr std::size_t small_buffer_bytes = std::size_t{128} << 10U;
  const bool grew_large = inbox_.capacity() > std::max(request_share_, small_buffer_bytes);
  count_memory();
  if (grew_large && server_.request_bytes > server_.limits.max_request_bytes) {
    log_closing(fmt::format("requests need over {} bytes in all (brokerlab.request.memory.max.bytes)",
                            server_.limits.max_request_bytes));
    close();
    return false;
  }
  boost::system::error_code error;
  inbox_.received(socket_.read_some(boost::asio::buffer(room.data(), room.size()), error));
  last_active_ = server_.loop.now();
  // A log checks that its file is still there once for all the requests of a read (`Log::check_active_segment_once`).
  if (has(Stage::segments)) server_.node.logs.files.guard.note_arrival();
  return !error || error == boost::asio::error::would_block;
}

Completion Connection::when_ready(Tcp::socket::wait_type event) {
  Completion ready;
  socket_.async_wait(event, ready.handler());
  return ready;
}

// Sends what the socket takes now, and the rest as the client reads. The task is done when all has been sent.
Task<>& Connection::send() {
  if (sending_.done()) {
    send_some();
    sending_ = outbox_.empty() ? Task<>() : send_when_read();
  }
  // What the socket takes at once needs no memory, so nobody is closed for that.
  count_memory();
  if (server_.reply_memory.is_over_limit()) server_.free_reply_memory();
  return sending_;
}

Task<> Connection::send_when_read() {
  while (!outbox_.empty()) {
    co_await when_ready(Tcp::socket::wait_write);
    last_sent_ = last_active_ = server_.loop.now();
    send_some();
    count_memory();
  }
}

void Connection::send_some() {
  const boost::system::error_code error = outbox_.send_to(socket_);
  if (!error || error == boost::asio::error::would_block || error == boost::asio::error::interrupted) return;
  const bool client_left = error == boost::asio::error::broken_pipe || error == boost::asio::error::connection_reset;
  if (!client_left) log_closing("cannot send a reply: " + error.message());
  outbox_ = {};
  close();
}

void Connection::count_memory() {
  server_.request_bytes -= std::exchange(request_share_, context_.connected ? inbox_.capacity() : 0);
  server_.request_bytes += request_share_;
  server_.reply_memory.count(reply_share_, outbox_.memory_bytes());
}

void Connection::log_closing(std::string_view reason) const {
  if (reason.empty() || !context_.connected) return;
  spdlog::warn("closing connection {} from {}: {}", context_.connection, context_.client_host, reason);
}

void Connection::close() {
  if (!std::exchange(context_.connected, false)) return;
  boost::system::error_code ignored;
  socket_.close(ignored);
  outbox_ = {};
  count_memory();
  end_ = server_.forget_soon(context_.connection);
}

}  // namespace broker
