#include "tester/play/socket_world.hpp"

#include <fmt/format.h>

#include "tester/launch/interrupt.hpp"

namespace tester {

World::Link SocketWorld::adopt(Socket socket) {
  sockets_.emplace(next_link_, std::move(socket));
  return next_link_++;
}

std::vector<Socket> SocketWorld::take_connections() {
  std::vector<Socket> taken;
  while (!sockets_.empty()) taken.push_back(std::move(sockets_.extract(sockets_.begin()).mapped()));
  return taken;
}

Socket* SocketWorld::socket(Link link) {
  const auto found = sockets_.find(link);
  return found == sockets_.end() ? nullptr : &found->second;
}

Millis SocketWorld::now() {
  return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

void SocketWorld::pause(Millis duration) { interruptible_sleep(duration); }

bool SocketWorld::write_by(Link link, ByteView bytes, Millis deadline) {
  return sockets_.at(link).write(bytes, instant_of(deadline)) != Socket::WriteResult::timed_out;
}

void SocketWorld::write(Link link, ByteView bytes) {
  if (write_by(link, bytes, now() + reply_timeout_)) return;
  throw BrokerFault(fmt::format("the broker did not read a request of {} bytes within {:g} s", bytes.size(),
                                seconds_of(reply_timeout_)));
}

World::Received SocketWorld::read(Link link, Bytes& append_to, Millis deadline) {
  while (true) {
    throw_if_interrupted();
    const bool had_ended = broker_has_ended();
    const auto result = sockets_.at(link).read_some(append_to, instant_of(std::min(deadline, now() + wait_slice)));
    if (result == Socket::ReadResult::data) return Received::data;
    if (result == Socket::ReadResult::closed || had_ended) {
      closed_by_broker_.insert(link);
      return Received::closed;
    }
    if (now() >= deadline) return Received::timed_out;
  }
}

void SocketWorld::close(Link link, bool with_reset) {
  if (with_reset || closed_by_broker_.contains(link)) sockets_.at(link).reset();
  sockets_.erase(link);
}

void SocketWorld::close_connections(bool with_reset) {
  while (!sockets_.empty()) SocketWorld::close(sockets_.begin()->first, with_reset);
}

}  // namespace tester
