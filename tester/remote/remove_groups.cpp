#include "tester/remote/remove_groups.hpp"

#include "tester/course/paths.hpp"
#include "tester/run/ask.hpp"

namespace tester {
namespace {

constexpr int leaving_epoch = -1;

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

}  // namespace

void remove_groups(World& world, const Json& groups) {
  const Json busy_code = static_cast<int>(protocol::ErrorCode::non_empty_group);
  const Json first_try = ask(world, "DeleteGroups", 1, {{"GroupsNames", groups}});
  for (const Json* busy : select(first_try, "Results[ErrorCode=" + to_text(busy_code) + "].GroupId")) {
    make_members_leave(world, *busy);
    ask(world, "DeleteGroups", 1, {{"GroupsNames", Json::array({*busy})}},
        {{"Results.ErrorCode", {{"not", busy_code}}}});
  }
}

}  // namespace tester
