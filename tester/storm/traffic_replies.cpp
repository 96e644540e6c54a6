// Reading replies, and the promises that hold for any request: one reply, in its turn, that decodes.
#include <fmt/format.h>

#include "protocol/header.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/storm/traffic.hpp"
#include "tester/text.hpp"

namespace tester::storms {
namespace {

constexpr const char* promise_to_answer = "Every request is answered.";
constexpr const char* promise_of_whole_replies = "A connection carries whole replies, one for each request, in order.";

// Between these a crash, a timeout or Ctrl-C is noticed.
constexpr Micros time_between_checks = Millis(20);

// A broker that is busy answering others may be slow and not stuck, so it gets this many reply timeouts.
constexpr int timeouts_while_busy = 3;

}  // namespace

// The handler may outlive this object, but then the connection is gone or closed.
void Traffic::watch(const std::shared_ptr<Connection>& connection) {
  Socket* socket = world_.socket(connection->link);
  if (socket == nullptr) return;
  socket->when_readable([this, weak = std::weak_ptr(connection)] {
    const auto watched = weak.lock();
    if (!watched || !watched->is_open) return;
    read(*watched);
    if (watched->is_open && !fault_) watch(watched);
  });
}

void Traffic::read(Connection& connection) {
  Socket* socket = world_.socket(connection.link);
  if (socket == nullptr || !connection.is_open) return;
  Bytes& unread = connection.unread;
  auto result = Socket::ReadResult::data;
  while (result == Socket::ReadResult::data && unread.size() <= protocol::frame_size_bytes + max_reply_bytes)
    result = socket->read_some(unread, Deadline());
  ByteView rest = unread;
  while (!fault_ && rest.size() >= protocol::frame_size_bytes) {
    const auto size = protocol::load_big_endian<std::int32_t>(rest.data());
    const std::size_t frame_bytes = protocol::frame_size_bytes + static_cast<std::size_t>(size);
    if (size < 0 || size > max_reply_bytes)
      return blame(connection, promise_of_whole_replies, fmt::format("got a reply whose size is {}", size));
    if (rest.size() < frame_bytes) break;
    take_reply(connection, rest.first(frame_bytes), now());
    rest = rest.subspan(frame_bytes);
  }
  unread.erase(unread.begin(), unread.end() - std::ssize(rest));
  if (result != Socket::ReadResult::closed) return;
  if (is_stopping_) return stop_waiting(connection);
  blame(connection, promise_to_answer, "found its connection closed");
}

void Traffic::take_reply(Connection& connection, ByteView frame, Micros arrived) {
  if (connection.awaited.empty()) {
    return blame(connection, promise_of_whole_replies,
                 fmt::format("got {} when no reply was due", counted(frame.size(), "byte")));
  }
  Operation& operation = *connection.awaited.front();
  protocol::Dissection reply = protocol::dissect_response(operation.api.key(), operation.api.version, frame);
  // A request's correlation id is its number.
  if (const Json id = reply.header.value("CorrelationId", Json()); !id.is_null() && id != operation.number) {
    return blame(
        connection, promise_of_whole_replies,
        fmt::format("got a reply with the correlation id {}, where {} was due", to_text(id), operation.number));
  }
  if (reply.error)
    return blame(connection, promise_of_whole_replies, "got a reply that does not decode: " + reply.error->describe());
  operation.reply = std::move(reply.body);
  operation.answered = operation.ended = connection.last_answer = arrived;
  last_answered_ = &operation;
  connection.awaited.pop_front();
}

void Traffic::blame(const Connection& connection, const std::string& promise, const std::string& how) {
  if (fault_) return;
  const Operation* operation = connection.awaited.empty() ? connection.last_sent : connection.awaited.front();
  fault_ = {promise, fmt::format("after {}, {} {}", operation->name(), connection.client, how), {operation}};
}

void Traffic::check_timeouts() {
  if (world_.waits_for_ever()) return;
  const Micros timeout = history_.reply_timeout;
  for (const auto& connection : connections_) {
    if (connection->awaited.empty() || !connection->held.empty()) continue;
    Operation& operation = *connection->awaited.front();
    const Micros overdue = now() - std::max(operation.sent, connection->last_answer) - operation.may_wait;
    const bool is_busy = last_answered_ != nullptr && now() - last_answered_->answered < timeout;
    if (overdue < (is_busy ? timeouts_while_busy * timeout : timeout)) continue;
    // The reply may have come while the tester did not run.
    read(*connection);
    if (operation.is_answered() || fault_) return;
    operation.timed_out = true;
    return blame(*connection, promise_to_answer,
                 fmt::format("got {} within {:g} s (--reply-timeout allows longer)",
                             connection->unread.empty() ? "no reply" : "only a part of a reply",
                             std::chrono::duration<double>(timeout).count()));
  }
}

void Traffic::wait(const std::function<bool()>& condition, Micros most) {
  // The event loop counts whole milliseconds, so a shorter wait only looks at what has come.
  const Micros length = most < Millis(1) ? Micros(0) : std::min(most, time_between_checks);
  run_event_loop_until([&] { return fault_ || condition(); }, std::chrono::steady_clock::now() + length);
  throw_if_interrupted();
  if (!fault_ && now() - last_check_ >= time_between_checks) {
    last_check_ = now();
    check_timeouts();
    // A child of the broker may keep its sockets open.
    if (!connections_.empty() && world_.broker_has_ended())
      blame(*connections_.front(), promise_to_answer, "was left without a broker");
  }
  if (fault_) throw StormBrokenOff{*fault_};
}

bool Traffic::awaits_a_reply() const {
  return std::ranges::any_of(connections_, [](const auto& connection) { return !connection->awaited.empty(); });
}

}  // namespace tester::storms
