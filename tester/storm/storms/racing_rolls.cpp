// Appends of every codec, and corrupt ones, race with each other and with fetches in a log of small segments. With
// `deleters`, DeleteRecords races with them all.
#include "protocol/compression.hpp"
#include "tester/storm/log_moves.hpp"
#include "tester/storm/promises/promises.hpp"
#include "tester/storm/promises/retries.hpp"

namespace tester::storms {
namespace {

// At most 200 bytes or so. Times differ, so that a broker which mixes up two batches' headers changes one.
Bytes batch_of_any_kind(Dice& dice) {
  const Bytes plain = unique_batch(dice, dice.between(1, 3), dice.between(1, 20),
                                   {.base_timestamp = 1'700'000'000'000 + dice.between(0, 9'999)});
  protocol::BatchHeader header = protocol::read_batch_header(plain);
  header.attributes = dice.between(0, static_cast<int>(protocol::Codec::zstd));
  const ByteView records = ByteView(plain).subspan(protocol::batch_layout::header_bytes);
  Bytes batch = header.attributes == 0 ? plain : assemble_batch(header, compress(header.codec(), records));
  if (dice.one_in(8)) batch[protocol::batch_layout::crc] ^= 1;
  return batch;
}

Task<> race_rolls(Storm& storm) {
  Dice& dice = storm.dice();
  Positions starts = starts_of(storm.partitions());
  Positions ends = starts;
  for (std::int64_t round = 0; round < storm.number("rounds"); ++round) {
    const TopicPartition& partition = dice.pick(storm.partitions());
    const protocol::Offset start = starts[partition];
    const protocol::Offset end = std::max(start, ends[partition]);
    std::vector<Move> moves;
    while (moves.size() < 4) moves.push_back(produce_move(partition, batch_of_any_kind(dice)));
    for (const protocol::Offset offset : {dice.between(std::max(start, end - 12), end), end})
      moves.push_back(fetch_move(storm, partition, offset));
    // Every other round lets the log grow, so that a deletion has whole segments to take.
    const std::int64_t deleters = round % 2 * storm.number("deleters");
    for (std::int64_t deleter = 0; deleter < deleters; ++deleter) {
      const protocol::Offset before = dice.one_in(4) ? end : dice.between(start, end);
      moves.push_back(delete_records_move(partition, dice.one_in(8) ? -1 : before));
    }
    if (deleters > 0) moves.push_back(fetch_move(storm, partition, start));
    const std::vector<const Operation*> sent = co_await race(storm, std::move(moves));
    note_ends(ends, sent, storm.history());
    for (const Operation* deletion : sent) {
      if (!deletion->is(protocol::ApiKey::delete_records)) continue;
      const protocol::Offset low = deletion->reply.at("Topics").at(0).at("Partitions").at(0).at("LowWatermark");
      starts[partition] = std::max(starts[partition], std::min(low, ends[partition]));
    }
    if (deleters == 0) continue;
    const Positions rest{{partition, starts[partition]}};
    co_await read_to_end(storm, storm.client("reader"), rest);
  }
  co_await read_to_end(storm, storm.client("reader"), starts);
}

}  // namespace

StormKind racing_rolls() {
  return {.sends = {storm_produce, storm_fetch, storm_delete_records},
          .numbers = {{"rounds", 40, 1, 10'000}, {"deleters", 0, 0, 20}},
          .script = race_rolls,
          .checkers = {check_validation, check_log, check_log_start, check_storage_errors}};
}

}  // namespace tester::storms
