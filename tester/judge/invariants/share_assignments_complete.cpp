// By what each member of a share group was last told, every member has a partition, every subscribed partition has a
// member, and nobody has any other. Members may share a partition.
#include <fmt/format.h>

#include <algorithm>

#include "tester/judge/invariant.hpp"

namespace tester::invariants {
namespace {

using SharedPartitions = std::set<std::pair<std::string, int>>;  // topic id, partition

struct ToldShareMember {
  Json topic_names = Json::array();
  SharedPartitions assigned;
  std::size_t step = 0;  // which last told it
};

std::map<std::string, ToldShareMember> told_share_members(const Transcript& transcript) {
  std::map<std::string, ToldShareMember> members;
  for (const Event& event : transcript) {
    if (!event.is_reply_to(protocol::ApiKey::share_group_heartbeat) || event.reply.body["ErrorCode"] != 0) continue;
    const Json& request = event.request->body;
    if (request["GroupId"] != transcript.back().request->body["GroupId"]) continue;
    const auto member_id = request["MemberId"].get<std::string>();
    ToldShareMember& member = members[member_id];
    if (!request["SubscribedTopicNames"].is_null()) member.topic_names = request["SubscribedTopicNames"];
    if (const Json& assignment = event.reply.body["Assignment"]; !assignment.is_null()) {
      member.assigned.clear();
      member.step = event.step;
      for (const Json& topic : assignment["TopicPartitions"]) {
        for (const int index : topic["Partitions"]) member.assigned.emplace(topic["TopicId"].get<std::string>(), index);
      }
    }
    if (request["MemberEpoch"] == -1) members.erase(member_id);
  }
  return members;
}

}  // namespace

Violation share_assignments_complete(const Transcript& transcript, const Symbols& symbols) {
  std::map<SharedPartitions::value_type, std::string> wanted;  // with the topic's name
  SharedPartitions assigned;
  for (const auto& [member_id, member] : told_share_members(transcript)) {
    SharedPartitions own;
    for (const TopicSpec& topic : symbols.owner().topics) {
      const Json name = symbols.topic_name(topic.symbol);
      if (!topic.seeded || std::ranges::count(member.topic_names, name) == 0) continue;
      const auto id = symbols.topic_id(topic.symbol).to_string();
      for (int index = 0; index < topic.partitions; ++index) {
        own.emplace(id, index);
        wanted[{id, index}] = name.get<std::string>();
      }
    }
    if (member.assigned.empty() && !own.empty()) return fmt::format("step {} left its member idle", member.step);
    if (!std::ranges::includes(own, member.assigned)) {
      return fmt::format("step {} assigned a partition that none of its member's topics has", member.step);
    }
    assigned.insert(member.assigned.begin(), member.assigned.end());
  }
  for (const auto& [partition, name] : wanted) {
    if (!assigned.contains(partition)) return fmt::format("no member has partition {} of {}", partition.second, name);
  }
  return std::nullopt;
}

}  // namespace tester::invariants
