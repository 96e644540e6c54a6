// Many producers ask for ids at once. A broker may reserve them on disk a block at a time, as Kafka does with a
// thousand, so the storm begins with a burst and goes on past the end of such a block.
#include "tester/storm/log_moves.hpp"
#include "tester/storm/promises/promises.hpp"
#include "tester/storm/promises/retries.hpp"

namespace tester::storms {
namespace {

Task<> race_for_ids(Storm& storm) {
  const Move move = init_producer_id();
  const std::vector<Client*> producers = storm.clients("producer", storm.number("producers"));
  const auto has_an_id = [](const Operation& operation) { return operation.reply.at("ErrorCode") == 0; };
  for (std::int64_t round = 0; round < storm.number("rounds"); ++round) {
    std::vector<Call> calls;
    storm.burst();
    for (Client* producer : producers) {
      for (std::int64_t sent = 0; sent < storm.number("pipelined"); ++sent) calls.push_back(send_move(*producer, move));
    }
    for (const Call& call : calls) co_await call;
    Task<const Operation*> wait = repeat_until(storm, *producers.front(), move, has_an_id, "A producer gets an id.");
    co_await wait;
  }
}

// Kafka asks its clients to try again while it fetches a block.
Finding check_only_loading(const History& history) {
  using enum protocol::ErrorCode;
  return check_errors(history, {coordinator_load_in_progress, coordinator_not_available, not_coordinator});
}

}  // namespace

StormKind racing_producer_ids() {
  return {.sends = {storm_init_producer_id},
          .numbers = {{"producers", 8, 2, 200}, {"pipelined", 16, 1, 100}, {"rounds", 9, 1, 1'000}},
          .script = race_for_ids,
          .checkers = {check_only_loading, check_producer_ids}};
}

}  // namespace tester::storms
