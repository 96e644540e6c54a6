// A member that is turned out must have given cause. A timeout counts from the sending of the request that may have
// started it, up to the arrival of the refusal, so a slow broker or a slow tester only ever adds excuses.
#include <fmt/format.h>

#include "tester/storm/promises/group_events.hpp"
#include "tester/storm/promises/group_promises.hpp"
#include "tester/storm/promises/promises.hpp"

namespace tester::storms {
namespace {

struct Tenure {
  const Operation* arrival = nullptr;
  const Operation* departure = nullptr;
  const Operation* sign_of_life = nullptr;  // its session began after this was sent
  const Operation* up_to_date = nullptr;    // and so did any rebalance timeout that runs for it
  Millis session_timeout{};
  Millis rebalance_timeout{};
  int generation = -1;
  bool has_synced = false;
  std::set<TopicPartition> assigned;
};

void note_classic(Tenure& tenure, const Operation& operation, bool is_static) {
  using enum protocol::ApiKey;
  const protocol::ErrorCode error = reply_error(operation);
  if (operation.is(heartbeat) && error == protocol::ErrorCode::rebalance_in_progress) tenure.sign_of_life = &operation;
  if (error != protocol::ErrorCode::none) return;
  if (operation.is(join_group) && operation.reply.at("GenerationId") != tenure.generation) {
    tenure.generation = operation.reply.at("GenerationId");
    tenure.has_synced = false;
    tenure.sign_of_life = &operation;
    // A static member may step into a round whose limit on SyncGroup is already running.
    tenure.up_to_date = is_static ? nullptr : &operation;
  }
  if (operation.is(heartbeat) || operation.is(offset_commit)) tenure.sign_of_life = &operation;
  tenure.has_synced = tenure.has_synced || operation.is(sync_group);
  if (tenure.has_synced && (operation.is(heartbeat) || operation.is(sync_group))) tenure.up_to_date = &operation;
}

void note_consumer(Tenure& tenure, const Operation& heartbeat, const History& history) {
  if (!has_succeeded(heartbeat)) return;
  tenure.sign_of_life = &heartbeat;
  if (const Json& assignment = heartbeat.reply.at("Assignment"); !assignment.is_null())
    tenure.assigned = partitions_listed(assignment.at("TopicPartitions"), history);
  const std::set<TopicPartition> owned = partitions_listed(heartbeat.request.at("TopicPartitions"), history);
  if (std::ranges::includes(tenure.assigned, owned, std::less())) tenure.up_to_date = &heartbeat;
}

bool turns_out(protocol::ErrorCode error) {
  using enum protocol::ErrorCode;
  return error == unknown_member_id || error == fenced_instance_id || error == group_id_not_found ||
         error == fenced_member_epoch;
}

// `takeovers` are the joins for its instance that were sent before the refusal came.
Finding check_cause(const Tenure& tenure, const Operation& refused, const std::vector<const Operation*>& takeovers) {
  const auto has_run_out = [&](const Operation* start, Millis timeout) {
    return refused.answered - start->sent >= timeout - timer_rounding;
  };
  const auto may_have_replaced_it = [&](const Operation* join) {
    return join != tenure.arrival && !join->precedes(*tenure.arrival);
  };
  // A static member that has not synced yet may be overdue only if the storm is as old as the timeout.
  const bool is_overdue = tenure.up_to_date != nullptr ? has_run_out(tenure.up_to_date, tenure.rebalance_timeout)
                                                       : refused.answered >= tenure.rebalance_timeout - timer_rounding;
  if (tenure.departure != nullptr || is_overdue || has_run_out(tenure.sign_of_life, tenure.session_timeout) ||
      std::any_of(takeovers.rbegin(), takeovers.rend(), may_have_replaced_it))
    return std::nullopt;
  const auto silence = std::chrono::duration_cast<Millis>(refused.answered - tenure.sign_of_life->sent);
  return Breach{"A member that keeps to its timeouts stays in its group, until it leaves or is replaced.",
                fmt::format("{} got {} within {} ms of its member's {}, though none of its timeouts can have run out",
                            refused.name(), protocol::name_of(reply_error(refused)), silence.count() + 1,
                            tenure.sign_of_life->name()),
                {tenure.arrival, tenure.up_to_date, tenure.sign_of_life, &refused}};
}

Tenure tenure_from(const Operation& arrival) {
  return {.arrival = &arrival,
          .sign_of_life = &arrival,
          .session_timeout = Millis(arrival.request.value("SessionTimeoutMs", shortest_consumer_session.count())),
          .rebalance_timeout = Millis(arrival.request.at("RebalanceTimeoutMs").get<int>())};
}

}  // namespace

Finding check_tenures(const History& history) {
  // A request is an excuse from when it is sent, and evidence from when it is answered.
  std::map<Micros, const Operation*> events;
  for (const Operation& operation : history.operations) {
    events[operation.sent] = &operation;
    if (operation.is_answered()) events[operation.answered] = &operation;
  }
  std::map<std::pair<std::string, std::string>, Tenure> tenures;
  std::map<std::pair<std::string, std::string>, std::vector<const Operation*>> takeovers;
  for (const auto& [time, operation] : events) {
    const std::optional<Speaker> speaker = speaker_of(*operation);
    if (!speaker) continue;
    Tenure& tenure = tenures[{speaker->group, speaker->id}];
    std::vector<const Operation*>& rivals = takeovers[{speaker->group, speaker->instance}];
    const bool is_classic = !operation->is(protocol::ApiKey::consumer_group_heartbeat);
    if (time == operation->sent) {
      if (is_departure(*operation)) tenure.departure = operation;
      if (is_classic && is_arrival(*operation) && !speaker->instance.empty()) rivals.push_back(operation);
      continue;
    }
    if (is_arrival(*operation)) tenure = speaker->id.empty() ? Tenure() : tenure_from(*operation);
    if (tenure.arrival == nullptr || is_departure(*operation)) continue;
    if (turns_out(reply_error(*operation))) {
      if (Finding found = check_cause(tenure, *operation, rivals)) return found;
    } else if (is_classic) {
      note_classic(tenure, *operation, !speaker->instance.empty());
    } else {
      note_consumer(tenure, *operation, history);
    }
  }
  return std::nullopt;
}

}  // namespace tester::storms
