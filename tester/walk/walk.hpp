// A walk while it is being written: its case, and a picture of the broker after the steps so far.
//
// The picture only steers. It lets a move ask for an offset that exists, and keeps it from asking what has more than
// one right answer. It gives no expected value: those come from the reference broker, or from Kafka.
#pragma once

#include "tester/walk/fetch_sessions.hpp"
#include "tester/walk/groups.hpp"
#include "tester/walk/share/share_group.hpp"
#include "tester/walk/syllabus.hpp"
#include "tester/walk/topics.hpp"

namespace tester::walk {

struct WaitingFetch {
  std::string label;  // also the name of its connection
  std::vector<Partition> partitions;
  std::int32_t missing_bytes = 0;
};

struct Walk {
  explicit Walk(const Syllabus& taught) : syllabus(taught) {}
  Walk(const Walk&) = delete;  // its parts point into each other
  Walk& operator=(const Walk&) = delete;

  bool teaches(const std::string& slug) const { return syllabus.teaches(slug); }

  // As often as not `usual`, and otherwise any version from `least` to `most` that has been taught.
  int version(Chooser& choose, const std::string& api, int usual, int least = 0, int most = 99) const;

  // One of the few connections on which a request is answered at once.
  static std::string connection(Chooser& choose) { return choose.among({"main", "main", "second", "third"}); }

  // The topic's id as a symbol. This may add a step that asks for it.
  std::string id_of(Topic& topic);

  // The topic's entry in a request's list, under its name, or else its id.
  Json& entry_of(Json& list, Topic& topic, const std::string& name_field, bool by_id = false);

  const Syllabus& syllabus;
  Script script;
  Topics topics;
  share::Groups share_groups;
  ConsumingGroups groups;
  FetchSessions fetch_sessions;
  std::vector<WaitingFetch> waiting_fetches;
  std::map<std::string, Configs> group_configs;  // by symbol: "$group.a"
  std::int32_t num_partitions = 1;               // of a topic that leaves their number to the broker
  bool do_logs_roll = false;                     // in this theme, often
  bool needs_restarts = false;                   // so it does nothing that would rule them out
  bool may_restart = true;
  bool are_configs_in_flight = false;  // Kafka describes a changed config a moment before its logs obey it
};

// Each adds some steps, or none if it makes no sense just now. Shrinking takes moves out and simplifies their choices,
// so a move must be sound after any others, with any choices.
using MoveFunction = void (*)(Walk&, Chooser&);

}  // namespace tester::walk
