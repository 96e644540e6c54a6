#include "tester/walk/moves/sessions.hpp"

#include "tester/walk/moves/fetch.hpp"
#include "tester/walk/moves/waiting.hpp"

namespace tester::walk {
namespace {

FetchSession& pick_session(Walk& walk, Chooser& choose) { return walk.fetch_sessions.at(choose.among({0, 0, 1, 2})); }

bool is_waiting(const Walk& walk, const FetchSession& session) {
  return std::ranges::count(walk.waiting_fetches, session.last_wait, &WaitingFetch::label) > 0;
}

// The lessons do not say what a session makes of an id whose topic has come or gone, or of a wait that was abandoned.
bool can_go_on(const Walk& walk, const FetchSession& session) {
  const auto has_changed = [](const SessionPartition& each) {
    return each.existed != each.partition.topic->exists() || each.topic_id != each.partition.topic->id;
  };
  const bool minds_changes = session.goes_by_id || !session.last_wait.empty();
  return session.is_open && !is_waiting(walk, session) &&
         !(minds_changes && std::ranges::any_of(session.partitions, has_changed));
}

int session_version(const Walk& walk, Chooser& choose, bool by_id) {
  return by_id ? walk.version(choose, "Fetch", 16, 13) : walk.version(choose, "Fetch", 12, 7, 12);
}

// A Fetch of a session. What it names and forgets is noted in that session.
class SessionRequest {
 public:
  SessionRequest(Walk& walk, FetchSession& session, int version) : walk_(walk), session_(session), version_(version) {}

  void name(const Partition& partition, std::int64_t offset, std::int32_t max_bytes = ample_bytes) {
    if (std::ranges::count(named_, partition) > 0) return;
    named_.push_back(partition);
    add_to_fetch(walk_, topics_, version_, partition, offset, max_bytes);
    drop(partition);
    session_.partitions.push_back(
        {partition, offset, max_bytes != ample_bytes, partition.topic->exists(), partition.topic->id});
  }

  void name_some(Chooser& choose, std::int32_t most) {
    for (Chooser& entry : choose.some(most)) {
      const Partition partition = walk_.topics.pick_partition(entry);
      const Log log = partition.log() == nullptr ? Log() : *partition.log();
      const std::int64_t within = log.start + entry.below(log.end() - log.start + 1);
      const auto offset = entry.among({log.end(), log.end(), log.end(), within, within, log.start, log.end() + 1});
      name(partition, offset, entry.among({ample_bytes, ample_bytes, ample_bytes, 1, 200}));
    }
  }

  // Kafka answers a request that empties its session for what that request names, which the lessons leave out.
  void forget(const Partition& partition) {
    if (session_.partitions.size() == 1 && !named_.empty()) return;
    walk_.entry_of(forgotten_, *partition.topic, "Topic", version_ >= 13)["Partitions"].push_back(partition.index);
    drop(partition);
  }

  // MaxBytes is ample, or lets just one batch through, since brokers may spend any other budget in different ways.
  Json& send(const Json& id, std::int32_t epoch, const std::string& connection, std::int32_t max_bytes = ample_bytes) {
    Json body{{"SessionId", id}, {"SessionEpoch", epoch}, {"MaxBytes", max_bytes}, {"Topics", topics_}};
    if (!forgotten_.empty()) body["ForgottenTopicsData"] = forgotten_;
    return walk_.script.send("Fetch", version_, body, connection);
  }

 private:
  void drop(const Partition& partition) {
    std::erase_if(session_.partitions, [&](const SessionPartition& each) { return each.partition == partition; });
  }

