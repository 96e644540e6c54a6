#include "tester/storm/promises/group_events.hpp"

#include "tester/storm/promises/promises.hpp"

namespace tester::storms {
namespace {

std::string text_or_nothing(const Json& message, const char* field) {
  const auto found = message.find(field);
  return found != message.end() && found->is_string() ? found->get<std::string>() : "";
}

}  // namespace

protocol::ErrorCode reply_error(const Operation& operation) {
  return first_error(operation.reply, {}).value_or(protocol::ErrorCode::none);
}

bool has_succeeded(const Operation& operation) {
  return operation.is_answered() && reply_error(operation) == protocol::ErrorCode::none;
}

bool means_not_ready(protocol::ErrorCode error) {
  using enum protocol::ErrorCode;
  return error == coordinator_load_in_progress || error == coordinator_not_available || error == not_coordinator;
}

std::optional<Speaker> speaker_of(const Operation& operation) {
  const Json& request = operation.request;
  const Json& member = operation.is(protocol::ApiKey::leave_group) ? request.at("Members").at(0) : request;
  if (!member.contains("MemberId")) return std::nullopt;
  Speaker speaker{request.at("GroupId"), member.at("MemberId"),
                  text_or_nothing(member, member.contains("InstanceId") ? "InstanceId" : "GroupInstanceId")};
  const bool was_given_an_id =
      has_succeeded(operation) || reply_error(operation) == protocol::ErrorCode::member_id_required;
  if (speaker.id.empty() && was_given_an_id) speaker.id = text_or_nothing(operation.reply, "MemberId");
  return speaker;
}

bool is_arrival(const Operation& operation) {
  if (operation.is(protocol::ApiKey::join_group)) return plain_text(operation.request.at("MemberId")).empty();
  return operation.request.value("MemberEpoch", leaving_epoch) == joining_epoch;
}

bool is_departure(const Operation& operation) {
  return operation.is(protocol::ApiKey::leave_group) || operation.request.value("MemberEpoch", joining_epoch) < 0;
}

std::set<TopicPartition> partitions_listed(const Json& topics, const History& history) {
  std::set<TopicPartition> partitions;
  for (const Json& topic : topics) {
    const auto name = history.topic_names.find(topic.at("TopicId"));
    if (name == history.topic_names.end()) continue;
    for (const Json& index : topic.at("Partitions")) partitions.insert({name->second, index});
  }
  return partitions;
}

}  // namespace tester::storms
