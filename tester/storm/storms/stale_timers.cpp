// Fetches end before their MaxWaitMs is up, because they are woken or their clients hang up. Others take their places,
// on the same connections and partitions, and must sleep on while the first ones' timers would have run out.
#include "tester/storm/promises/promises.hpp"
#include "tester/storm/waiters.hpp"

namespace tester::storms {
namespace {

constexpr Millis longest_first_wait{60};

Task<> outlive_timers(Storm& storm) {
  Dice& dice = storm.dice();
  Waiters waiters(storm);
  Client& producer = storm.client("producer");
  producer.connect();
  for (std::int64_t round = 0; round < storm.number("rounds"); ++round) {
    const std::vector<Client*> readers = storm.clients("reader", storm.number("readers"));
    std::map<Client*, std::vector<TopicPartition>> partitions;
    for (Client* reader : readers) {
      partitions[reader] = dice.some_of(storm.partitions(), 2);
      waiters.wait(*reader, partitions[reader], 1, longest_first_wait - Millis(dice.between(0, 20)));
    }
    co_await storm.sleep(Millis(3));
    const Micros all_are_up = storm.now() + longest_first_wait;
    for (Client* reader : readers) {
      if (dice.one_in(4)) reader->disconnect();
    }
    co_await waiters.wake_all(producer);

    for (Client* reader : readers) waiters.wait(*reader, partitions[reader], dice.between(1, 2));
    co_await storm.sleep(all_are_up - storm.now() + Millis(15));
    co_await waiters.wake_all(producer);
  }
}

}  // namespace

StormKind stale_timers() {
  return {.sends = {storm_produce, storm_fetch},
          .numbers = {{"readers", 6, 1, 200}, {"rounds", 2, 1, 1'000}},
          .script = outlive_timers,
          .checkers = {check_log, check_no_errors, check_waits}};
}

}  // namespace tester::storms
