// Who a request to a group says that it is from: mostly a member in good standing, and otherwise nearly one.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// An id that no group of a walk has given out.
constexpr const char* stranger_id = "$member.stranger";

struct ClassicSender {
  std::string member_id = stranger_id;
  std::string instance_id;          // empty for null
  Json generation = 1;              // a number or a symbol
  ClassicMember* member = nullptr;  // null if the ids will be refused
  bool is_up_to_date = false;       // and its generation will pass too
};

// An instance id is named only if the request's version has the field.
ClassicSender draw_classic_sender(Walk& walk, Chooser& choose, ConsumingGroup& group, bool has_instance_field);

// The member itself, which must know its id.
ClassicSender sender_for(const ClassicGroup& group, ClassicMember& member);

// The fields by which a Heartbeat or a SyncGroup names its group and its sender.
Json body_from(const ConsumingGroup& group, const ClassicSender& sender);

struct ConsumerSender {
  std::string member_id = stranger_id;
  Json epoch = 1;
  bool is_behind = false;  // it names an epoch that the member had earlier
};

ConsumerSender draw_consumer_sender(Chooser& choose, ConsumerGroup& group);

// Members of different groups have the same few ids, and so does a newcomer with one that has left.
std::string draw_unused_member_id(Chooser& choose, const ConsumerGroup& group);

// Likewise.
inline std::string draw_instance_id(Chooser& choose) { return choose.among({"host-a", "host-b", "host-c"}); }

}  // namespace tester::walk
