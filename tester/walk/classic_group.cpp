#include "tester/walk/classic_group.hpp"

#include <algorithm>

#include "tester/walk/votes.hpp"

namespace tester::walk {

void ClassicMember::note_protocols_arrived() {
  surely_knows.clear();
  for (const OfferedProtocol& each : protocols) surely_knows.insert(each.name);
  may_know = surely_knows;
}

ClassicMember* ClassicGroup::with_client_id(const std::string& client_id) {
  const auto found = std::ranges::find(members, client_id, &ClassicMember::client_id);
  return found == members.end() ? nullptr : &*found;
}

ClassicMember* ClassicGroup::with_instance_id(const std::string& instance_id) {
  const auto found = std::ranges::find(members, instance_id, &ClassicMember::instance_id);
  return instance_id.empty() || found == members.end() ? nullptr : &*found;
}

bool ClassicGroup::all_surely_know(const std::string& protocol_name) const {
  return std::ranges::all_of(members, [&](const auto& member) { return member.surely_knows.contains(protocol_name); });
}

bool ClassicGroup::have_all_joined() const {
  return std::ranges::none_of(members, [](const ClassicMember& member) { return member.waiting_join.empty(); });
}

std::optional<std::string> ClassicGroup::elected_protocol() const {
  const auto is_candidate = [&](const OfferedProtocol& offered) {
    return std::ranges::all_of(members, [&](const ClassicMember& member) {
      return std::ranges::count(member.protocols, offered.name, &OfferedProtocol::name) > 0;
    });
  };
  std::map<std::string, int> votes;
  for (const ClassicMember& member : members) ++votes[std::ranges::find_if(member.protocols, is_candidate)->name];
  return sole_winner(votes);
}

ClassicGroup ClassicGroup::loaded() const {
  ClassicGroup group = *this;
  for (ClassicMember& member : group.members) member.surely_knows = {protocol};
  group.has_unread_metadata = false;
  return group;
}

}  // namespace tester::walk
