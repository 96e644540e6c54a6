#include "tester/walk/moves/group_topics.hpp"

#include "tester/walk/moves/administration.hpp"
#include "tester/walk/moves/catching_up.hpp"
#include "tester/walk/moves/consumer_heartbeats.hpp"

namespace tester::walk {
namespace {

// Two changes may cancel out before a broker looks, and then it need not raise the epoch. A member with a regex must
// be there to wait for a new match.
bool can_follow_topics(ConsumingGroup& group) {
  const ConsumerMember* member = group.consumer.member_with_regex();
  return !group.consumer.has_unnoticed_topics && (member == nullptr || !member->has_stepped_out);
}

// Kafka drops a deleted topic from a regex's matches seconds later, with an epoch of its own that nothing else shows.
bool is_any_regex_in_use(Walk& walk) {
  return std::ranges::any_of(walk.groups.pool, [](auto& group) { return group.consumer.member_with_regex(); });
}

void note_topics_changed(Walk& walk, ConsumingGroup& group, const std::vector<Topic>& before) {
  ConsumerMember* with_new_match = nullptr;
  for (std::size_t at = 0; at < before.size(); ++at) {
    const Topic& topic = walk.topics.all()[at];
    for (ConsumerMember& member : group.consumer.members) {
      if (!member.subscribes_to(topic) || partitions_by_id(topic) == partitions_by_id(before[at])) continue;
      group.consumer.raise_epoch();
      group.consumer.has_unnoticed_topics = true;
      if (member.matched.contains(&topic) && !before[at].exists()) with_new_match = &member;
    }
  }
  if (with_new_match == nullptr) return;
  walk.script.add(
      {{"pause_ms", 500},
       {"note", "Kafka matches a regex anew only after 10 s, and the next step waits no longer than that"}});
  heartbeat_until_matched(walk, group, *with_new_match);
}

void change_topics_of_groups(Walk& walk, Chooser& choose, MoveFunction change) {
  if (!std::ranges::all_of(walk.groups.pool, can_follow_topics)) return;
  const std::vector<Topic> before = walk.topics.all();
  change(walk, choose);
  for (Topic& topic : walk.topics.all()) walk.id_of(topic);  // the picture of a group knows partitions by it
  if (!walk.groups.is_coordinator_found ||
      std::ranges::equal(before, walk.topics.all(), {}, partitions_by_id, partitions_by_id))
    return;
  wait_for_all_changes(walk);
  for (ConsumingGroup& group : walk.groups.pool) note_topics_changed(walk, group, before);
}

// The offsets of a deleted topic go too.
void remove_topics_of_groups(Walk& walk, Chooser& choose, MoveFunction removal) {
  if (is_any_regex_in_use(walk)) return;
  change_topics_of_groups(walk, choose, removal);
  walk.groups.are_writes_in_flight = walk.groups.is_coordinator_found;
}

}  // namespace

void create_topics_of_groups(Walk& walk, Chooser& choose) { change_topics_of_groups(walk, choose, create_topics); }
void grow_topics_of_groups(Walk& walk, Chooser& choose) { change_topics_of_groups(walk, choose, add_partitions); }
void delete_topics_of_groups(Walk& walk, Chooser& choose) { remove_topics_of_groups(walk, choose, delete_topics); }
void recreate_topic_of_groups(Walk& walk, Chooser& choose) { remove_topics_of_groups(walk, choose, recreate_topic); }

void create_topics_under_regex(Walk& walk, Chooser& choose) {
  const auto lacks_match = [](ConsumingGroup& group) {
    const ConsumerMember* member = group.consumer.member_with_regex();
    return member != nullptr && !std::ranges::all_of(member->matched, &Topic::exists);
  };
  if (std::ranges::any_of(walk.groups.pool, lacks_match)) create_topics_of_groups(walk, choose);
}

}  // namespace tester::walk
