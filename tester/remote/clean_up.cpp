#include "tester/remote/clean_up.hpp"

#include <fmt/format.h>

#include "tester/course/paths.hpp"
#include "tester/play/ask.hpp"
#include "tester/remote/admin_requests.hpp"
#include "tester/remote/own_names.hpp"

namespace tester {
namespace {

constexpr int leaving_epoch = -1;
constexpr int group_config_source = 8;

Json member_ids(const Json& described) {
  Json ids = Json::array();
  for (const Json* id : select(described, "Groups.Members.MemberId")) ids.push_back(*id);
  return ids;
}

// Each type of group has its own way to leave.
void make_members_leave(World& world, const Json& group) {
  const Json ids{{"GroupIds", Json::array({group})}};
  const Json classic = member_ids(ask(world, "DescribeGroups", 4, {{"Groups", Json::array({group})}}));
  for (const Json& id : classic) ask(world, "LeaveGroup", 2, {{"GroupId", group}, {"MemberId", id}});
  if (!classic.empty()) return;
  const Json consumers = member_ids(ask(world, "ConsumerGroupDescribe", 0, ids));
  for (const Json& id : consumers)
    ask(world, "ConsumerGroupHeartbeat", 0, {{"GroupId", group}, {"MemberId", id}, {"MemberEpoch", leaving_epoch}});
  if (!consumers.empty()) return;
  for (const Json& id : member_ids(ask(world, "ShareGroupDescribe", 1, ids))) {
    ask(world, "ShareGroupHeartbeat", 1, {{"GroupId", group}, {"MemberId", id}, {"MemberEpoch", leaving_epoch}});
  }
}

void remove_groups(World& world, const Json& groups) {
  const Json busy_code = static_cast<int>(protocol::ErrorCode::non_empty_group);
  const Json first_try = ask(world, "DeleteGroups", 1, {{"GroupsNames", groups}});
  for (const Json* busy : select(first_try, "Results[ErrorCode=" + to_text(busy_code) + "].GroupId")) {
    make_members_leave(world, *busy);
    ask(world, "DeleteGroups", 1, {{"GroupsNames", Json::array({*busy})}},
        {{"Results.ErrorCode", {{"not", busy_code}}}});
  }
}

bool sets_configs(const Case& each) {
  return !each.group_configs.empty() || std::ranges::any_of(each.sends(), [](const SendStep* send) {
    return send->api.request->name.ends_with("AlterConfigsRequest");
  });
}

// They outlive the group.
void remove_group_configs(World& world, const Json& group) {
  const Json described = describe_group_configs(world, group, nullptr);
  Json configs = Json::object();
  for (const Json* name : select(described, fmt::format("Results.Configs[ConfigSource={}].Name", group_config_source)))
    configs[plain_text(*name)] = "";
  if (!configs.empty()) alter_group_configs(world, group, configs, ConfigOperation::remove);
}

}  // namespace

void clean_up_case(World& world, const Symbols& symbols) {
  // Groups go first, while the topics that their state refers to are still there. Whatever comes of it, topics go too.
  std::exception_ptr groups_failure;
  try {
    const Json groups = own_groups(symbols);
    for (const Json& group : sets_configs(symbols.owner()) ? groups : Json::array()) remove_group_configs(world, group);
    if (!groups.empty()) remove_groups(world, groups);
  } catch (const BrokerFault&) {
    groups_failure = std::current_exception();
  }
  if (const Json topics = own_topics(symbols); !topics.empty()) {
    const Json reply = ask(world, "DeleteTopics", 4, {{"TopicNames", topics}, {"TimeoutMs", admin_timeout_ms}});
    // Some of the names were never meant to exist.
    for (const Json* code : select(reply, "Responses.ErrorCode")) {
      if (*code != static_cast<int>(protocol::ErrorCode::unknown_topic_or_partition) &&
          *code != static_cast<int>(protocol::ErrorCode::invalid_topic_exception))
        require_success({{"ErrorCode", *code}}, "ErrorCode", "delete a topic");
    }
  }
  if (groups_failure) std::rethrow_exception(groups_failure);
}

}  // namespace tester
