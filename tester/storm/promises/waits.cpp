// Both bounds on a fetch's time are one-sided. A slow broker is never early, and a late one is blamed only if it let
// a whole reply timeout pass, with enough to send.
#include <fmt/format.h>

#include <unordered_map>

#include "tester/storm/promises/log_events.hpp"
#include "tester/storm/promises/promises.hpp"
#include "tester/text.hpp"

namespace tester::storms {
namespace {

Millis whole_millis(Micros time) { return std::chrono::duration_cast<Millis>(time); }

struct WaitingFetch {
  const Operation& operation;
  std::vector<PartitionExchange> partitions;
  Millis max_wait{operation.request.at("MaxWaitMs").get<int>()};
  std::int64_t min_bytes = operation.request.at("MinBytes");

  // A limit may keep records out of a reply, although they count towards MinBytes in Kafka and not in another broker.
  bool has_tight_limit() const {
    constexpr std::int64_t roomy = 1 << 20;
    return operation.request.at("MaxBytes") < roomy || std::ranges::any_of(partitions, [](const auto& each) {
             return each.asked->at("PartitionMaxBytes") < roomy;
           });
  }
};

Finding check_not_early(const WaitingFetch& fetch) {
  const Operation& operation = fetch.operation;
  if (!operation.is_answered() || operation.reply.value("ErrorCode", 0) != 0) return std::nullopt;
  const Micros waited = operation.answered - operation.sent;
  std::int64_t bytes = 0;
  for (const PartitionExchange& each : fetch.partitions) {
    if (each.answer == nullptr || each.answer->at("ErrorCode") != 0) return std::nullopt;
    bytes += std::ssize(records_in(*each.answer));
  }
  if (bytes >= fetch.min_bytes || waited >= fetch.max_wait - timer_rounding) return std::nullopt;
  return Breach{"A fetch waits until it has MinBytes, or its own MaxWaitMs is up.",
                fmt::format("{} was answered after {} ms with {} of records, though its MaxWaitMs is {} and its "
                            "MinBytes {}",
                            operation.name(), whole_millis(waited).count(), counted(bytes, "byte"),
                            fetch.max_wait.count(), fetch.min_bytes),
                {&operation}};
}

// The acknowledgement with which the fetch had its MinBytes for certain; null if there is none.
const Operation* made_it_enough(const WaitingFetch& fetch, const LogEvents& events) {
  std::vector<std::pair<const Operation*, std::size_t>> appends;
  for (const PartitionExchange& each : fetch.partitions) {
    const auto log = events.partitions.find(each.partition);
    if (log == events.partitions.end()) continue;
    for (const Sighting& sighting : log->second.sightings) {
      const SentBatch& batch = log->second.batches[sighting.batch];
      if (sighting.by == batch.produce && each.asked->at("FetchOffset") <= sighting.base)
        appends.emplace_back(sighting.by, batch.bytes);
    }
  }
  std::ranges::sort(appends, {}, [](const auto& append) { return append.first->answered; });
  std::int64_t bytes = 0;
  for (const auto& [produce, size] : appends) {
    bytes += static_cast<std::int64_t>(size);
    if (bytes >= fetch.min_bytes) return produce;
  }
  return nullptr;
}

// `turn` is when the requests before it on its connection were out of the way.
Finding check_woken(const WaitingFetch& fetch, Micros turn, const History& history, std::optional<LogEvents>& events) {
  const Operation& operation = fetch.operation;
  const bool slept_through =
      operation.timed_out || (operation.is_answered() && operation.answered - turn >= fetch.max_wait - timer_rounding);
  if (!slept_through || operation.ended - turn < history.reply_timeout) return std::nullopt;
  if (!events) events = read_log_events(history);
  const Operation* produce = made_it_enough(fetch, *events);
  if (produce == nullptr) return std::nullopt;
  // Past its own deadline, a fetch that is answered at last was only slow.
  const Micros asleep_until = operation.timed_out ? operation.ended : turn + fetch.max_wait;
  const Micros overdue = asleep_until - std::max(turn, produce->answered);
  if (overdue < history.reply_timeout) return std::nullopt;
  return Breach{"A waiting fetch wakes when enough records have come.",
                fmt::format("{} had its MinBytes of {} once {} was acknowledged, but was still waiting {} ms later",
                            operation.name(), fetch.min_bytes, produce->name(), whole_millis(overdue).count()),
                {&operation, produce}};
}

}  // namespace

Finding check_waits(const History& history) {
  std::optional<LogEvents> events;               // read only if a fetch is late
  std::unordered_map<std::size_t, Micros> free;  // from when each connection awaited nothing
  for (const Operation& operation : history.operations) {
    Micros& free_from = free[operation.connection];
    const Micros turn = std::max(free_from, operation.sent);
    free_from = std::max(free_from, operation.ended);
    if (!operation.is(protocol::ApiKey::fetch)) continue;
    const WaitingFetch fetch{operation, partitions_of(operation, history)};
    if (fetch.max_wait <= Millis(0) || fetch.partitions.empty() || fetch.has_tight_limit()) continue;
    if (Finding found = check_not_early(fetch)) return found;
    if (Finding found = check_woken(fetch, turn, history, events)) return found;
  }
  return std::nullopt;
}

}  // namespace tester::storms
