#include "tester/record/recorded_world.hpp"

#include <fmt/format.h>

#include "tester/capture/capture_file.hpp"
#include "tester/launch/partition_files.hpp"

namespace tester {

fs::path recorded_files_folder(const Case& owner, const Step& step) {
  return fs::path("disk") / fmt::format("{}-{}", owner.name, step.number);
}

RecordedWorld::RecordedWorld(fs::path fixture_folder) : folder_(std::move(fixture_folder)) {
  const fs::path path = folder_ / capture_name;
  const CaptureSummary summary = read_capture(path, [&](const TcpEvent& event) {
    if (event.kind == TcpEvent::Kind::gap)
      throw RigError(fmt::format("{} has a gap of {} bytes", path.string(), event.gap_bytes));
    add(event);
  });
  if (!summary.damage.empty()) throw RigError(fmt::format("{}: {}", path.string(), summary.damage));
}

void RecordedWorld::add(const TcpEvent& event) {
  Segment segment{std::chrono::duration_cast<Millis>(event.time), protocol::copy_of(event.data), events_++};
  if (event.connection.number == conversations_.size()) conversations_.push_back({segment.time});
  port_ = event.connection.server.port;
  Conversation& conversation = conversations_.at(event.connection.number);
  if (event.kind == TcpEvent::Kind::opened) return;
  if (event.direction == TcpDirection::to_client) {
    if (!conversation.left) conversation.received.push_back(std::move(segment));
  } else if (event.kind == TcpEvent::Kind::data) {
    conversation.sent.push_back(std::move(segment));
  } else {
    conversation.left = true;
  }
}

// The clocks count whole milliseconds, and Kafka can react to the case's next write within one. So near a deadline
// the order of the packets decides: what follows a write that is still to come was not read before it.
// Only there: a write that no case makes any more must not turn every later reply into silence.
bool RecordedWorld::came_too_late(const Segment& segment, Millis deadline) const {
  constexpr Millis rounding{5};
  if (segment.time > deadline) return true;
  return segment.time > deadline - rounding && std::ranges::any_of(conversations_, [&](const Conversation& each) {
           return !each.sent.empty() && each.sent.front().place < segment.place;
         });
}

void RecordedWorld::refuse_stale() const {
  throw RigError(fmt::format("{} holds other requests than today's cases send: record the stage again",
                             (folder_ / capture_name).string()));
}

World::Link RecordedWorld::connect() {
  if (next_link_ == conversations_.size()) refuse_stale();
  now_ = std::max(now_, conversations_[next_link_].opened_at);
  return next_link_++;
}

void RecordedWorld::write(Link link, ByteView bytes) {
  Conversation& conversation = conversations_[link];
  while (!bytes.empty()) {
    if (conversation.sent.empty()) {
      const bool kafka_hung_up = !conversation.received.empty() && conversation.received.back().data.empty();
      if (kafka_hung_up) return;
      refuse_stale();
    }
    Segment& segment = conversation.sent.front();
    const auto size = static_cast<std::ptrdiff_t>(std::min(bytes.size(), segment.data.size()));
    if (!std::equal(bytes.begin(), bytes.begin() + size, segment.data.begin())) refuse_stale();
    now_ = std::max(now_, segment.time);
    bytes = bytes.subspan(size);
    segment.data.erase(segment.data.begin(), segment.data.begin() + size);
    if (segment.data.empty()) conversation.sent.pop_front();
  }
}

World::Received RecordedWorld::read(Link link, Bytes& append_to, Millis deadline) {
  std::deque<Segment>& received = conversations_[link].received;
  if (received.empty() || came_too_late(received.front(), deadline)) {
    now_ = deadline;
    return Received::timed_out;
  }
  now_ = std::max(now_, received.front().time);
  if (received.front().data.empty()) return Received::closed;
  protocol::append(append_to, received.front().data);
  received.pop_front();
  return Received::data;
}

PartitionFiles RecordedWorld::read_partition(const Case& owner, const Step& step, const std::string& /*directory*/) {
  return read_partition_files(folder_ / recorded_files_folder(owner, step), {""});
}

}  // namespace tester
