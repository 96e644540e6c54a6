// Each round fills an emptied log with batches that have expired. While the broker's timer takes them, fresh batches
// arrive, which must stay, and others fetch and delete the expired ones.
#include "tester/storm/log_moves.hpp"
#include "tester/storm/promises/log_events.hpp"
#include "tester/storm/promises/promises.hpp"
#include "tester/storm/promises/retries.hpp"

namespace tester::storms {
namespace {

Task<> race_retention(Storm& storm) {
  Dice& dice = storm.dice();
  Client& keeper = storm.client("keeper");
  Positions ends = starts_of(storm.partitions());
  for (std::int64_t round = 0; round < storm.number("rounds"); ++round) {
    const TopicPartition& partition = dice.pick(storm.partitions());
    const protocol::Offset start = ends[partition];
    std::vector<Move> moves;
    for (std::int64_t left = dice.between(1, 4); left > 0; --left)
      moves.push_back(produce_move(partition, unique_batch(dice, 2, 12, {.base_timestamp = expired_timestamp})));
    std::vector<const Operation*> sent = co_await race(storm, std::move(moves));
    note_ends(ends, sent, storm.history());

    const Positions fresh{{partition, ends[partition]}};
    moves = {fetch_move(storm, partition, start), fetch_move(storm, partition, ends[partition])};
    while (moves.size() < 4) moves.push_back(produce_move(partition, unique_batch(dice, 2)));
    if (dice.one_in(2)) moves.push_back(delete_records_move(partition, dice.between(start, ends[partition])));
    sent = co_await race(storm, std::move(moves));
    note_ends(ends, sent, storm.history());

    co_await storm.sleep(Micros(dice.between(0, 2'000)));
    co_await read_to_end(storm, keeper, fresh);
    const Call emptying = send_move(keeper, delete_records_move(partition, ends[partition]));
    co_await emptying;
  }
}

}  // namespace

StormKind racing_retention() {
  return {.sends = {storm_produce, storm_fetch, storm_delete_records},
          .numbers = {{"rounds", 40, 1, 10'000}},
          .script = race_retention,
          .checkers = {check_validation, check_log, check_log_start, check_storage_errors}};
}

}  // namespace tester::storms
