#include "tester/walk/share/sessions.hpp"

#include "tester/walk/share/heartbeats.hpp"
#include "tester/walk/share/requests.hpp"
#include "tester/walk/share/waiting_fetches.hpp"

namespace tester::walk::share {
namespace {

struct Wish {
  PartitionIds added;
  PartitionIds forgotten;
  AcknowledgementsById acknowledgements;
  Limits limits;
  std::int32_t batch_size = 0;  // 0 leaves the ranges uncut
};

Limits draw_limits(const Walk& walk, Chooser& choose) {
  Limits limits;
  limits.records = choose.among({limits.records, limits.records, limits.records, limits.records, 1, 2, 3, 4, 6});
  limits.is_exact = choose.one_in(3) && walk.teaches("share-v2");
  if (choose.one_in(8)) limits.bytes = choose.among({1, 172, 197, 300});  // the plainest batches have 86 and 111
  return limits;
}

// The group must have a partition before anybody can fetch from it, so the member may subscribe first.
PartitionIds draw_partitions(Walk& walk, Chooser& choose, Group& group, Member& member) {
  PartitionIds keys;
  for (Chooser& entry : choose.some(3)) {
    const Partition partition = walk.topics.pick_partition(entry);
    const PartitionId key{partition.topic->id, partition};
    if (key.log() != nullptr && !group.partitions.contains(key)) subscribe(walk, group, member, *partition.topic);
    if (group.partitions.contains(key) || (key.log() == nullptr && group.exists && entry.one_in(2))) keys.insert(key);
  }
  return keys;
}

// Kafka drops a deleted topic's partitions from a session, where other brokers go on reporting them.
void forget_deleted(Session& session, Wish& wish) {
  for (const PartitionId& key : std::exchange(session.deleted, {})) {
    wish.added.erase(key);
    wish.acknowledgements.erase(key);
    wish.forgotten.insert(key);
  }
}

void send_fetch(Walk& walk, Chooser& choose, Group& group, Member& member, Wish wish) {
  if (member.session) forget_deleted(*member.session, wish);
  const bool opens = !member.session;
  PartitionIds named = wish.added;
  for (const auto& [key, each] : wish.acknowledgements) named.insert(key);
  const PartitionIds before = member.session.value_or(Session()).partitions;
  PartitionIds all = before;
  all.insert(named.begin(), named.end());
  PartitionIds kept = all;
  std::erase_if(kept, [&](const PartitionId& key) { return wish.forgotten.contains(key); });
  const Takings takings = narrow_down(walk, choose, group, kept, wish.limits, wish.acknowledgements);
  const bool loads_itself = opens && kept.size() == 1 && kept.begin()->log() != nullptr && !group.loaded(*kept.begin());
  const std::size_t steps_before = walk.script.size();
  if (!loads_itself) load(walk, group, kept);

  Json body = next_in_session(group, member);
  body.update(fetching(takings));
  // Kafka may answer a scout that asks for no records before it has finished loading.
  if (walk.script.size() > steps_before && !takings.offers.empty()) body["MaxWaitMs"] = time_to_load_ms;
  if (wish.batch_size > 0) body["BatchSize"] = wish.batch_size;
  body["Topics"] = as_topics(wish.acknowledgements);
  for (const PartitionId& key : opens ? kept : named) {
    // Once a fetch has any acknowledgements, Kafka refuses the empty ones of a partition that it has not loaded.
    if (wish.acknowledgements.empty() || group.loaded(key) != nullptr) {
      entry_for(body["Topics"], key);
    } else if (!wish.acknowledgements.contains(key) && !before.contains(key)) {
      kept.erase(key);
    }
  }
  for (const PartitionId& key : opens ? kept : all) {
    if (!kept.contains(key))
      entry_with(body["ForgottenTopicsData"], "TopicId", key.topic_id)["Partitions"].push_back(key.partition.index);
  }
  const int version = takings.limits.is_exact ? 2 : draw_version(walk, choose);
  Json& step = walk.script.send("ShareFetch", version, body, member.connection);
  // How released records are cut into ranges is open.
  if (wish.batch_size > 0 && std::ranges::all_of(takings.offers, [](const auto& each) { return each.second.is_new; })) {
    step["rules"] = just(
        {{"normal_form", "share_ranges_joined"}, {"off", true}, {"reason", "Here the ranges' ends are the point."}});
  }
  if (loads_itself) load_by(step, group, *kept.begin());
  if (member.session) member.session->partitions = kept;
  note_acknowledged(group, wish.acknowledgements);
  note_acquired(group, member, takings);
}

// Mostly one that has records to acknowledge.
Member& pick_holder(Chooser& choose, Group& group) {
  Member& any = group.pick_member(choose);
  if (choose.one_in(6) || !group.holdings_of(any).empty()) return any;
  const auto holder = std::ranges::find_if(group.members, [&](auto& each) { return !group.holdings_of(each).empty(); });
  return holder == group.members.end() ? any : *holder;
}

}  // namespace

void fetch_records(Walk& walk, Chooser& choose) {
  Group& group = walk.share_groups.pick(choose);
  Member& member = group.pick_member(choose);
  if (member.is_waiting()) return;
  if (choose.one_in(10) && group.exists) member.session.reset();
  Wish wish{.limits = draw_limits(walk, choose), .batch_size = choose.among({0, 0, 1, 3, 4})};
  if (!choose.one_in(3) || !member.session) wish.added = draw_partitions(walk, choose, group, member);
  if (!group.exists) return;
  if (member.session) {
    for (const PartitionId& key : member.session->partitions) {
      if (choose.one_in(key.log() == nullptr ? 2 : 10)) wish.forgotten.insert(key);
    }
    if (choose.one_in(2)) wish.acknowledgements = draw_acknowledgements(walk, choose, group, member);
    // The two fetches would race for the room that this makes in the window.
    std::erase_if(wish.acknowledgements, [&](const auto& each) { return group.is_awaited(each.first); });
  }
  send_fetch(walk, choose, group, member, wish);
}

void fetch_what_is_left(Walk& walk, Chooser& choose) {
  for (Group& group : walk.share_groups.all) {
    Member& member = group.pick_member(choose);
    Wish wish;
    for (const auto& [key, state] : group.partitions) {
      if (state) wish.added.insert(key);
    }
    if (!wish.added.empty() && !member.is_waiting()) send_fetch(walk, choose, group, member, wish);
  }
}

void acknowledge_records(Walk& walk, Chooser& choose) {
  Group& group = walk.share_groups.pick(choose);
  Member& member = pick_holder(choose, group);
  if (member.is_waiting() || (!member.session && group.holdings_of(member).empty())) return;
  const int version = draw_version(walk, choose);
  const bool is_renewal = choose.one_in(2) && version == 2;
  const AcknowledgementsById all = draw_acknowledgements(walk, choose, group, member, is_renewal);
  if (all.empty()) return;
  ensure_session(walk, group, member);
  // The lessons leave open whether a fetch that only renews adds partitions, and reports those that do not exist.
  const PartitionIds fetched = member.session.value_or(Session()).partitions;
  const bool is_fetch = choose.one_in(2) && is_renewal &&
                        std::ranges::all_of(all, [&](const auto& each) { return fetched.contains(each.first); }) &&
                        std::ranges::all_of(fetched, [](const PartitionId& key) { return key.log() != nullptr; });
  Json body = next_in_session(group, member);
  if (is_renewal) body["IsRenewAck"] = true;
  if (is_fetch) body["MaxBytes"] = 0;
  body["Topics"] = as_topics(all);
  walk.script.send(is_fetch ? "ShareFetch" : "ShareAcknowledge", version, body, member.connection);
  note_acknowledged(group, all);
  await_woken_share_fetches(walk);
}

void send_bad_request(Walk& walk, Chooser& choose) {
  Group& group = walk.share_groups.pick(choose);
  const Member& member = pick_holder(choose, group);
  if (member.is_waiting() || !group.exists) return;
  const bool is_fetch = choose.one_in(2);
  const int version = draw_version(walk, choose);
  const std::int32_t epoch = member.session.value_or(Session()).next_epoch;
  Json body = group.naming(member);
  body["ShareSessionEpoch"] = epoch;
  if (is_fetch) body.update(fetching({}));
  body["Topics"] = as_topics(draw_acknowledgements(walk, choose, group, member));

  std::vector<Json> faults{{{"ShareSessionEpoch", epoch + 1}}};
  if (epoch > 1) faults.push_back({{"ShareSessionEpoch", epoch - 1}});
  if (!member.session) faults.push_back({{"ShareSessionEpoch", final_epoch}});
  if (!is_fetch || !body["Topics"].empty()) faults.push_back({{"ShareSessionEpoch", open_epoch}});
  if (is_fetch && version == 2) {
    Json renewal{{"IsRenewAck", true}, {"MinBytes", 0}, {"MaxBytes", 0}, {"MaxRecords", 0}};
    renewal[choose.among({"MaxWaitMs", "MinBytes", "MaxBytes", "MaxRecords"})] = 1;
    faults.push_back(renewal);
  }
  body.update(choose.among(faults));
  if (is_fetch && member.session && !member.session->partitions.empty()) {
    const PartitionId& key = *member.session->partitions.begin();
    body["ForgottenTopicsData"] = just({{"TopicId", key.topic_id}, {"Partitions", just(key.partition.index)}});
  }
  walk.script.send(is_fetch ? "ShareFetch" : "ShareAcknowledge", version, body, member.connection);
}

void move_session(Walk& walk, Chooser& choose) {
  Group& group = walk.share_groups.pick(choose);
  Member& member = pick_holder(choose, group);
  if (!member.session || member.is_waiting()) return;
  const Wish wish{.added = member.session->partitions};
  // Kafka unloads a group's partitions if it has no session when it notices a closed connection.
  ensure_session(walk, group, group.scout);
  const std::string old = std::exchange(member.connection, walk.script.new_name("moved"));
  member.session.reset();
  send_fetch(walk, choose, group, member, wish);
  walk.script.add({{choose.one_in(2) ? "reset" : "disconnect", old}});
}

}  // namespace tester::walk::share
