// The protocols that members of a classic group offer.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// Each has metadata that no other has, and that parses as a consumer's subscription.
OfferedProtocol draw_protocol(Walk& walk, Chooser& choose, const std::string& name);
OfferedProtocols draw_protocols(Walk& walk, Chooser& choose);

// Gives the member this list if every broker accepts it, and elects the same protocol with it. Otherwise the member
// gets a list of one protocol that all know. A newcomer must not be among the group's members yet.
void offer_protocols(Walk& walk, Chooser& choose, ClassicGroup& group, ClassicMember& member, OfferedProtocols wish);

Json as_json(const OfferedProtocols& protocols);

}  // namespace tester::walk
