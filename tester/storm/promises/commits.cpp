// A group as a thing with one state, which each request finds and may change. one_order.hpp looks for an order.
#include "tester/storm/promises/group_events.hpp"
#include "tester/storm/promises/group_promises.hpp"
#include "tester/storm/promises/one_order.hpp"

namespace tester::storms {
namespace {

struct GroupState {
  bool exists = false;
  bool is_classic = false;
  std::set<std::string> members;
  std::map<TopicPartition, protocol::Offset> offsets;

  bool operator<(const GroupState& other) const {
    return std::tie(exists, is_classic, members, offsets) <
           std::tie(other.exists, other.is_classic, other.members, other.offsets);
  }
};

TopicPartition partition_named(const Operation& operation) {
  const Json& topic = operation.request.at("Topics").at(0);
  return {topic.at("Name"), topic.at("Partitions").at(0).at("PartitionIndex")};
}

bool shows_offsets(const GroupState& state, const Operation& fetch) {
  std::map<TopicPartition, Json> shown;
  for (const Json& topic : fetch.reply.at("Topics")) {
    for (const Json& entry : topic.at("Partitions")) shown[{topic.at("Name"), entry.at("PartitionIndex")}] = entry;
  }
  for (const Json& topic : fetch.request.at("Topics")) {
    for (const Json& index : topic.at("PartitionIndexes")) {
      const TopicPartition partition{topic.at("Name"), index};
      const auto entry = shown.find(partition);
      const auto stored = state.offsets.find(partition);
      const bool has_one = stored != state.offsets.end();
      if (entry == shown.end() || entry->second.at("CommittedOffset") != (has_one ? stored->second : -1)) return false;
      if (has_one && entry->second.at("Metadata") != std::to_string(stored->second)) return false;
    }
  }
  return true;
}

bool take_deletion(GroupState& state, const Operation& deletion) {
  // Kafka clears away a group that has neither members nor offsets.
  if (reply_error(deletion) == protocol::ErrorCode::group_id_not_found) {
    state.exists = false;
    return state.members.empty() && state.offsets.empty();
  }
  if (!has_succeeded(deletion)) return !state.members.empty();
  if (!state.exists || !state.members.empty()) return false;
  if (deletion.is(protocol::ApiKey::delete_groups)) {
    state = {};
  } else {
    state.offsets.erase(partition_named(deletion));
  }
  return true;
}

bool take_commit(GroupState& state, const Operation& commit, const std::string& member) {
  const bool may_commit = member.empty() ? state.members.empty() : state.members.contains(member);
  // A member may also be refused for its generation, which the state does not have.
  if (!has_succeeded(commit)) return !may_commit || !member.empty();
  state.exists = true;
  state.offsets[partition_named(commit)] =
      commit.request.at("Topics").at(0).at("Partitions").at(0).at("CommittedOffset");
  return may_commit;
}

bool take_arrival(GroupState& state, const Operation& join, const std::string& member) {
  const bool is_classic = join.is(protocol::ApiKey::join_group);
  const bool may_join = state.members.empty() || state.is_classic == is_classic;
  if (!has_succeeded(join)) return !may_join;
  state.exists = true;
  state.is_classic = is_classic;
  state.members.insert(member);
  return may_join;
}

// False if a group in that state cannot have given its reply.
bool take_effect(GroupState& state, const Operation& operation) {
  if (means_not_ready(reply_error(operation))) return true;
  if (operation.is(protocol::ApiKey::offset_fetch)) return shows_offsets(state, operation);
  const std::optional<Speaker> speaker = speaker_of(operation);
  if (!speaker) return take_deletion(state, operation);
  if (operation.is(protocol::ApiKey::offset_commit)) return take_commit(state, operation, speaker->id);
  if (is_arrival(operation)) return take_arrival(state, operation, speaker->id);
  const bool is_member = state.members.contains(speaker->id);
  if (is_departure(operation)) state.members.erase(speaker->id);
  return is_member == has_succeeded(operation);
}

Claim<GroupState> claim_on_group(const Operation& operation) {
  const bool is_read = operation.is(protocol::ApiKey::offset_fetch);
  Claim<GroupState> claim{&operation,
                          "A group's commits, deletions, joins and leaves take effect one at a time, and a committed "
                          "offset stays until one of them replaces or deletes it.",
                          is_read ? "showed its offsets" : outcome_words(reply_error(operation))};
  claim.fits = [&operation](const GroupState& state) {
    GroupState trial = state;
    return take_effect(trial, operation);
  };
  if (!is_read) claim.change = [&operation](GroupState& state) { take_effect(state, operation); };
  return claim;
}

}  // namespace

Finding check_commits(const History& history) {
  std::map<std::string, std::vector<Claim<GroupState>>> claims;
  for (const Operation& operation : history.operations) {
    const Json& request = operation.request;
    const bool deletes_group = operation.is(protocol::ApiKey::delete_groups);
    if (!operation.is_answered() || !(deletes_group || request.contains("GroupId"))) continue;
    const std::string group = deletes_group ? request.at("GroupsNames").at(0) : request.at("GroupId");
    claims["the group \"" + group + "\""].push_back(claim_on_group(operation));
  }
  return check_one_order(claims, history);
}

}  // namespace tester::storms
