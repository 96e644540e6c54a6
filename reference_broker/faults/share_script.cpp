#include "reference_broker/faults/share_script.hpp"

namespace broker::faults {
namespace {

// Those that exist now. The others join the assignment when they are created.
PartitionIds existing_partitions(const std::set<PartitionSpan>& spans, const Topics& topics) {
  PartitionIds found;
  for (const auto& [name, index] : spans) {
    const Topic* topic = topics.find(name);
    if (topic == nullptr) continue;
    for (const Partition& partition : topic->partitions) {
      if (!index || index == partition.index) found.insert({topic->id, partition.index});
    }
  }
  return found;
}

}  // namespace

ScriptedShareGroups::ScriptedShareGroups(ShareGroups& groups) : groups_(groups) {
  groups.fixed_assignment = [this](std::string_view group, std::string_view client_id) {
    const auto fixed = script_.assignments.find({std::string(group), std::string(client_id)});
    return fixed == script_.assignments.end() ? std::nullopt
                                              : std::optional(existing_partitions(fixed->second, groups_.topics));
  };
}

std::optional<Verdict> ScriptedShareGroups::verdict_on(protocol::ApiKey api, const protocol::Json& request) const {
  if (api != protocol::ApiKey::share_fetch && api != protocol::ApiKey::share_acknowledge) return std::nullopt;
  if (!script_.members_only) return std::nullopt;
  const protocol::Json& group = request.at("GroupId");
  const protocol::Json& member = request.at("MemberId");
  // A client may leave its group first and close its session afterwards. Null ids are for the broker to refuse.
  if (request.at("ShareSessionEpoch") == -1 || group.is_null() || member.is_null()) return std::nullopt;
  const ShareGroup* found = groups_.find(group.get<std::string>()).group;
  if (found != nullptr && found->members().contains(member.get<std::string>())) return std::nullopt;
  return Verdict{.error = protocol::ErrorCode::unknown_member_id};
}

}  // namespace broker::faults
