#include "tester/storm/group_clients.hpp"

namespace tester::storms {

std::string new_member_id(Dice& dice) { return dice.uuid().to_base64(); }

// The protocol type is not "consumer", since Kafka would then read the metadata.
Json join_body(const Membership& member, Millis timeout, const std::string& wish) {
  const Json offer{{"Name", "any"}, {"Metadata", protocol::to_hex(protocol::as_bytes(wish))}};
  return {{"GroupId", member.group},
          {"SessionTimeoutMs", timeout.count()},
          {"RebalanceTimeoutMs", timeout.count()},
          {"MemberId", member.id},
          {"GroupInstanceId", member.instance},
          {"ProtocolType", "storm"},
          {"Protocols", Json::array({offer})}};
}

Json heartbeat_body(const Membership& member) {
  return {{"GroupId", member.group},
          {"GenerationId", member.generation},
          {"MemberId", member.id},
          {"GroupInstanceId", member.instance}};
}

Json leave_body(const Membership& member) {
  const Json leaver{{"MemberId", member.id}, {"GroupInstanceId", member.instance}};
  return {{"GroupId", member.group}, {"Members", Json::array({leaver})}};
}

Json commit_body(const Membership& member, const TopicPartition& partition, protocol::Offset offset) {
  const Json entry{
      {"PartitionIndex", partition.index}, {"CommittedOffset", offset}, {"CommittedMetadata", std::to_string(offset)}};
  const Json topic{{"Name", partition.topic}, {"Partitions", Json::array({entry})}};
  return {{"GroupId", member.group},
          {"GenerationIdOrMemberEpoch", member.generation},
          {"MemberId", member.id},
          {"GroupInstanceId", member.instance},
          {"Topics", Json::array({topic})}};
}

Json offset_fetch_body(const std::string& group, const std::vector<TopicPartition>& partitions) {
  Json topic{{"Name", partitions.front().topic}};
  for (const TopicPartition& partition : partitions) topic["PartitionIndexes"].push_back(partition.index);
  return {{"GroupId", group}, {"Topics", Json::array({topic})}};
}

Json offset_delete_body(const std::string& group, const TopicPartition& partition) {
  const Json topic{{"Name", partition.topic}, {"Partitions", Json::array({Json{{"PartitionIndex", partition.index}}})}};
  return {{"GroupId", group}, {"Topics", Json::array({topic})}};
}

Json delete_group_body(const std::string& group) { return {{"GroupsNames", Json::array({group})}}; }

Json consumer_heartbeat_body(const Membership& member) {
  return {{"GroupId", member.group},
          {"MemberId", member.id},
          {"MemberEpoch", member.generation},
          {"InstanceId", member.instance}};
}

Json consumer_join_body(const Membership& member, Millis rebalance_timeout, const std::vector<std::string>& topics) {
  Json body = consumer_heartbeat_body(member);
  body["MemberEpoch"] = 0;
  body["RebalanceTimeoutMs"] = rebalance_timeout.count();
  body["SubscribedTopicNames"] = topics;
  body["TopicPartitions"] = Json::array();
  return body;
}

}  // namespace tester::storms
