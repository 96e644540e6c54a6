#include "tester/walk/moves/offsets.hpp"

#include <fmt/format.h>

#include "tester/walk/moves/coordinator.hpp"
#include "tester/walk/moves/senders.hpp"

namespace tester::walk {
namespace {

constexpr int first_offset_version_by_id = 10;

// The partitions of one request, each with the choices that are left for it. None comes twice.
std::vector<std::pair<Partition, Chooser>> draw_offset_partitions(Walk& walk, Chooser& choose) {
  std::vector<std::pair<Partition, Chooser>> drawn;
  for (Chooser& entry : choose.some(4)) {
    Partition partition = walk.topics.pick_partition(entry);
    if (entry.one_in(24)) partition.index = -1;
    if (std::ranges::none_of(drawn, [&](const auto& each) { return each.first == partition; }))
      drawn.emplace_back(partition, entry);
  }
  return drawn;
}

// The limit counts bytes, and Kafka counts characters, so these have only ASCII.
Json draw_offset_metadata(Chooser& choose, std::int64_t offset, bool may_be_too_long) {
  const std::string note = fmt::format("note-{}", offset);
  const int longest = most_offset_metadata_bytes + (choose.one_in(2) && may_be_too_long ? 1 : 0);
  return choose.among<Json>({"", note, note, note, nullptr, fmt::format("{:.<{}}", note, longest)});
}

struct Committer {
  Json fields = Json::object();  // none for a consumer that has not joined
  bool is_behind = false;
};

Committer draw_committer(Walk& walk, Chooser& choose, ConsumingGroup& group, int version) {
  const bool is_unusual = choose.one_in(8);
  if (group.has_members() == is_unusual || (group.exists() && !walk.teaches("group-heartbeat"))) return {};
  if (group.type == ConsumingGroup::Type::consumer) {
    const ConsumerSender sender = draw_consumer_sender(choose, group.consumer);
    return {{{"MemberId", sender.member_id}, {"GenerationIdOrMemberEpoch", sender.epoch}}, sender.is_behind};
  }
  ClassicSender sender = draw_classic_sender(walk, choose, group, version >= 7);
  // Kafka takes any commit with -1 into a group without members, where the lessons ask for an empty id too.
  if (!group.has_members() && sender.generation == -1) sender.generation = 0;
  Json fields{{"MemberId", sender.member_id}, {"GenerationIdOrMemberEpoch", sender.generation}};
  if (!sender.instance_id.empty()) fields["GroupInstanceId"] = sender.instance_id;
  return {fields};
}

// A commit in an earlier epoch passes only for the member's own partitions, which chance would seldom hit.
void prefer_own_topic(Walk& walk, const ConsumingGroup& group, const Json& member_id, Partition& partition) {
  const auto member = std::ranges::find(group.consumer.members, plain_text(member_id), &ConsumerMember::id);
  const PartitionsById held = member->held();
  if (may_still_own(held, partitions_by_id(*partition.topic))) return;
  for (Topic& topic : walk.topics.all()) {
    if (held.contains({topic.id, partition.index})) partition.topic = &topic;
  }
}

Json draw_group_to_fetch(Walk& walk, Chooser& choose, ConsumingGroup& group, int version) {
  Json asked{{"GroupId", group.id}, {"Topics", nullptr}};
  if (choose.one_in(2) || version < 2) {
    Json& topics = asked["Topics"] = Json::array();
    const bool by_id = version >= first_offset_version_by_id;
    for (const auto& [partition, entry] : draw_offset_partitions(walk, choose))
      walk.entry_of(topics, *partition.topic, "Name", by_id)["PartitionIndexes"].push_back(partition.index);
    if (choose.one_in(12)) topics.clear();
  }
  if (choose.one_in(2) && version >= 9 && group.type == ConsumingGroup::Type::consumer) {
    const ConsumerSender sender = draw_consumer_sender(choose, group.consumer);
    asked.update({{"MemberId", sender.member_id}, {"MemberEpoch", sender.epoch}});
  }
  return asked;
}

}  // namespace

void commit_offsets(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  const int least_version = !choose.one_in(4) && group.type == ConsumingGroup::Type::consumer ? 9 : 0;
  const int version = walk.version(choose, "OffsetCommit", 9, least_version);
  const Committer committer = draw_committer(walk, choose, group, version);
  const bool is_accepted_unjoined = committer.fields.empty() && !group.has_members();
  Json body{{"GroupId", group.id}};
  body.update(committer.fields);
  if (choose.one_in(2) && version <= 4) body["RetentionTimeMs"] = endless_timeout_ms;

  std::vector<Partition> named;
  for (auto& [partition, entry] : draw_offset_partitions(walk, choose)) {
    if (!entry.one_in(5) && committer.is_behind) prefer_own_topic(walk, group, body["MemberId"], partition);
    if (std::ranges::count(named, partition) > 0) continue;
    // No two commits are alike, and a later one is often lower.
    const auto serial = static_cast<std::int64_t>(10 * walk.script.size() + named.size());
    const std::int64_t offset = entry.among<std::int64_t>({serial, 100'000 - serial, 5'000'000'000 + serial, 0});
    named.push_back(partition);
    // The lessons do not say whether an entry that is too long makes a group, or counts against an earlier epoch.
    const Json metadata = draw_offset_metadata(entry, offset, group.exists() && !committer.is_behind);
    Json& topic = walk.entry_of(body["Topics"], *partition.topic, "Name", version >= first_offset_version_by_id);
    topic["Partitions"].push_back({{"PartitionIndex", partition.index},
                                   {"CommittedOffset", offset},
                                   {"CommittedLeaderEpoch", entry.among({-1, 0, 3, 7})},
                                   {"CommittedMetadata", metadata}});
    const bool is_too_long = metadata.is_string() && plain_text(metadata).size() > most_offset_metadata_bytes;
    if (!is_accepted_unjoined || partition.log() == nullptr || is_too_long) continue;
    if (!group.exists()) give_type(walk, group, ConsumingGroup::Type::classic);
    group.offsets.emplace(partition.topic->id, partition.index);
  }
  ask_group_coordinator(walk, "OffsetCommit", version, body, Walk::connection(choose));
}

void fetch_offsets(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "OffsetFetch", 9);
  Json groups = Json::array();
  for (Chooser& entry : choose.some(version < 8 ? 1 : 3)) {
    ConsumingGroup& group = walk.groups.pick(entry);
    if (std::ranges::none_of(groups, [&](const Json& asked) { return asked["GroupId"] == group.id; }))
      groups.push_back(draw_group_to_fetch(walk, entry, group, version));
  }
  let_group_writes_land(walk);
  ask_group_coordinator(walk, "OffsetFetch", version, version < 8 ? groups[0] : Json{{"Groups", groups}},
                        Walk::connection(choose));
}

void fetch_all_offsets(Walk& walk, Chooser& /*choose*/) { fetch_stable_offsets(walk); }

void delete_committed_offsets(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  if (group.classic.has_unread_metadata && group.classic.protocol_type == "consumer") return;
  Json topics = Json::array();
  for (const auto& [partition, entry] : draw_offset_partitions(walk, choose)) {
    walk.entry_of(topics, *partition.topic, "Name")["Partitions"].push_back({{"PartitionIndex", partition.index}});
    group.offsets.erase({partition.topic->id, partition.index});
  }
  ask_group_coordinator(walk, "OffsetDelete", 0, {{"GroupId", group.id}, {"Topics", topics}}, Walk::connection(choose));
}

}  // namespace tester::walk