  Walk& walk_;
  FetchSession& session_;
  int version_;
  std::vector<Partition> named_;
  Json topics_ = Json::array();
  Json forgotten_ = Json::array();
};

}  // namespace

void open_session(Walk& walk, Chooser& choose) {
  FetchSession& session = pick_session(walk, choose);
  if (is_waiting(walk, session) || (can_go_on(walk, session) && !choose.one_in(4))) return;
  const Json replaced = session.id.empty() || choose.one_in(4) ? Json(0) : Json(session.id);
  const std::string bound = walk.script.new_name("session");
  session = {.id = "$bound." + bound, .is_open = true, .goes_by_id = !choose.one_in(2)};
  SessionRequest request(walk, session, session_version(walk, choose, session.goes_by_id));
  request.name_some(choose, 5);
  request.send(replaced, 0, Walk::connection(choose),
               choose.among({ample_bytes, ample_bytes, 1}))["bind"] = {{bound, "SessionId"}};
}

void fetch_in_session(Walk& walk, Chooser& choose) {
  FetchSession& session = pick_session(walk, choose);
  if (!can_go_on(walk, session)) return;
  SessionRequest request(walk, session, session_version(walk, choose, session.goes_by_id));
  if (choose.one_in(2)) request.name_some(choose, 2);
  if (choose.one_in(5)) request.forget(walk.topics.pick_partition(choose));
  request.send(session.id, session.next_epoch++, Walk::connection(choose), choose.among({ample_bytes, ample_bytes, 1}));
  session.is_open = !session.partitions.empty();
  session.last_wait.clear();
}

void wait_in_session(Walk& walk, Chooser& choose) {
  FetchSession& session = pick_session(walk, choose);
  const auto exists = [](const SessionPartition& each) { return each.partition.log() != nullptr; };
  if (!can_go_on(walk, session) || std::ranges::none_of(session.partitions, exists)) return;
  SessionRequest request(walk, session, session_version(walk, choose, session.goes_by_id));
  WaitingFetch waiting{.label = walk.script.new_name("reader"), .missing_bytes = choose.among({1, 1, 200})};
  for (const SessionPartition& each : std::vector(session.partitions)) {
    const Log* log = each.partition.log();
    if (log == nullptr) {
      request.forget(each.partition);
      continue;
    }
    if (each.offset != log->end() || each.is_limited) request.name(each.partition, log->end());
    waiting.partitions.push_back(each.partition);
  }
  for (SessionPartition& each : session.partitions) {
    each.existed = true;
    each.topic_id = walk.id_of(*each.partition.topic);
  }
  Json& step = request.send(session.id, session.next_epoch++, waiting.label);
  step["body"].update({{"MaxWaitMs", endless_wait_ms}, {"MinBytes", waiting.missing_bytes}});
  step["as"] = session.last_wait = waiting.label;
  expect_silence(walk, waiting.label);
  walk.waiting_fetches.push_back(waiting);
}

void misuse_session(Walk& walk, Chooser& choose) {
  FetchSession scratch = pick_session(walk, choose);
  if (scratch.id.empty() || is_waiting(walk, scratch)) return;
  const std::int32_t epoch = scratch.next_epoch;
  const bool is_of_other_kind = choose.one_in(3);
  const auto wrong_epoch = choose.among({epoch + 1, epoch > 1 ? epoch - 1 : 7, -2});
  SessionRequest request(walk, scratch, session_version(walk, choose, scratch.goes_by_id != is_of_other_kind));
  request.name_some(choose, 2);
  if (choose.one_in(3)) request.forget(walk.topics.pick_partition(choose));
  const bool has_right_epoch = (is_of_other_kind || !scratch.is_open) && !choose.one_in(3);
  request.send(scratch.id, has_right_epoch ? epoch : wrong_epoch, Walk::connection(choose));
}

void close_session(Walk& walk, Chooser& choose) {
  FetchSession& session = pick_session(walk, choose);
  if (session.id.empty() || is_waiting(walk, session)) return;
  SessionRequest request(walk, session, session_version(walk, choose, !choose.one_in(2)));
  request.name_some(choose, 2);
  request.send(session.id, -1, Walk::connection(choose));
  session.is_open = false;
}

}  // namespace tester::walk
