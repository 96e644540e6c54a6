// Producers that append at the same moment, judged from their replies alone, so that it needs no Fetch. Each round
// goes to one partition, and the first rounds find their partitions unopened.
#include "tester/storm/log_clients.hpp"
#include "tester/storm/promises/promises.hpp"

namespace tester::storms {
namespace {

Task<> race_appends(Storm& storm) {
  Dice& dice = storm.dice();
  const std::vector<Client*> producers = storm.clients("producer", storm.number("producers"));
  const std::vector<TopicPartition> partitions = dice.shuffled(storm.partitions());
  for (std::int64_t round = 0; round < storm.number("rounds"); ++round) {
    const TopicPartition& partition = partitions[round % partitions.size()];
    std::vector<Call> calls;
    storm.burst();
    for (Client* producer : dice.shuffled(producers)) {
      const Append append{partition, unique_batch(dice, dice.between(1, 4))};
      calls.push_back(producer->send(storm_produce, produce_body({append})));
    }
    for (const Call& call : calls) co_await call;
  }
}

}  // namespace

StormKind racing_appends() {
  return {.sends = {storm_produce},
          .numbers = {{"producers", 8, 2, 200}, {"rounds", 20, 1, 10'000}},
          .script = race_appends,
          .checkers = {check_no_errors, check_log}};
}

}  // namespace tester::storms
