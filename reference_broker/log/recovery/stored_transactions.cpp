// The snapshot tells of open transactions, and the indexes of aborted ones. Both may be behind the log, and an index
// may list records that compaction has removed, so they only say where to start. The batches decide.
#include "reference_broker/log/recovery/stored_transactions.hpp"

#include "reference_broker/log/producers/transaction_marker.hpp"

namespace broker {
namespace {

struct OpenTransaction {
  protocol::Offset first_offset;
  protocol::Offset last_record = protocol::no_offset;  // of those that the walk has seen
};
using OpenTransactions = std::map<ProducerId, OpenTransaction>;

// An entry is a version, and then a producer and three offsets: the first record, the marker and the last stable one.
protocol::Offset first_indexed_abort(const StoredLog& log) {
  constexpr std::size_t entry_bytes = 34;
  protocol::Offset first = log.end_offset;
  for (const protocol::Offset base_offset : log.directory->offsets_of(".txnindex")) {
    if (base_offset >= log.stale_from) break;
    const std::string index = read_small_file(offset_file(log.directory->path, base_offset, ".txnindex")).value_or("");
    if (index.size() % entry_bytes != 0) return log.start_offset;
    for (protocol::Reader in(protocol::as_bytes(index)); in.remaining() > 0;) {
      protocol::Reader entry = in.split(entry_bytes);
      entry.take(sizeof(protocol::Version) + sizeof(ProducerId));
      const auto first_record = entry.integer<protocol::Offset>();
      const auto marker = entry.integer<protocol::Offset>();
      if (marker > log.start_offset) first = std::min(first, first_record);
    }
  }
  return first;
}

// Empty if it meets an abort that no index covers, and whose records may lie before `from`.
std::optional<UncommittedRecords> walk_transactions(const StoredLog& log, protocol::Offset from,
                                                    OpenTransactions open) {
  UncommittedRecords found;
  for (BatchWalk walk = log.walk_from(from); const auto batch = walk.next();) {
    const protocol::BatchHeader& header = batch->header;
    if (!header.has(protocol::batch_attribute::transactional)) continue;
    if (!header.has(protocol::batch_attribute::control)) {
      if (header.record_count == 0) continue;
      open.try_emplace(header.producer_id, OpenTransaction{header.base_offset}).first->second.last_record =
          header.last_offset();
      continue;
    }
    const auto ended = open.extract(header.producer_id);
    const std::optional<TransactionMarker> marker = transaction_marker_in(*batch);
    if (!marker || marker->commits) continue;
    if (ended && ended.mapped().last_record >= 0) {
      const protocol::Offset last = ended.mapped().last_record;
      if (!found.aborted || found.aborted->offset < last) found.aborted = {header.producer_id, last};
    } else if (header.base_offset >= log.stale_from && from > log.start_offset) {
      return std::nullopt;
    }
  }
  if (!open.empty()) found.open = {open.begin()->first, open.begin()->second.first_offset};
  return found;
}

}  // namespace

UncommittedRecords find_uncommitted_records(const StoredLog& log, bool reads_all) {
  Producers producers;
  protocol::Offset from = load_producer_snapshot(*log.directory, log.end_offset, producers);
  from = reads_all ? log.start_offset : std::min({from, log.stale_from, first_indexed_abort(log)});
  OpenTransactions open;
  for (const auto& [id, producer] : producers.all()) {
    if (producer.transaction_start < 0) continue;
    open.emplace(id, OpenTransaction{producer.transaction_start});
    from = std::min(from, producer.transaction_start);
  }
  if (const auto found = walk_transactions(log, std::max(from, log.start_offset), open)) return *found;
  return walk_transactions(log, log.start_offset, open).value_or(UncommittedRecords{});
}

// stage: durable-groups
bool holds_aborted_records(const Log& log) {
  const PartitionDirectory directory(log.files(), log.directory());
  const StoredLog stored{&log.files(), &directory, log.segments(), log.start_offset(), log.end_offset()};
  return find_uncommitted_records(stored, /*reads_all=*/true).aborted.has_value();
}

}  // namespace broker
