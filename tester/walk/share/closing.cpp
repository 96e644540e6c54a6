#include "tester/walk/share/closing.hpp"

#include "tester/walk/moves/catching_up.hpp"
#include "tester/walk/share/requests.hpp"

namespace tester::walk::share {
namespace {

// Kafka releases a closed session's records a moment later, and only a fetch that gets them shows when. So there must
// be nothing else for it to get. This gives that fetch's takings, or nothing if there is no such fetch.
std::optional<Takings> takings_after_release(const Walk& walk, Group group, const Member& member,
                                             const PartitionId& key) {
  const std::optional<Takings> before = takings_of(group, {key}, {});
  if (!before || !before->offers.empty()) return std::nullopt;
  note_acknowledged(group, {{key, acknowledging_all(*group.loaded(key), member, release)}});
  std::optional<Takings> after = takings_of(group, {key}, {});
  if (!after && walk.teaches("share-v2")) after = takings_of(group, {key}, one_record);
  return after && !after->offers.empty() ? after : std::nullopt;
}

void take_released(Walk& walk, Group& group, Member& heir, const PartitionId& key, const Takings& takings) {
  heir.session.reset();
  Json body = next_in_session(group, heir);
  body.update(fetching(takings));
  body.update({{"MaxWaitMs", 50}, {"Topics", naming_partitions({key})}});
  walk.script.send("ShareFetch", takings.limits.is_exact ? 2 : 1, body, heir.connection)["until"] = {
      {"Responses.Partitions.AcquiredRecords.DeliveryCount", {{"at_least", 1}}}};
  heir.session = Session{.partitions = {key}};
  note_acquired(group, heir, takings);
}

void send_final(Walk& walk, Group& group, Member& member, const AcknowledgementsById& all, bool is_fetch = false,
                int version = 1) {
  Json body = group.naming(member);
  body["ShareSessionEpoch"] = final_epoch;
  if (is_fetch) body.update(fetching({}));
  if (!all.empty()) body["Topics"] = as_topics(all);
  walk.script.send(is_fetch ? "ShareFetch" : "ShareAcknowledge", version, body, member.connection);
  note_acknowledged(group, all);
  member.session.reset();
}

}  // namespace

void close_session(Walk& walk, Chooser& choose) {
  enum Way { by_acknowledge, by_fetch, by_disconnect, by_reset };
  Group& group = walk.share_groups.pick(choose);
  Member& member = group.pick_member(choose);
  Member& heir = group.pick_member(choose);
  if (!member.session || member.is_waiting() || heir.is_waiting()) return;
  const PartitionIds fetched = member.session->partitions;
  PartitionIds holdings = group.holdings_of(member);
  std::erase_if(holdings, [&](const PartitionId& key) { return !fetched.contains(key); });
  if (!walk.teaches("share-close")) {
    if (holdings.empty()) send_final(walk, group, member, {});
    return;
  }
  if (std::ranges::any_of(holdings, [&](const PartitionId& key) { return group.is_awaited(key); })) return;

  Way way = choose.among({by_acknowledge, by_fetch, by_disconnect, by_reset});
  AcknowledgementsById all;
  if (!choose.one_in(3) && way <= by_fetch) all = draw_acknowledgements(walk, choose, group, member);
  std::erase_if(all, [&](const auto& each) { return !holdings.contains(each.first); });
  Group acknowledged = group;
  note_acknowledged(acknowledged, all);
  std::map<PartitionId, Takings> released;
  for (const PartitionId& key : acknowledged.holdings_of(member)) {
    if (!holdings.contains(key)) continue;
    if (const std::optional<Takings> takings = takings_after_release(walk, acknowledged, member, key)) {
      released[key] = *takings;
    } else {
      all[key] = acknowledging_all(*group.loaded(key), member, choose.among({accept, release}));
      way = std::min(way, by_fetch);
    }
  }

  if (way <= by_fetch) {
    // The lessons leave open whether a final fetch reports partitions that do not exist.
    const bool all_exist = std::ranges::all_of(fetched, [](const PartitionId& key) { return key.log() != nullptr; });
    send_final(walk, group, member, all, way == by_fetch && all_exist, draw_version(walk, choose));
  } else {
    ensure_session(walk, group, group.scout);  // or Kafka would unload the group's partitions
    drop_connection(walk, group, member, way == by_reset);
  }
  for (const auto& [key, takings] : released) {
    note_acknowledged(group, {{key, acknowledging_all(*group.loaded(key), member, release)}});
    take_released(walk, group, heir, key, takings);
  }
}

void restart_with_share_groups(Walk& walk, Chooser& choose) {
  for (Chooser& each : choose.some(2)) {
    // A clean stop may or may not count as the end of the sessions, and so as a release.
    bool is_kill = !each.one_in(2);
    for (Group& group : walk.share_groups.all) {
      for (Member& member : group.members) {
        is_kill |= !group.holdings_of(member).empty();
        if (!member.membership) continue;
        member.membership->knows_previous_epoch = false;
        member.membership->may_have_lost_rack = member.membership->has_rack;
      }
      group.unload();
    }
    walk.script.add({{"restart", is_kill ? "kill" : "clean"}});
  }
  std::vector<Topic*> topics;
  for (Topic& topic : walk.topics.all()) {
    if (topic.exists()) topics.push_back(&topic);
  }
  wait_until_served(walk, topics);
  walk.share_groups.has_found_coordinator = false;
}

void end_all_sessions(Walk& walk, Chooser& choose, Group& group) {
  if (std::ranges::none_of(group.partitions, [&](const auto& each) { return group.loaded(each.first); })) return;
  for (Member& member : group.members) {
    AcknowledgementsById all;
    for (const PartitionId& key : group.holdings_of(member))
      all[key] = acknowledging_all(*group.loaded(key), member, choose.among({accept, release}));
    if (!all.empty()) ensure_session(walk, group, member);
    if (member.session) send_final(walk, group, member, all);
  }
  ensure_session(walk, group, group.scout);
  drop_connection(walk, group, group.scout);
  group.unload();
}

}  // namespace tester::walk::share
