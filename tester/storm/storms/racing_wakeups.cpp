// An append lands just as fetches begin to wait, or just as they look again after an append that was not enough. A
// broker that lets it slip in between its check and its wait leaves a fetch asleep.
#include "tester/storm/promises/promises.hpp"
#include "tester/storm/waiters.hpp"

namespace tester::storms {
namespace {

Task<> race_wakeups(Storm& storm) {
  Dice& dice = storm.dice();
  Waiters waiters(storm);
  const std::vector<Client*> readers = storm.clients("reader", storm.number("readers"));
  const std::vector<Client*> producers = storm.clients("producer", 2);
  for (std::int64_t round = 0; round < storm.number("rounds"); ++round) {
    const std::vector<TopicPartition> partitions = dice.some_of(storm.partitions(), 2);
    const std::vector<Client*> appending = dice.some_of(producers, dice.one_in(2) ? 1 : 2);
    std::vector<Client*> order = dice.some_of(readers, std::ssize(readers));
    order.insert(order.end(), appending.begin(), appending.end());
    // Nobody knows how wide a broker's window is, so the other rounds try gaps of many lengths.
    const bool is_burst = dice.one_in(2);
    const std::int64_t widest_gap = std::int64_t{25} << dice.between(0, 4);
    if (is_burst) storm.burst();
    order = dice.shuffled(std::move(order));
    for (Client* client : order) {
      if (std::ranges::count(appending, client) > 0) {
        waiters.append(*client, dice.pick(partitions));
      } else {
        waiters.wait(*client, partitions, std::ssize(appending));
      }
      if (!is_burst) co_await storm.sleep(Micros(dice.between(0, widest_gap)));
    }
    co_await waiters.settle();
  }
}

}  // namespace

StormKind racing_wakeups() {
  return {.sends = {storm_produce, storm_fetch},
          .numbers = {{"readers", 4, 1, 200}, {"rounds", 100, 1, 100'000}},
          .script = race_wakeups,
          .checkers = {check_log, check_no_errors, check_waits}};
}

}  // namespace tester::storms
