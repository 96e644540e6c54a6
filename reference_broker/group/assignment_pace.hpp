// Says when a group may be assigned again. An assignment looks at every member, so one for each newcomer would make
// filling a group quadratic. A large group therefore spreads the cost over the heartbeats of an eighth of its members,
// who meanwhile go on with the targets that they have. Kafka waits for a second to pass, to the same end.
#pragma once

#include <optional>

namespace broker {

class AssignmentPace {
 public:
  // Up to this size, a group never waits.
  static constexpr std::size_t small_group_members = 200;

  void note_heartbeat() {
    if (heartbeats_since_) ++*heartbeats_since_;
  }
  void note_assignment() { heartbeats_since_ = 0; }

  bool allows(std::size_t members) const {
    return members <= small_group_members || !heartbeats_since_ || *heartbeats_since_ >= members / 8;
  }

 private:
  std::optional<std::size_t> heartbeats_since_;  // empty before this run's first assignment
};

}  // namespace broker
