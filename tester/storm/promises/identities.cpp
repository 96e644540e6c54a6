#include <fmt/format.h>

#include "tester/storm/promises/group_events.hpp"
#include "tester/storm/promises/group_promises.hpp"
#include "tester/storm/promises/promises.hpp"

namespace tester::storms {
namespace {

// What is known of one member id. It was certainly in the group from `arrival`'s reply until `last` was sent.
struct Stay {
  const Operation* arrival = nullptr;
  const Operation* last = nullptr;
  const Operation* departure = nullptr;
};

Finding check_one_holder(const std::string& instance, std::vector<Stay> stays) {
  std::ranges::sort(stays, {}, [](const Stay& stay) { return stay.arrival->answered; });
  const Stay* longest = nullptr;
  for (const Stay& stay : stays) {
    if (longest != nullptr && stay.arrival->precedes(*longest->last) && longest->arrival->precedes(*stay.last)) {
      return Breach{"A static instance has one holder at a time.",
                    fmt::format("{} and {} both joined as \"{}\", and each member was still served after the other "
                                "had joined",
                                longest->arrival->name(), stay.arrival->name(), instance),
                    {longest->arrival, longest->last, stay.arrival, stay.last}};
    }
    if (longest == nullptr || longest->last->sent < stay.last->sent) longest = &stay;
  }
  return std::nullopt;
}

Finding note_stay(Stay& stay, const Operation& operation) {
  if (is_arrival(operation)) {
    if (stay.arrival != nullptr && operation.is(protocol::ApiKey::join_group)) {
      return Breach{"A member id is given out once.",
                    fmt::format("{} and {} were given the same member id", stay.arrival->name(), operation.name()),
                    {stay.arrival, &operation}};
    }
    stay = {.arrival = &operation, .last = &operation};
  } else if (is_departure(operation)) {
    if (stay.departure == nullptr) stay.departure = &operation;
  } else if (stay.departure != nullptr && stay.departure->precedes(operation)) {
    return Breach{
        "A member that has left is no longer served.",
        fmt::format("{} succeeded, though its member had left with {}", operation.name(), stay.departure->name()),
        {stay.departure, &operation}};
  } else {
    stay.last = &operation;
  }
  return std::nullopt;
}

}  // namespace

Finding check_identities(const History& history) {
  using InGroup = std::pair<std::string, std::string>;
  std::map<InGroup, Stay> stays;                        // by member id
  std::map<InGroup, std::set<std::string>> holder_ids;  // by instance
  for (const Operation& operation : history.operations) {
    const std::optional<Speaker> speaker = speaker_of(operation);
    const bool was_served =
        has_succeeded(operation) || reply_error(operation) == protocol::ErrorCode::member_id_required;
    if (!speaker || !was_served) continue;
    if (Finding found = note_stay(stays[{speaker->group, speaker->id}], operation)) return found;
    if (is_arrival(operation) && !speaker->instance.empty())
      holder_ids[{speaker->group, speaker->instance}].insert(speaker->id);
  }
  for (const auto& [instance, ids] : holder_ids) {
    std::vector<Stay> holders;
    for (const std::string& id : ids) holders.push_back(stays.at({instance.first, id}));
    if (Finding found = check_one_holder(instance.second, std::move(holders))) return found;
  }
  return std::nullopt;
}

Finding check_group_errors(const History& history) {
  using enum protocol::ErrorCode;
  return check_errors(history,
                      {coordinator_load_in_progress, coordinator_not_available, not_coordinator, illegal_generation,
                       inconsistent_group_protocol, unknown_member_id, rebalance_in_progress, non_empty_group,
                       group_id_not_found, member_id_required, fenced_instance_id, group_subscribed_to_topic,
                       fenced_member_epoch, unreleased_instance_id, stale_member_epoch});
}

}  // namespace tester::storms
