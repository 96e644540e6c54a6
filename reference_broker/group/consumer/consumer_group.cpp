// A consumer group's members: how they join, stay, leave and are fenced.
#include "reference_broker/group/consumer/consumer_group.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "reference_broker/common/stage.hpp"
#include "reference_broker/group/stored_groups.hpp"

namespace broker {

using protocol::ErrorCode;

ConsumerGroup::ConsumerGroup(std::string id, const ConsumerRules& rules, ConsumerRoster roster)
    : ConsumingGroup(std::move(id)), rules_(rules), roster_(std::move(roster)) {
  if (has(Stage::consumer_protocol)) {
    for (const auto& [member_id, member] : roster_.members) {
      if (member.profile.instance_id) instances_[*member.profile.instance_id] = member_id;
      held_.merge(ids_of(member.assigned));
      held_.merge(ids_of(member.revoking));
    }
  }
}

std::string_view ConsumerGroup::state() const {
  if (!has_members()) return "Empty";
  if (roster_.group_epoch > roster_.assignment_epoch) return "Assigning";
  if (has(Stage::consumer_reconcile)) {
    const bool all_there = std::ranges::all_of(roster_.members, [&](const auto& entry) {
      return entry.second.state == ConsumerMember::State::stable && entry.second.epoch == roster_.assignment_epoch;
    });
    if (!all_there) return "Reconciling";
  }
  return "Stable";
}

ConsumerGroup::Response ConsumerGroup::heartbeat(const Request& request, const ConsumerCall& call) {
  std::optional<PartitionIds> reported;
  if (request.topic_partitions) reported = partitions_listed_in(*request.topic_partitions);
  if (auto refusal = refusal_of(request)) return *refusal;
  if (request.member_epoch < 0) return leave(request);

  ConsumerMember& member = seat(request);
  if (has(Stage::consumer_reconcile)) {
    if (!member.may_claim(request.member_epoch, reported)) {
      return consumer_refusal(ErrorCode::fenced_member_epoch,
                              fmt::format("The member's epoch is {}, not {}. Give up all partitions and join again.",
                                          member.epoch, request.member_epoch));
    }
  }
  member.session_ends = call.now + call.session_timeout;
  update_profile(member, request, call);

  const OwnedPartitions told_before = member.assigned;
  if (has(Stage::consumer_reconcile)) {
    pace_.note_heartbeat();
    if (pace_.allows(roster_.members.size())) bring_targets_up_to_date();
    if (member.reconcile(roster_.assignment_epoch, reported, held_, call.now))
      unsaved_.members.insert(request.member_id);
  } else {
    // A lone member shares with nobody, so it gets all that it subscribes to at once.
    member.epoch = roster_.assignment_epoch = roster_.group_epoch;
    member.assigned.clear();
    for (const std::string& name : topics_of(member)) {
      const Topic* topic = rules_.topics.find(name);
      for (protocol::PartitionIndex index = 0; topic != nullptr && index < std::ssize(topic->partitions); ++index) {
        const PartitionId partition{topic->id, index};
        member.assigned[partition] = told_before.contains(partition) ? told_before.at(partition) : member.epoch;
      }
    }
  }
  save();

  // A client sends every field when it joins and after any error, when it may have missed an assignment.
  const bool is_full = request.rebalance_timeout_ms.count() != -1 && reported &&
                       (request.subscribed_topic_names || request.subscribed_topic_regex);
  Response response{.member_id = request.member_id, .member_epoch = member.epoch};
  if (is_full || member.assigned != told_before) {
    response.assignment = {listed_by_topic<Response::TopicPartitions>(ids_of(member.assigned))};
  }
  return response;
}

std::optional<ConsumerGroup::Response> ConsumerGroup::refusal_of(const Request& request) const {
  const bool joins = request.member_epoch == joining_epoch;
  if (has(Stage::consumer_protocol)) {
    const auto holder = request.instance_id ? instances_.find(*request.instance_id) : instances_.end();
    if (holder != instances_.end() && joins) {
      // As in Kafka, not even the holder itself may join again before it has stepped out.
      if (roster_.members.at(holder->second).epoch == stepping_out_epoch) return std::nullopt;
      return consumer_refusal(ErrorCode::unreleased_instance_id, "The member with this instance id has not left.");
    }
    if (holder != instances_.end() && holder->second != request.member_id) {
      return consumer_refusal(ErrorCode::fenced_instance_id, "Another member has this instance id.");
    }
    if (!joins && request.instance_id && holder == instances_.end()) {
      return consumer_refusal(ErrorCode::unknown_member_id, "The group has no such member.");
    }
  }
  if (roster_.members.contains(request.member_id)) return std::nullopt;
  if (!joins) return consumer_refusal(ErrorCode::unknown_member_id, "The group has no such member.");
  if (roster_.members.size() < rules_.max_members) return std::nullopt;
  return consumer_refusal(ErrorCode::group_max_size_reached,
                          fmt::format("The group has its {} members.", rules_.max_members));
}

ConsumerGroup::Response ConsumerGroup::leave(const Request& request) {
  if (has(Stage::consumer_protocol)) {
    if (request.member_epoch == stepping_out_epoch) {
      // Its partitions wait for it until its session ends. It reads nothing meanwhile, so what it was revoking is free.
      ConsumerMember& member = roster_.members.at(request.member_id);
      member.epoch = stepping_out_epoch;
      member.state = ConsumerMember::State::stable;
      for (const auto& [partition, since] : std::exchange(member.revoking, {})) held_.erase(partition);
      for (auto& [partition, since] : member.assigned) since = joining_epoch;
      unsaved_.members.insert(request.member_id);
      save();
      return {.member_id = request.member_id, .member_epoch = stepping_out_epoch};
    }
  }
  remove(request.member_id);
  save();
  return {.member_id = request.member_id, .member_epoch = request.member_epoch};
}

// The request's member, which is made if it is new.
ConsumerMember& ConsumerGroup::seat(const Request& request) {
  if (has(Stage::consumer_protocol)) {
    // A static member may be back under a new id.
    const auto holder = request.instance_id ? instances_.find(*request.instance_id) : instances_.end();
    if (holder != instances_.end() && holder->second != request.member_id) {
      if (roster_.members.contains(request.member_id)) remove(request.member_id);
      auto node = roster_.members.extract(holder->second);
      unsaved_.members.insert({holder->second, request.member_id});
      holder->second = node.key() = request.member_id;
      roster_.members.insert(std::move(node));
    }
  }
  const auto [place, is_new] = roster_.members.try_emplace(request.member_id);
  if (is_new) {
    unsaved_.members.insert(request.member_id);
    advance_group_epoch();
  }
  if (has(Stage::consumer_protocol)) {
    if (request.member_epoch == joining_epoch && place->second.epoch == stepping_out_epoch)
      place->second.epoch = joining_epoch;
  }
  return place->second;
}

// A field that is null, or -1, means "as before".
void ConsumerGroup::update_profile(ConsumerMember& member, const Request& request, const ConsumerCall& call) {
  ConsumerProfile profile = member.profile;
  profile.client_id = call.client_id;
  profile.client_host = call.client_host;
  if (request.instance_id) profile.instance_id = request.instance_id;
  if (request.rack_id) profile.rack_id = request.rack_id;
  if (request.rebalance_timeout_ms.count() != -1) profile.rebalance_timeout = request.rebalance_timeout_ms;
  if (const auto& names = request.subscribed_topic_names) profile.subscription.topics = {names->begin(), names->end()};
  if (has(Stage::consumer_protocol)) {
    if (request.subscribed_topic_regex) profile.subscription.regex = *request.subscribed_topic_regex;
    if (request.server_assignor) profile.subscription.assignor = request.server_assignor;
  }
  if (profile == member.profile) return;

  if (profile.subscription != member.profile.subscription) advance_group_epoch();
  if (has(Stage::consumer_protocol)) {
    if (member.profile.instance_id) instances_.erase(*member.profile.instance_id);
    if (profile.instance_id) instances_[*profile.instance_id] = request.member_id;
  }
  member.profile = std::move(profile);
  unsaved_.members.insert(request.member_id);
}

void ConsumerGroup::expire_members(Instant now) {
  for (auto next = roster_.members.begin(); next != roster_.members.end();) {
    const auto& [member_id, member] = *next++;
    if (has(Stage::consumer_reconcile)) {
      const bool clings = member.state == ConsumerMember::State::unrevoked && member.revocation_ends <= now;
      if (clings || member.session_ends <= now) remove(member_id);
    } else {
      if (member.session_ends <= now) remove(member_id);
    }
  }
  save();
}

// New targets wait for the next heartbeat, so that many members may go for the price of one assignment.
void ConsumerGroup::remove(const std::string& member_id) {
  const auto node = roster_.members.extract(member_id);
  if (has(Stage::consumer_reconcile)) {
    const ConsumerMember& member = node.mapped();
    if (member.profile.instance_id) instances_.erase(*member.profile.instance_id);  // stage: consumer-protocol
    for (const auto& [partition, since] : member.assigned) held_.erase(partition);
    for (const auto& [partition, since] : member.revoking) held_.erase(partition);
  }
  unsaved_.members.insert(node.key());
  advance_group_epoch();
}

TopicNames ConsumerGroup::topics_of(const ConsumerMember& member) const {
  TopicNames names = member.profile.subscription.topics;
  if (has(Stage::consumer_protocol)) {
    const auto matches = roster_.regex_matches.find(member.profile.subscription.regex);
    if (matches != roster_.regex_matches.end()) names.insert(matches->second.begin(), matches->second.end());
  }
  return names;
}

std::optional<TopicNames> ConsumerGroup::topics_in_use() const {
  TopicNames names;
  for (const auto& [member_id, member] : roster_.members) names.merge(topics_of(member));
  return names;
}

// One step covers all that happens until the targets are worked out again.
void ConsumerGroup::advance_group_epoch() {
  roster_.group_epoch = std::max(roster_.group_epoch, roster_.assignment_epoch + 1);
  unsaved_.epochs = true;
}

// Before any member hears of the changes.
void ConsumerGroup::save() {
  if (has(Stage::consumer_protocol)) {
    if (!has_members()) match_regexes();  // no heartbeat will come to drop the last ones
  }
  if (!unsaved_.any()) return;
  if (rules_.log != nullptr) store_consumer_group(*rules_.log, *this, unsaved_);  // stage: durable-groups
  unsaved_ = {};
}

// stage: durable-groups
void ConsumerGroup::on_delete() {
  save();
  if (rules_.log != nullptr) erase_consumer_group(*rules_.log, id());
}

// A member's epoch may rise while its commit is on the way. That commit is good for what it has owned all along.
ErrorCode ConsumerGroup::admit_commit(const Committer& who, std::span<const PartitionId> partitions, Instant /*now*/) {
  if (who.epoch < 0 && !has_members()) return ErrorCode::none;
  const auto found = roster_.members.find(who.member_id);
  if (found == roster_.members.end()) return ErrorCode::unknown_member_id;
  if (!who.knows_member_epochs) return ErrorCode::unsupported_version;
  const ConsumerMember& member = found->second;
  const auto owned = [&](const PartitionId& partition) { return member.has_owned_since(partition, who.epoch); };
  const bool current =
      who.epoch == member.epoch || (who.epoch < member.epoch && std::ranges::all_of(partitions, owned));
  return current ? ErrorCode::none : ErrorCode::stale_member_epoch;
}

ErrorCode ConsumerGroup::admit_fetch(const std::optional<std::string>& member_id, std::int32_t epoch) const {
  if (!member_id && epoch < 0) return ErrorCode::none;  // an operator's tool
  const auto found = roster_.members.find(member_id.value_or(""));
  if (found == roster_.members.end()) return ErrorCode::unknown_member_id;
  return epoch == found->second.epoch ? ErrorCode::none : ErrorCode::stale_member_epoch;
}

}  // namespace broker
