// A classic group is one record, written whole when a generation is settled. A rebalance that a crash interrupts is
// forgotten: its members find the generation before, or none that is theirs, and join again.
#include "protocol/messages/group_metadata_record.hpp"
#include "reference_broker/group/stored_groups.hpp"

namespace broker {
namespace {

using protocol::GroupMetadataKey;
using protocol::GroupMetadataValue;

constexpr protocol::Version classic_record_version = 3;  // the one that Kafka writes

GroupMetadataValue classic_record_of(const ClassicRoster& roster, Instant now, protocol::Timestamp wall_now) {
  GroupMetadataValue value{
      .protocol_type = roster.protocol_type,
      .generation = roster.generation,
      .protocol = roster.protocol,
      .leader = roster.members.empty() ? std::nullopt : std::optional(roster.leader),
      .current_state_timestamp = wall_now - std::chrono::duration_cast<Millis>(now - roster.since).count()};
  for (const auto& [member_id, member] : roster.members) {
    const ClassicProfile& profile = member.profile;
    const protocol::Bytes* metadata = profile.metadata_for(roster.protocol.value_or(""));
    value.members.push_back({member_id, profile.instance_id, profile.client_id, profile.client_host,
                             static_cast<std::int32_t>(profile.rebalance_timeout.count()),
                             static_cast<std::int32_t>(profile.session_timeout.count()),
                             metadata != nullptr ? *metadata : protocol::Bytes{}, member.assignment});
  }
  return value;
}

// Only the protocol in use is stored, so that is the only one that a member is known to speak until it joins again.
ClassicRoster classic_roster_in(const GroupMetadataValue& value, Instant now, protocol::Timestamp wall_now) {
  const Millis age{wall_now - std::clamp(value.current_state_timestamp, protocol::Timestamp{0}, wall_now)};
  ClassicRoster roster{value.generation, value.protocol_type, value.protocol, value.leader.value_or(""), {}, now - age};
  for (const auto& stored : value.members) {
    const Millis session_timeout{stored.session_timeout};
    ClassicMember& member = roster.members[stored.member_id];
    member.profile = {stored.group_instance_id,
                      stored.client_id,
                      stored.client_host,
                      session_timeout,
                      stored.rebalance_timeout == -1 ? session_timeout : Millis{stored.rebalance_timeout},
                      {{value.protocol.value_or(""), stored.subscription}}};
    member.assignment = stored.assignment;
  }
  if (!roster.members.empty() && !roster.members.contains(roster.leader)) roster.leader = roster.members.begin()->first;
  return roster;
}

}  // namespace

void store_classic_group(CoordinatorLog& log, const ClassicGroup& group) {
  const GroupMetadataValue value = classic_record_of(group.roster(), log.clock().now(), log.clock().wall_time());
  log.write(group.id(), {keyed_record(GroupMetadataKey{group.id()}, value, classic_record_version)});
}

void erase_classic_group(CoordinatorLog& log, const std::string& id) {
  log.write(id, {tombstone(GroupMetadataKey{id})});
}

std::map<std::string, ClassicRoster> take_classic_groups(KeyedRecords& records, const Clock& clock) {
  std::map<std::string, ClassicRoster> rosters;
  for (const auto& [key, value] : take_records<GroupMetadataKey, GroupMetadataValue>(records)) {
    rosters[key.group] = classic_roster_in(value, clock.now(), clock.wall_time());
  }
  return rosters;
}

}  // namespace broker
