// The members of one group, which act in ticks. In a tick each member that is not waiting sends its next request, and
// all of those make one volley.
#pragma once

#include "tester/storm/group_clients.hpp"
#include "tester/storm/volley.hpp"

namespace tester::storms {

enum class Mood {
  calm,      // members do only what the protocol asks of them
  restless,  // some also arrive, leave, change their minds, or take another's place
  tardy,     // they do that less often, but take their time, and some vanish
  steady,    // they are calm, but do not wait for a broker that may be waiting for one that has vanished
  wary,      // they only heartbeat, since a join would start again a rebalance that the broker has forgotten
  leaving,
};

constexpr bool is_stirring(Mood mood) { return mood == Mood::restless || mood == Mood::tardy; }

class Crowd {
 public:
  virtual ~Crowd() = default;

  virtual Task<> tick(Mood mood) = 0;

  // Whether the next tick moves partitions: a leader is about to assign, or a member to give some up.
  virtual bool is_handing_over() const = 0;

  // Empty once the group has settled. Otherwise what is amiss.
  virtual Finding unrest() const = 0;
};

// The timeout is each member's session timeout and rebalance timeout. Of the members, the last two are processes of
// one static instance.
std::unique_ptr<Crowd> classic_crowd(Storm& storm, const std::string& group, Millis timeout);

// The same, but a session's length is the group's to say. Its members subscribe to the case's topics.
std::unique_ptr<Crowd> consumer_crowd(Storm& storm, const std::string& group, Millis timeout);

using CrowdMaker = std::unique_ptr<Crowd> (*)(Storm& storm, const std::string& group, Millis timeout);

// One group after another has its `rounds`, each with two restless ticks, after which it must settle. The
// second comes in the middle of the rebalance that the first has begun.
Task<> churn_groups(Storm& storm, CrowdMaker make_crowd);

// All groups at once have their tardy `ticks`, with timeouts so short that timers which should have been cancelled go
// off meanwhile. Every other group soon turns steady, so that they find it at rest. Nothing need settle, since a slow
// broker may rightly expel everybody.
Task<> outlast_timers(Storm& storm, CrowdMaker make_crowd);

// The clients of a crowd.
std::vector<Client*> member_clients(Storm& storm, const std::string& group);

constexpr const char* promise_to_settle = "A group settles once its members stop coming and going.";

}  // namespace tester::storms
