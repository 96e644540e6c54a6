#include "tests/faulty/proxy/relay.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "protocol/header.hpp"

namespace faulty {
namespace {

constexpr std::size_t large_read_bytes = 1 << 16;
constexpr std::size_t naive_read_bytes = 1024;

// The tester stops the real broker, which is in this process's group.
[[noreturn]] void die() { _exit(1); }

// What a broker sees that takes one read for one request: zeros where bytes are missing, and nothing after its end.
bool fit_to_its_size(Bytes& bytes) {
  const std::int32_t size = int32_at(bytes, 0);
  if (size <= 0 || size > max_frame_bytes) return false;
  bytes.resize(protocol::frame_size_bytes + static_cast<std::size_t>(size));
  return true;
}

// In pieces that end inside the size, inside the correlation id, and before the last byte.
void dribble(const Descriptor& target, ByteView frame) {
  std::size_t sent = 0;
  for (const std::size_t end : {std::size_t{1}, std::size_t{6}, frame.size() - 1}) {
    if (end <= sent || end >= frame.size()) continue;
    send_all(target, frame.subspan(sent, end - sent));
    sent = end;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  send_all(target, frame.subspan(sent));
}

}  // namespace

void Relay::run() {
  std::array<pollfd, 2> ends{{{client_.get(), POLLIN, 0}, {broker_.get(), POLLIN, 0}}};
  while (poll(ends.data(), ends.size(), -1) > 0) {
    if (ends[1].revents != 0 && !read_replies()) return;
    if (ends[0].revents != 0 && !read_requests()) break;
  }
  if (fault_.behaves("misses-disconnects")) static_cast<void>(dup(broker_.get()));
}

bool Relay::read_requests() {
  const bool naive = fault_.behaves("one-read");
  const Received received = receive(client_, from_client_, naive ? naive_read_bytes : large_read_bytes);
  if (received == Received::reset && fault_.behaves("dies-on-reset")) die();
  if (received != Received::data && fault_.behaves("dies-on-disconnect")) die();
  if (received != Received::data) return false;
  if (naive && !fit_to_its_size(from_client_)) return false;
  if (fault_.behaves("one-read-for-size") && from_client_.size() < protocol::frame_size_bytes) return false;

  while (auto frame = take_frame(from_client_)) {
    unanswered_.push_back(Message::request(std::move(*frame)));
    if (!pass_on(unanswered_.back())) return false;
  }
  return true;
}

bool Relay::read_replies() {
  if (receive(broker_, from_broker_, large_read_bytes) != Received::data) {
    if (fault_.behaves("dies-on-bad-request")) die();
    return false;
  }
  while (auto frame = take_frame(from_broker_)) {
    // Some requests get no reply, and a postponed one gets it late.
    const auto request = std::ranges::find(unanswered_, int32_at(*frame, reply_id_position), &Message::correlation_id);
    if (request == unanswered_.end()) {
      send_all(client_, *frame);
      continue;
    }
    Message reply = Message::reply(std::move(*frame), *request);
    unanswered_.erase(request);
    if (!pass_on(std::move(reply))) return false;
  }
  return true;
}

bool Relay::pass_on(Message message) {
  const Handling handling = editor_.edit(message);
  std::this_thread::sleep_for(handling.delay);
  if (handling.actions.contains("die")) die();
  if (handling.actions.contains("close")) return false;
  if (handling.actions.contains("swallow")) return true;

  Bytes& postponed = message.is_request ? postponed_request_ : postponed_reply_;
  if (handling.actions.contains("postpone")) {
    protocol::append(postponed, message.frame);
    return true;
  }
  const Descriptor& target = message.is_request ? broker_ : client_;
  if (handling.actions.contains("dribble")) {
    dribble(target, message.frame);
  } else {
    send_all(target, message.frame);
  }
  if (handling.actions.contains("repeat")) send_all(target, message.frame);
  send_all(target, std::exchange(postponed, {}));
  return !handling.actions.contains("close-after");
}

}  // namespace faulty
