#include "tester/walk/share/requests.hpp"

namespace tester::walk::share {

int draw_version(const Walk& walk, Chooser& choose) { return choose.one_in(2) && walk.teaches("share-v2") ? 2 : 1; }

Json next_in_session(const Group& group, Member& member) {
  Json body = group.naming(member);
  body["ShareSessionEpoch"] = member.session ? member.session->next_epoch++ : open_epoch;
  if (!member.session) member.session.emplace();
  return body;
}

// Kafka passes over a partition that the fetch before is only just letting go of. It comes back for the missing bytes.
Json fetching(const Takings& takings) {
  const Limits& limits = takings.limits;
  Json fields{{"MaxWaitMs", takings.offers.empty() ? 0 : 500},
              {"MinBytes", takings.offers.size() > 1 ? takings.bytes() : 1},
              {"MaxBytes", limits.bytes},
              {"MaxRecords", limits.records},
              {"BatchSize", Limits().records}};
  if (limits.is_exact) fields["ShareAcquireMode"] = 1;
  return fields;
}

Json naming_partitions(const PartitionIds& partitions) {
  Json topics = Json::array();
  for (const PartitionId& key : partitions) entry_for(topics, key);
  return topics;
}

void load_by(Json& step, Group& group, const PartitionId& key) {
  step["body"].update({{"MaxWaitMs", time_to_load_ms}, {"MinBytes", 0}});
  step["retry_on"] = {5, 6, 14, 15, 16};  // no leader yet, or no coordinator
  std::optional<SharePartition>& state = group.partitions[key] = group.as_fetched(key);
  if (state) state->is_loaded = true;
}

void load(Walk& walk, Group& group, const PartitionIds& partitions) {
  for (const PartitionId& key : partitions) {
    if (key.log() == nullptr || group.loaded(key) != nullptr) continue;
    const std::optional<Takings> found = takings_of(group, {key}, {});
    group.scout.session.reset();
    Json body = next_in_session(group, group.scout);
    body.update(fetching({.limits = {.records = found && found->offers.empty() ? 1 : 0}}));
    body["Topics"] = naming_partitions({key});
    Json& step = walk.script.send("ShareFetch", 1, body, group.scout.connection);
    step["note"] = "Kafka loads a share partition at its first fetch";
    load_by(step, group, key);
  }
}

void ensure_session(Walk& walk, Group& group, Member& member) {
  if (member.session) return;
  Json body = next_in_session(group, member);
  body.update(fetching({}));
  walk.script.send("ShareFetch", 1, body, member.connection);
}

void drop_connection(Walk& walk, const Group& group, Member& member, bool is_reset) {
  constexpr int share_session_not_found = 122;
  walk.script.add({{is_reset ? "reset" : "disconnect", member.connection}});
  Json body = group.naming(member);
  body["ShareSessionEpoch"] = 1'000'000;
  Json& step = walk.script.send("ShareAcknowledge", 1, body);
  step["note"] = "with a wrong epoch, which changes nothing";
  step["until"] = {{"ErrorCode", share_session_not_found}};
  member.session.reset();
}

}  // namespace tester::walk::share
