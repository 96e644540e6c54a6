// A static member's join may be answered outside any round, with the group as it is at that moment. So such a reply is
// evidence of a generation's leader and members only if it asks its member to assign.
#include <fmt/format.h>

#include "tester/storm/promises/group_events.hpp"
#include "tester/storm/promises/group_promises.hpp"

namespace tester::storms {
namespace {

using protocol::ApiKey;

// By seat, since a static member's id may change within a generation.
using BySeat = std::map<std::string, Json>;

struct Generation {
  const Operation* roll_call = nullptr;  // the first reply that listed the members
  std::string leader;                    // that member's seat
  BySeat metadata;
  const Operation* plan = nullptr;  // the leader's SyncGroup
  BySeat assignments;
};

class GenerationsCheck {
 public:
  Finding run(const History& history) {
    for (const auto pass : {&GenerationsCheck::note, &GenerationsCheck::judge}) {
      for (const Operation& operation : history.operations) {
        const std::optional<Speaker> speaker = speaker_of(operation);
        if (Finding found = speaker ? (this->*pass)(operation, *speaker) : std::nullopt) return found;
      }
    }
    return std::nullopt;
  }

 private:
  Finding note(const Operation& operation, const Speaker& speaker) {
    seats_[speaker.id] = speaker.seat();
    if (operation.is(ApiKey::leave_group) && has_succeeded(operation))
      leaves_[speaker.group][operation.sent] = &operation;
    if (operation.is(ApiKey::sync_group)) note_plan(operation, speaker);
    if (!operation.is(ApiKey::join_group) || !has_succeeded(operation)) return std::nullopt;
    const Operation*& first = first_replies_[{speaker.group, operation.reply.at("GenerationId")}];
    if (first == nullptr || operation.answered < first->answered) first = &operation;
    const bool leads = operation.reply.at("Leader") == speaker.id && !operation.reply.value("SkipAssignment", false);
    return leads ? note_roll_call(operation, speaker) : std::nullopt;
  }

  void note_plan(const Operation& sync, const Speaker& speaker) {
    Generation& generation = generations_[{speaker.group, sync.request.at("GenerationId")}];
    if (generation.plan != nullptr || sync.request.at("Assignments").empty()) return;
    generation.plan = &sync;
    for (const Json& each : sync.request.at("Assignments"))
      generation.assignments[seats_[each.at("MemberId")]] = each.at("Assignment");
  }

  Finding note_roll_call(const Operation& join, const Speaker& speaker) {
    BySeat metadata;
    for (const Json& member : join.reply.at("Members")) {
      const Json instance = member.value("GroupInstanceId", Json());
      std::string& seat = seats_[member.at("MemberId")];
      seat = instance.is_string() ? instance : member.at("MemberId");
      if (!metadata.emplace(seat, member.at("Metadata")).second)
        return Breach{one_membership, fmt::format("{} lists \"{}\" twice", join.name(), seat), {&join}};
    }
    Generation& generation = generations_[{speaker.group, join.reply.at("GenerationId")}];
    if (generation.roll_call == nullptr) {
      generation.roll_call = &join;
      generation.leader = speaker.seat();
      generation.metadata = std::move(metadata);
    } else if (generation.leader != speaker.seat() || generation.metadata != metadata) {
      return Breach{one_membership,
                    fmt::format("{} and {} have the same generation, but not the same leader and members",
                                generation.roll_call->name(), join.name()),
                    {generation.roll_call, &join}};
    }
    return std::nullopt;
  }

  Finding judge(const Operation& operation, const Speaker& speaker) {
    if (!has_succeeded(operation) || operation.is(ApiKey::leave_group)) return std::nullopt;
    const bool is_join = operation.is(ApiKey::join_group);
    const Json& message = is_join ? operation.reply : operation.request;
    const int number = message.value("GenerationId", message.value("GenerationIdOrMemberEpoch", -1));
    const auto later = first_replies_.upper_bound({speaker.group, number});
    if (later != first_replies_.end() && later->first.first == speaker.group && later->second->precedes(operation)) {
      return Breach{"Once a generation has begun, no request succeeds in an earlier one.",
                    fmt::format("{} succeeded in generation {}, though {} had already been told of generation {}",
                                operation.name(), number, later->second->name(), later->first.second),
                    {later->second, &operation}};
    }
    const Generation& generation = generations_[{speaker.group, number}];
    if (is_join) return judge_join(operation, speaker, generation);
    if (operation.is(ApiKey::heartbeat)) return judge_heartbeat(operation, speaker, generation);
    return operation.is(ApiKey::sync_group) ? judge_sync(operation, speaker, generation) : std::nullopt;
  }

  Finding judge_heartbeat(const Operation& heartbeat, const Speaker& speaker, const Generation& generation) {
    if (generation.roll_call == nullptr) return std::nullopt;
    const auto& leaves = leaves_[speaker.group];
    const auto leave = leaves.upper_bound(generation.roll_call->answered);
    if (leave == leaves.end() || !leave->second->precedes(heartbeat)) return std::nullopt;
    return Breach{"When a member leaves, the others are told to rebalance.",
                  fmt::format("{} got no error in the generation of {}, though a member had left it with {}",
                              heartbeat.name(), generation.roll_call->name(), leave->second->name()),
                  {generation.roll_call, leave->second, &heartbeat}};
  }

  Finding judge_join(const Operation& join, const Speaker& speaker, const Generation& generation) {
    if (generation.roll_call == nullptr || !speaker.instance.empty()) return std::nullopt;
    const auto listed = generation.metadata.find(speaker.id);
    const auto leader = seats_.find(join.reply.at("Leader"));
    const char* flaw = nullptr;
    if (listed == generation.metadata.end()) {
      flaw = "does not list its member";
    } else if (listed->second != join.request.at("Protocols").at(0).at("Metadata")) {
      flaw = "lists its member with other metadata";
    } else if (leader != seats_.end() && leader->second != generation.leader) {
      flaw = "names another leader";
    }
    if (flaw == nullptr) return std::nullopt;
    return Breach{one_membership,
                  fmt::format("{} was answered with the same generation as the leader's {}, which {}", join.name(),
                              generation.roll_call->name(), flaw),
                  {&join, generation.roll_call}};
  }

  static Finding judge_sync(const Operation& sync, const Speaker& speaker, const Generation& generation) {
    constexpr const char* promise = "A member gets what the leader assigned to it in that generation.";
    if (generation.plan == nullptr || sync.precedes(*generation.plan))
      return Breach{promise, sync.name() + " succeeded before the leader had assigned", {&sync, generation.plan}};
    const auto share = generation.assignments.find(speaker.seat());
    if (share == generation.assignments.end() || share->second == sync.reply.at("Assignment")) return std::nullopt;
    return Breach{promise,
                  fmt::format("{} got other bytes than {} gave its member", sync.name(), generation.plan->name()),
                  {&sync, generation.plan}};
  }

  static constexpr const char* one_membership = "A generation has one leader and one membership.";

  using Key = std::pair<std::string, int>;  // a group and a generation
  std::map<Key, Generation> generations_;
  std::map<Key, const Operation*> first_replies_;
  std::map<std::string, std::map<Micros, const Operation*>> leaves_;  // by group, and by when they were sent
  std::map<std::string, std::string> seats_;                          // by member id
};

}  // namespace

Finding check_generations(const History& history) { return GenerationsCheck().run(history); }

}  // namespace tester::storms
