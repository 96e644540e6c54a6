#include "tester/judge/consumer_view.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tester {
namespace {

using TopicNamesById = std::map<std::string, std::string>;

std::set<ConsumerView::Partition> consumer_partitions_in(const Json& entries, const TopicNamesById& names) {
  std::set<ConsumerView::Partition> partitions;
  for (const Json& entry : entries) {
    const auto id = entry["TopicId"].get<std::string>();
    for (const Json& index : entry["Partitions"]) {
      partitions.emplace(names.contains(id) ? names.at(id) : id, index.get<std::int32_t>());
    }
  }
  return partitions;
}

void follow_heartbeat(ConsumerView::Member& member, const Json& request, const Json& reply,
                      const TopicNamesById& names) {
  if (const Json& topics = request["SubscribedTopicNames"]; !topics.is_null()) {
    member.topics = topics.get<std::set<std::string>>();
  }
  if (!request["TopicPartitions"].is_null()) {
    const auto reported = consumer_partitions_in(request["TopicPartitions"], names);
    std::erase_if(member.held, [&](const auto& partition) { return !reported.contains(partition); });
  }
  if (!reply["Assignment"].is_null()) {
    member.assigned = consumer_partitions_in(reply["Assignment"]["TopicPartitions"], names);
  }
  member.held.insert(member.assigned.begin(), member.assigned.end());
}

}  // namespace

ConsumerView::ConsumerView(const Transcript& transcript, const Symbols& symbols) {
  TopicNamesById names;
  for (const TopicSpec& topic : symbols.owner().topics) {
    if (!topic.seeded) continue;
    names[symbols.topic_id(topic.symbol).to_string()] = symbols.topic_name(topic.symbol);
    partition_counts[symbols.topic_name(topic.symbol)] = topic.partitions;
  }
  for (const Event& event : transcript) {
    if (!event.is_reply_to(protocol::ApiKey::consumer_group_heartbeat) || event.reply.body["ErrorCode"] != 0) continue;
    const Json& request = event.request->body;
    const auto member_id = request["MemberId"].get<std::string>();
    if (request["MemberEpoch"] == -1) {
      members.erase(member_id);
    } else {
      follow_heartbeat(members[member_id], request, event.reply.body, names);
    }
  }
}

bool ConsumerView::exists(const Partition& partition) const {
  const auto count = partition_counts.find(partition.first);
  return count != partition_counts.end() && partition.second >= 0 && partition.second < count->second;
}

Violation ConsumerView::find_orphan() const {
  std::set<Partition> owned;
  std::set<std::string> subscribed;
  for (const auto& [id, member] : members) {
    owned.insert(member.assigned.begin(), member.assigned.end());
    subscribed.insert(member.topics.begin(), member.topics.end());
  }
  for (const std::string& topic : subscribed) {
    for (Partition partition{topic, 0}; exists(partition); ++partition.second) {
      if (!owned.contains(partition))
        return fmt::format("all members have caught up, but none has {}", describe(partition));
    }
  }
  return std::nullopt;
}

std::string ConsumerView::describe(const Partition& partition) {
  return fmt::format("partition {} of \"{}\"", partition.second, partition.first);
}

}  // namespace tester
