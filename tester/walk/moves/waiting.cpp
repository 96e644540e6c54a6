#include "tester/walk/moves/waiting.hpp"

#include "tester/walk/moves/fetch.hpp"

namespace tester::walk {
namespace {

constexpr std::size_t most_waiting_fetches = 4;

// Its partitions exist, and what they have for it falls short of MinBytes. Null if there is no such fetch.
Json draw_waiting_fetch(Walk& walk, Chooser& choose, int version, WaitingFetch& waiting) {
  Json topics = Json::array();
  std::int32_t found_bytes = 0;
  for (Chooser& entry : choose.some(3)) {
    const Partition partition = walk.topics.pick_partition(entry);
    const Log* log = partition.log();
    if (log == nullptr || std::ranges::count(waiting.partitions, partition) > 0) continue;
    const bool is_behind = entry.one_in(4) && log->end() > log->start && !walk.do_logs_roll;
    found_bytes += is_behind ? log->batches.back().bytes : 0;
    add_to_fetch(walk, topics, version, partition, log->end() - (is_behind ? 1 : 0));
    waiting.partitions.push_back(partition);
  }
  waiting.missing_bytes = choose.among({1, 1, 86, 87, 200, 400});  // the plainest batch has 86 bytes
  if (walk.do_logs_roll) waiting.missing_bytes = 1;                // at a roll Kafka answers, however little it has
  if (topics.empty()) return nullptr;
  return {{"MaxWaitMs", endless_wait_ms},
          {"MinBytes", found_bytes + waiting.missing_bytes},
          {"MaxBytes", ample_bytes},
          {"Topics", topics}};
}

}  // namespace

void expect_silence(Walk& walk, const std::string& label) {
  walk.script.add({{"await", label}, {"listen_ms", time_to_stay_silent_ms}});
}

// Without a limit of its own, the step would wait until the request's time is up, and then get a right reply.
Json& expect_reply(Walk& walk, const std::string& label) {
  return walk.script.add({{"await", label}, {"listen_ms", 5'000}});
}

void leave_fetch_waiting(Walk& walk, Chooser& choose) {
  if (walk.waiting_fetches.size() == most_waiting_fetches) return;
  const int version = walk.version(choose, "Fetch", 16);
  WaitingFetch waiting;
  const Json body = draw_waiting_fetch(walk, choose, version, waiting);
  if (body.is_null()) return;
  waiting.label = walk.script.new_name("reader");
  walk.script.send("Fetch", version, body, waiting.label)["as"] = waiting.label;
  // This gives the broker time to park it, so that a walk which fails by a lost wake-up fails every time.
  expect_silence(walk, waiting.label);
  walk.waiting_fetches.push_back(waiting);
}

void listen_to_waiting_fetch(Walk& walk, Chooser& choose) {
  if (!walk.waiting_fetches.empty()) expect_silence(walk, choose.among(walk.waiting_fetches).label);
}

void abandon_waiting_fetch(Walk& walk, Chooser& choose) {
  if (walk.waiting_fetches.empty()) return;
  const auto abandoned = walk.waiting_fetches.begin() + choose.below(walk.waiting_fetches.size());
  walk.script.add({{choose.one_in(2) && walk.teaches("bad-requests") ? "reset" : "disconnect", abandoned->label}});
  walk.waiting_fetches.erase(abandoned);
}

void let_fetch_time_out(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "Fetch", 16);
  WaitingFetch unused;
  Json body = draw_waiting_fetch(walk, choose, version, unused);
  if (body.is_null()) return;
  body["MaxWaitMs"] = 10;
  walk.script.send("Fetch", version, body, Walk::connection(choose));
}

bool would_wake_twice(const Walk& walk, const std::vector<Partition>& appended, const Partition& next) {
  return std::ranges::any_of(walk.waiting_fetches, [&](const WaitingFetch& waiting) {
    return std::ranges::count(waiting.partitions, next) > 0 &&
           std::ranges::find_first_of(appended, waiting.partitions) != appended.end();
  });
}

void note_appended(Walk& walk, const Partition& partition, std::int32_t bytes) {
  for (WaitingFetch& waiting : walk.waiting_fetches) {
    if (std::ranges::count(waiting.partitions, partition) > 0) waiting.missing_bytes -= bytes;
  }
}

void await_woken_fetches(Walk& walk) {
  const auto is_woken = [](const WaitingFetch& waiting) { return waiting.missing_bytes <= 0; };
  for (const WaitingFetch& waiting : walk.waiting_fetches) {
    if (is_woken(waiting)) expect_reply(walk, waiting.label);
  }
  std::erase_if(walk.waiting_fetches, is_woken);
}

void abandon_fetches_of(Walk& walk, const Topic& topic) {
  const auto reads_it = [&](const WaitingFetch& waiting) {
    return std::ranges::count(waiting.partitions, &topic, &Partition::topic) > 0;
  };
  for (const WaitingFetch& waiting : walk.waiting_fetches) {
    if (reads_it(waiting)) walk.script.add({{"disconnect", waiting.label}});
  }
  std::erase_if(walk.waiting_fetches, reads_it);
}

}  // namespace tester::walk
