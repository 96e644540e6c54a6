#include <fmt/format.h>

#include "tester/storm/promises/deliveries.hpp"
#include "tester/storm/promises/group_events.hpp"
#include "tester/storm/promises/promises.hpp"
#include "tester/storm/promises/queue_promises.hpp"

namespace tester::storms {
namespace {

using SessionStep = std::pair<std::string, std::int32_t>;  // a member, and an epoch of its session

std::optional<SessionStep> session_step_of(const Operation& operation) {
  const std::int32_t epoch = operation.request.value("ShareSessionEpoch", closing_epoch);
  if (epoch == closing_epoch) return std::nullopt;
  return SessionStep{operation.request.at("MemberId"), epoch};
}

bool is_refused_whole(const Operation& operation) {
  return operation.is_answered() && operation.reply.at("ErrorCode") != 0;
}

}  // namespace

Finding check_queue_errors(const History& history) {
  using enum protocol::ErrorCode;
  return check_errors(history, {coordinator_load_in_progress, coordinator_not_available, not_coordinator,
                                invalid_record_state, share_session_not_found, invalid_share_session_epoch});
}

Finding check_share_sessions(const History& history) {
  constexpr const char* promise = "A share session accepts each of its epochs once, in order.";
  std::map<SessionStep, const Operation*> accepted;  // or without a reply
  for (const Operation& operation : history.operations) {
    const std::optional<SessionStep> step = session_step_of(operation);
    if (!step || is_refused_whole(operation)) continue;
    const Operation*& first = accepted[*step];
    if (first != nullptr && first->is_answered() && operation.is_answered())
      return Breach{
          promise,
          fmt::format("{} and {} were both accepted with epoch {}", first->name(), operation.name(), step->second),
          {first, &operation}};
    first = &operation;
  }
  const Deliveries deliveries = read_deliveries(history);
  for (const Operation& operation : history.operations) {
    const std::optional<SessionStep> step = session_step_of(operation);
    if (!step || accepted.contains(*step)) continue;
    const auto before = accepted.find({step->first, step->second - 1});
    const auto end = deliveries.session_ends.find(step->first);
    if (before == accepted.end() || !before->second->precedes(operation)) continue;
    if (end != deliveries.session_ends.end() && !operation.precedes(*end->second)) continue;
    return Breach{promise,
                  fmt::format("{} was refused, though its epoch {} was next after {}", operation.name(), step->second,
                              before->second->name()),
                  {before->second, &operation}};
  }
  return std::nullopt;
}

Finding check_share_waits(const History& history) {
  const auto fetch = std::ranges::find_if(history.operations, &Operation::timed_out);
  if (fetch == history.operations.end() || !fetch->is(protocol::ApiKey::share_fetch)) return std::nullopt;
  for (const auto& [record, life] : read_deliveries(history).records) {
    if (fetch->request.at("GroupId") != record.group || life.produce == nullptr || !life.deliveries.empty()) continue;
    return Breach{"A waiting share fetch wakes when a record is produced.",
                  fmt::format("{} went on waiting, though nobody had acquired {}, which {} produced", fetch->name(),
                              record.name(), life.produce->name()),
                  {&*fetch, life.produce}};
  }
  return std::nullopt;
}

Finding check_places(const History& history) {
  // A place is taken for certain from the reply that gives it, until the request that gives it up is sent.
  std::map<Micros, const Operation*> events;
  for (const Operation& operation : history.operations) {
    const std::int32_t epoch = operation.request.value("ShareSessionEpoch", operation.request.value("MemberEpoch", 1));
    if (epoch < 0) events[operation.sent] = &operation;
    if (epoch == 0 && has_succeeded(operation)) events[operation.answered] = &operation;
  }
  std::map<std::string, std::map<std::string, const Operation*>> holders;  // by group, and the sessions under ""
  for (const auto& [time, operation] : events) {
    const bool is_session = operation->request.contains("ShareSessionEpoch");
    auto& places = holders[is_session ? "" : operation->request.at("GroupId").get<std::string>()];
    const std::string member = operation->request.at("MemberId");
    places[member] = operation;
    if (time == operation->sent) places.erase(member);
    if (places.size() <= few_places) continue;
    Breach breach{"A group has no more members, and a broker no more share sessions, than its settings allow.",
                  fmt::format("with {} there were {} {}, where {} are allowed", operation->name(), places.size(),
                              is_session ? "sessions" : "members", few_places)};
    for (const auto& [holder, request] : places) breach.proof.push_back(request);
    return breach;
  }
  return std::nullopt;
}

}  // namespace tester::storms
