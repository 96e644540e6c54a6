#include "tester/walk/moves/senders.hpp"

namespace tester::walk {
namespace {

// Null if none knows its id.
ClassicMember* pick_classic_member(Chooser& choose, ClassicGroup& group) {
  std::vector<ClassicMember*> told;
  for (ClassicMember& member : group.members) {
    if (!member.id.empty()) told.push_back(&member);
  }
  return told.empty() ? nullptr : choose.among(told);
}

// One that has left or was fenced, or is a member of another group.
ClassicSender draw_outsider(Walk& walk, Chooser& choose, ConsumingGroup& group) {
  std::vector<ClassicMember> outsiders(group.classic.former_members.rbegin(), group.classic.former_members.rend());
  outsiders.resize(std::min<std::size_t>(outsiders.size(), 3));
  for (const ConsumingGroup& other : walk.groups.pool) {
    if (&other != &group && !other.classic.members.empty()) outsiders.push_back(other.classic.members.front());
  }
  std::erase_if(outsiders, [](const ClassicMember& each) { return each.id.empty(); });
  outsiders.push_back({.id = stranger_id});
  const ClassicMember outsider = choose.among(outsiders);
  ClassicSender sender{.member_id = outsider.id, .instance_id = outsider.instance_id};
  if (!group.classic.generations.empty()) sender.generation = group.classic.generations.back();
  return sender;
}

}  // namespace

ClassicSender sender_for(const ClassicGroup& group, ClassicMember& member) {
  return {member.id, member.instance_id, group.generations.back(), &member, true};
}

Json body_from(const ConsumingGroup& group, const ClassicSender& sender) {
  Json body{{"GroupId", group.id}, {"MemberId", sender.member_id}, {"GenerationId", sender.generation}};
  if (!sender.instance_id.empty()) body["GroupInstanceId"] = sender.instance_id;
  return body;
}

ClassicSender draw_classic_sender(Walk& walk, Chooser& choose, ConsumingGroup& group, bool has_instance_field) {
  ClassicGroup& classic = group.classic;
  ClassicMember* member = pick_classic_member(choose, classic);
  ClassicSender sender =
      choose.one_in(6) || member == nullptr ? draw_outsider(walk, choose, group) : sender_for(classic, *member);

  if (choose.one_in(6)) {
    std::vector<Json> wrong{-1};
    if (!classic.generations.empty()) {
      wrong.emplace_back(classic.generations.back() + "+1");
      wrong.insert(wrong.end(), classic.generations.rbegin() + 1, classic.generations.rend());
    }
    sender.generation = wrong[choose.among({2, 2, 0, 1, 3, 4}) % wrong.size()];
    sender.is_up_to_date = false;
  }

  if (!has_instance_field || !walk.teaches("static-members") || choose.one_in(6)) {
    sender.instance_id.clear();
  } else if (const std::string other = draw_instance_id(choose); choose.one_in(10) && other != sender.instance_id) {
    sender = {.member_id = sender.member_id, .instance_id = other, .generation = sender.generation};
  }
  return sender;
}

ConsumerSender draw_consumer_sender(Chooser& choose, ConsumerGroup& group) {
  const std::vector<ConsumerMember*> active = group.active_members();
  if (choose.one_in(8) || active.empty()) return {.member_id = draw_unused_member_id(choose, group)};
  const ConsumerMember& member = *choose.among(active);
  if (choose.one_in(8)) return {member.id, member.epochs.back() + "+1"};
  const std::size_t age = std::min<std::size_t>(choose.among({0, 1, 1, 2, 3}), member.epochs.size() - 1);
  return {member.id, member.epochs.rbegin()[static_cast<std::ptrdiff_t>(age)], age > 0};
}

std::string draw_unused_member_id(Chooser& choose, const ConsumerGroup& group) {
  std::vector<std::string> ids{"$member.a", "$member.b", "$member.c", "$member.d"};
  for (const ConsumerMember& member : group.members) std::erase(ids, member.id);
  return choose.among(ids);
}

}  // namespace tester::walk
