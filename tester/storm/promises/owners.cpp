// A member owns a partition for certain from the reply that assigns it, until it sends the last heartbeat that finds it
// still in the group and that may be the one to give the partition up.
#include <fmt/format.h>

#include "tester/storm/promises/group_events.hpp"
#include "tester/storm/promises/group_promises.hpp"

namespace tester::storms {
namespace {

struct Ownership {
  const Operation* granted = nullptr;
  const Operation* last = nullptr;
};

Finding check_one_owner(const TopicPartition& partition, std::vector<Ownership>& ownerships) {
  std::ranges::sort(ownerships, {}, [](const Ownership& each) { return each.granted->answered; });
  const Ownership* longest = nullptr;
  for (const Ownership& each : ownerships) {
    // The reply that arrives later may be to a member that has been removed since, so both must be served afterwards.
    if (longest != nullptr && each.granted->precedes(*longest->last) && longest->granted->precedes(*each.last)) {
      return Breach{
          "A partition has one owner at a time.",
          fmt::format("{} was assigned {}, which another member had from {}, and had not given up before {}",
                      each.granted->name(), partition.name(), longest->granted->name(), longest->last->name()),
          {longest->granted, each.granted, longest->last}};
    }
    if (longest == nullptr || longest->last->sent < each.last->sent) longest = &each;
  }
  return std::nullopt;
}

}  // namespace

Finding check_owners(const History& history) {
  std::map<std::pair<std::string, TopicPartition>, std::vector<Ownership>> ownerships;
  // By group and member id, with each ownership's place in its list.
  std::map<std::pair<std::string, std::string>, std::map<TopicPartition, std::size_t>> owned;
  for (const Operation& operation : history.operations) {
    if (!operation.is(protocol::ApiKey::consumer_group_heartbeat)) continue;
    const std::string group = operation.request.at("GroupId");
    auto& places = owned[{group, operation.request.at("MemberId")}];
    if (is_arrival(operation) || is_departure(operation)) places.clear();
    if (!has_succeeded(operation) || is_departure(operation)) continue;
    for (const auto& [partition, place] : places) ownerships[{group, partition}][place].last = &operation;
    const std::set<TopicPartition> kept = partitions_listed(operation.request.at("TopicPartitions"), history);
    std::erase_if(places, [&](const auto& entry) { return !kept.contains(entry.first); });
    const Json& assignment = operation.reply.at("Assignment");
    if (assignment.is_null()) continue;
    for (const TopicPartition& partition : partitions_listed(assignment.at("TopicPartitions"), history)) {
      std::vector<Ownership>& list = ownerships[{group, partition}];
      if (places.emplace(partition, list.size()).second) list.push_back({&operation, &operation});
    }
  }
  for (auto& [key, list] : ownerships) {
    if (Finding found = check_one_owner(key.second, list)) return found;
  }
  return std::nullopt;
}

}  // namespace tester::storms
