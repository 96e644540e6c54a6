#include "reference_broker/faults/detour.hpp"

#include <unistd.h>

namespace broker::faults {
namespace {

// A reply's records may still lie in their files.
protocol::Bytes in_memory(const protocol::Writer& frame) {
  protocol::Bytes whole;
  const protocol::ByteView written = frame.bytes;
  std::size_t copied = 0;
  for (const protocol::Splice& splice : frame.splices) {
    protocol::append(whole, written.subspan(copied, splice.position - copied));
    copied = splice.position;
    const protocol::FileRange& range = splice.range;
    whole.resize(whole.size() + range.size);
    const ssize_t read = ::pread(*range.descriptor, whole.data() + whole.size() - range.size, range.size,
                                 static_cast<off_t>(range.position));
    if (std::cmp_not_equal(read, range.size)) throw std::runtime_error("the records of a reply could not be read");
  }
  protocol::append(whole, written.subspan(copied));
  return whole;
}

}  // namespace

Detour::Detour(EventLoop& loop, Exchange exchange, FrameHandler next, DetourPlan plan)
    : loop_(loop), exchange_(std::move(exchange)), next_(std::move(next)), plan_(std::move(plan)) {}

void Detour::start() {
  if (plan_.after_serving) return serve();
  after_delay(plan_.action == Action::serve ? &Detour::serve : &Detour::finish);
}

void Detour::after_delay(void (Detour::*step)()) {
  if (plan_.delay == Millis{0}) return (this->*step)();
  timer_ = loop_.after(std::exchange(plan_.delay, Millis{0}), [this, step] { (this->*step)(); });
}

void Detour::serve() {
  if (!plan_.request) return skip_reply();
  next_(*plan_.request, Exchange(weak_from_this(), exchange_.context()));
}

void Detour::reply(protocol::Writer frame) {
  served_ = std::move(frame);
  if (plan_.observe && !served_.bytes.empty()) plan_.observe(served_.bytes);
  after_delay(&Detour::finish);
}

void Detour::finish() {
  if (plan_.action == Action::silence && plan_.expects_reply) return;
  if (plan_.action == Action::disconnect) return exchange_.close("");
  if (!plan_.expects_reply) {
    // With no reply to carry an error, Kafka closes the connection, which makes the producer look for its leader.
    return plan_.rewrite ? exchange_.close("") : exchange_.send_nothing();
  }
  if (!plan_.rewrite) return exchange_.send_frame(std::move(served_));
  try {
    exchange_.send_frame({plan_.rewrite(in_memory(served_)), {}});
  } catch (const std::exception& error) {
    exchange_.close(error.what());
  }
}

}  // namespace broker::faults
