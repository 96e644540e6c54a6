#include "reference_broker/net/connection.hpp"

#include <spdlog/spdlog.h>
#include <unistd.h>

namespace broker {

Connection::Connection(Service& service, Socket socket, ConnectionId id, std::shared_ptr<const Listener> listener)
    : service_(service),
      socket_(std::move(socket)),
      watch_(std::in_place, service.loop, socket_.descriptor()),
      origin_{.connection = id, .client_host = socket_.peer_address().host, .listener = std::move(listener)},
      inbox_(service.max_frame_bytes) {
  socket_.never_block();
}

void Connection::close() {
  if (!watch_) return;
  watch_.reset();
  socket_.close();
  count_buffer(0);
  outbox_ = {};
  count_replies();
  service_.closed(origin_.connection);
}

void Connection::reply(protocol::Writer frame) {
  if (outbox_.empty()) last_sent_ = Clock::now();
  outbox_.push(std::move(frame));
  count_replies();
  // What the socket takes at once needs no memory, so nobody is closed for that.
  if (service_.reply_memory.is_over_limit()) send();
  if (service_.reply_memory.is_over_limit()) service_.free_reply_memory();
  skip_reply();
}

void Connection::skip_reply() {
  answer_due_ = false;
  advance_soon();
}

void Connection::hang_up(std::string_view reason) {
  if (!connected()) return;
  if (!reason.empty())
    spdlog::warn("closing connection {} from {}: {}", origin_.connection, origin_.client_host, reason);
  hanging_up_ = true;
  skip_reply();
}

// One read for each turn of the loop, so that a client that never pauses cannot starve the others.
void Connection::receive() {
  const std::span<std::uint8_t> room = inbox_.room();
  // Waiting for memory could last for ever, since those who have it may be waiting for more. Small requests go on.
  constexpr std::size_t small_buffer_bytes = std::size_t{128} << 10U;
  const bool grew_large = inbox_.capacity() > std::max(counted_bytes_, small_buffer_bytes);
  count_buffer(inbox_.capacity());
  if (grew_large && service_.buffered_bytes > service_.max_buffered_bytes) {
    hang_up(fmt::format("requests need over {} bytes in all (brokerlab.request.memory.max.bytes)",
                        service_.max_buffered_bytes));
    return close();
  }

  const ssize_t size = ::read(socket_.descriptor(), room.data(), room.size());
  if (size < 0 && errno != EAGAIN && errno != EINTR) return close();
  if (size == 0) input_ended_ = true;
  if (size > 0) inbox_.received(static_cast<std::size_t>(size));
  ++service_.reads;
  advance();
}

void Connection::count_buffer(std::size_t bytes) {
  service_.buffered_bytes -= std::exchange(counted_bytes_, bytes);
  service_.buffered_bytes += bytes;
}

// Does all that can be done without waiting.
void Connection::advance() {
  advancing_ = true;
  last_active_ = Clock::now();
  bool frames_left = true;
  do {
    while (frames_left && may_take_request()) frames_left = take_request();
    if (watch_) send();
  } while (frames_left && may_take_request());
  advancing_ = false;
  inbox_.shrink();
  if (watch_) count_buffer(inbox_.capacity());

  // A parked request does not keep the connection of a client that has left: others may wait for what it holds.
  if (outbox_.empty() && (hanging_up_ || input_ended_)) close();
  if (watch_) wait_for_socket();
}

// A parked request is settled from inside some other handler, which must finish before this connection's next starts.
void Connection::advance_soon() {
  if (std::exchange(advancing_, true)) return;
  service_.loop.soon([weak = weak_from_this()] {
    if (const std::shared_ptr<Connection> self = weak.lock()) self->advance();
  });
}

// False if no whole frame is there.
bool Connection::take_request() {
  try {
    const std::optional<protocol::ByteView> frame = inbox_.take_frame();
    if (!frame) return false;
    protocol::Reader in(*frame);
    RequestContext context = origin_;
    context.header = protocol::read_request_header(in);
    answer_due_ = true;
    service_.handler(in.rest(), Exchange(weak_from_this(), std::move(context)));
  } catch (const protocol::DecodeError& error) {
    hang_up(fmt::format("a request's header does not decode: {}", error.what()));
  } catch (const std::exception& error) {
    hang_up(error.what());
  }
  return true;
}

void Connection::send() {
  try {
    const std::size_t unsent_before = outbox_.unsent_bytes();
    outbox_.send_to(socket_.descriptor());
    if (!outbox_.empty() && outbox_.unsent_bytes() < unsent_before) last_sent_ = Clock::now();
    count_replies();
  } catch (const std::system_error& error) {
    const bool client_left = error.code() == std::errc::broken_pipe || error.code() == std::errc::connection_reset;
    hang_up(client_left ? "" : error.what());
    close();
  }
}

// The watch drops these callbacks when the connection closes. Reading goes on while a request is parked, since
// that is how we learn that its client has gone.
void Connection::wait_for_socket() {
  if (!awaiting_input_ && !input_ended_ && !hanging_up_ && !inbox_.full()) {
    awaiting_input_ = true;
    watch_->when_readable([this] {
      awaiting_input_ = false;
      receive();
    });
  }
  if (!awaiting_room_ && !outbox_.empty()) {
    awaiting_room_ = true;
    watch_->when_writable([this] {
      awaiting_room_ = false;
      advance();
    });
  }
}

}  // namespace broker
