// Many fetches wait at once, on the same and on overlapping partitions, each for its own MinBytes. Some run out of time
// or hang up. Each of the others must wake at just the append that gives it enough.
#include "tester/storm/promises/promises.hpp"
#include "tester/storm/waiters.hpp"

namespace tester::storms {
namespace {

Task<> crowd_the_logs(Storm& storm) {
  Dice& dice = storm.dice();
  Waiters waiters(storm);
  Client& producer = storm.client("producer");
  for (std::int64_t round = 0; round < storm.number("rounds"); ++round) {
    const std::vector<Client*> readers = dice.shuffled(storm.clients("reader", storm.number("readers")));
    const std::vector<TopicPartition> partitions = dice.some_of(storm.partitions(), 4);
    std::vector<Call> brief;
    std::vector<Client*> leaving;
    storm.burst();
    for (Client* reader : readers) {
      const bool is_brief = dice.one_in(5);
      const Call fetch = waiters.wait(*reader, dice.some_of(partitions, 3), dice.between(1, 3),
                                      is_brief ? Millis(dice.between(2, 12)) : endless_wait);
      if (is_brief) brief.push_back(fetch);
      if (!is_brief && dice.one_in(6)) leaving.push_back(reader);
    }
    co_await storm.sleep(Millis(2));
    for (Client* reader : leaving) reader->disconnect(dice.one_in(2));
    for (const Call& fetch : brief) co_await fetch;
    co_await waiters.wake_all(producer);
  }
}

}  // namespace

StormKind waiting_fetches() {
  return {.sends = {storm_produce, storm_fetch},
          .numbers = {{"readers", 12, 1, 200}, {"rounds", 8, 1, 1'000}},
          .script = crowd_the_logs,
          .checkers = {check_log, check_no_errors, check_waits}};
}

}  // namespace tester::storms
