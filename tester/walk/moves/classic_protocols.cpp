#include "tester/walk/moves/classic_protocols.hpp"

#include <fmt/format.h>

#include "protocol/bytes.hpp"

namespace tester::walk {
namespace {

constexpr std::array protocol_names{"range", "sticky", "roundrobin"};

bool has_one_outcome(ClassicGroup group, ClassicMember member, const OfferedProtocols& protocols) {
  // Kafka counts what the member itself knew before.
  if (std::ranges::none_of(protocols, [&](const OfferedProtocol& each) { return group.all_surely_know(each.name); }))
    return false;
  std::erase_if(group.members, [&](const ClassicMember& each) { return each.client_id == member.client_id; });
  const bool is_stable = group.state == ClassicGroup::State::stable;  // a static member's return holds an election
  const auto is_unsure = [](const ClassicMember& each) { return each.surely_knows != each.may_know; };
  if (is_stable && std::ranges::any_of(group.members, is_unsure)) return false;
  if (!is_stable && !group.have_all_joined()) return true;
  member.protocols = protocols;
  group.members.push_back(member);
  return group.elected_protocol().has_value();
}

}  // namespace

// Version 0 of a subscription, with one topic and some data of the user's own.
OfferedProtocol draw_protocol(Walk& walk, Chooser& choose, const std::string& name) {
  const auto hex = [](const std::string& text) { return protocol::to_hex(protocol::as_bytes(text)); };
  const std::string topic = walk.topics.pick(choose).pinned_name;
  const std::string own = walk.script.new_name("w");
  return {name, fmt::format("0000 00000001 {:04x} {} {:08x} {}", topic.size(), hex(topic), own.size(), hex(own))};
}

OfferedProtocols draw_protocols(Walk& walk, Chooser& choose) {
  OfferedProtocols protocols;
  for (Chooser& entry : choose.some(5)) {
    const std::string name = protocol_names.at(entry.below(protocol_names.size()));
    if (std::ranges::count(protocols, name, &OfferedProtocol::name) == 0)
      protocols.push_back(draw_protocol(walk, entry, name));
  }
  return protocols;
}

void offer_protocols(Walk& walk, Chooser& choose, ClassicGroup& group, ClassicMember& member, OfferedProtocols wish) {
  if (!has_one_outcome(group, member, wish)) {
    const auto is_common = [&](const char* name) { return group.all_surely_know(name); };
    wish = {draw_protocol(walk, choose, *std::ranges::find_if(protocol_names, is_common))};
  }
  member.protocols = std::move(wish);
  std::erase_if(member.surely_knows, [&](const std::string& name) {
    return std::ranges::count(member.protocols, name, &OfferedProtocol::name) == 0;
  });
  for (const OfferedProtocol& each : member.protocols) member.may_know.insert(each.name);
}

Json as_json(const OfferedProtocols& protocols) {
  Json list = Json::array();
  for (const OfferedProtocol& each : protocols) list.push_back({{"Name", each.name}, {"Metadata", each.metadata}});
  return list;
}

}  // namespace tester::walk
