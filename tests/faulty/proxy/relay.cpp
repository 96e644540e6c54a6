#include "tests/faulty/proxy/relay.hpp"

#include <unistd.h>

#include <boost/asio/write.hpp>
#include <thread>

#include "protocol/header.hpp"

namespace faulty {
namespace {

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
void dribble(Tcp::socket& target, ByteView frame) {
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

void send_all(Tcp::socket& socket, ByteView bytes) {
  boost::system::error_code ignored;
  // In one write, where Asio would make one of each 64 KiB.
  const auto all_at_once = [](const auto& error, std::size_t /*sent*/) { return error ? 0 : SIZE_MAX; };
  boost::asio::write(socket, boost::asio::buffer(bytes.data(), bytes.size()), all_at_once, ignored);
}

boost::system::error_code receive(Tcp::socket& socket, Bytes& append_to, std::size_t max_bytes) {
  Bytes chunk(max_bytes);
  boost::system::error_code error;
  chunk.resize(socket.read_some(boost::asio::buffer(chunk), error));
  protocol::append(append_to, chunk);
  return error;
}

Relay::Relay(const Fault& fault, Editor& editor, Tcp::acceptor& listener) : fault_(fault), editor_(editor) {
  listener.accept(client_, client_address_);
}

void Relay::run(tester::Port broker_port) {
  broker_.open(Tcp::v4());
  broker_.bind({client_address_.address(), 0});  // so that the broker sees where its client is
  boost::system::error_code error;
  if (broker_.connect({boost::asio::ip::address_v4::loopback(), broker_port}, error)) return;
  for (Tcp::socket* socket : {&broker_, &client_}) socket->set_option(Tcp::no_delay(true), error);
  read_whenever_ready(broker_, &Relay::read_replies);
  read_whenever_ready(client_, &Relay::read_requests);
  loop_.run();
}

void Relay::read_whenever_ready(Tcp::socket& socket, bool (Relay::*read)()) {
  socket.async_wait(Tcp::socket::wait_read, [this, &socket, read](const boost::system::error_code& /*error*/) {
    if ((this->*read)()) return read_whenever_ready(socket, read);
    if (&socket == &client_ && fault_.behaves("misses-disconnects")) broker_.release();  // and so it is never closed
    loop_.stop();
  });
}

bool Relay::read_requests() {
  const bool naive = fault_.behaves("one-read");
  if (const auto error = naive ? receive(client_, from_client_, naive_read_bytes) : receive(client_, from_client_)) {
    if (fault_.behaves("dies-on-disconnect")) die();
    if (fault_.behaves("dies-on-reset") && error != boost::asio::error::eof) die();
    return false;
  }
  if (naive && !fit_to_its_size(from_client_)) return false;
  if (fault_.behaves("one-read-for-size") && from_client_.size() < protocol::frame_size_bytes) return false;

  while (auto frame = take_frame(from_client_)) {
    unanswered_.push_back(Message::request(std::move(*frame)));
    if (!pass_on(unanswered_.back())) return false;
  }
  return true;
}

bool Relay::read_replies() {
  if (receive(broker_, from_broker_)) {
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
  Tcp::socket& target = message.is_request ? broker_ : client_;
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
