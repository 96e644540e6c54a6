// Kafka's cleaner filters old segments and keeps their offsets. Nobody follows a coordinator's log by offset, so this
// does something simpler: it appends what is live again. A crash at any point leaves a log that gives the same map.
#include "reference_broker/coordinator/keyed_log.hpp"

#include <spdlog/spdlog.h>

#include "protocol/compression.hpp"
#include "reference_broker/log/producers/transaction_marker.hpp"
#include "reference_broker/log/time_lookup.hpp"

namespace broker {
namespace {

// With about what a record's lengths and deltas add.
std::size_t stored_size_of(const KeyedRecord& record) {
  return record.key.size() + (record.value ? record.value->size() : 0) + 10;
}

protocol::Bytes keyed_batch(std::span<const KeyedRecord> keyed, protocol::Timestamp now) {
  std::vector<protocol::Record> records;
  for (const KeyedRecord& record : keyed) {
    records.push_back({.offset_delta = static_cast<std::int32_t>(records.size()), .key = record.key});
    if (record.value) records.back().value = *record.value;
  }
  return protocol::build_batch({.base_timestamp = now}, records);
}

void visit_keyed_batch(const StoredBatch& batch, const KeyedLog::Visitor& visit) {
  try {
    const protocol::Bytes bytes = batch.read();
    if (protocol::compute_batch_crc(bytes) != batch.header.crc) throw std::runtime_error("its CRC is wrong");
    const protocol::ByteView payload = std::span(bytes).subspan(protocol::batch_layout::header_bytes);
    const protocol::Bytes plain = protocol::inflate(batch.header.codec(), payload, max_inflated_bytes);
    for (protocol::Reader in(plain); in.remaining() > 0;) {
      const protocol::Record record = protocol::read_record(in);
      if (record.key) visit(*record.key, record.value);
    }
  } catch (const std::runtime_error& error) {
    throw StorageError(fmt::format("cannot replay the batch at byte {} of {}: {}", batch.position,
                                   batch.segment->file.path(), error.what()));
  }
}

}  // namespace

KeyedLog::KeyedLog(Replica& replica, PendingCommits& pending, Position min_compaction_bytes)
    : replica_(replica), log_(replica.log()), pending_(pending), min_compaction_bytes_(min_compaction_bytes) {}

void KeyedLog::replay(const Visitor& visit) const { replay(log_.walk_from(log_.start_offset()), visit); }

void KeyedLog::replay(BatchWalk walk, const Visitor& visit) {
  // Only in a log that Kafka wrote: what a transaction stored counts from its commit, and never if it aborted.
  std::map<std::int64_t, std::vector<StoredBatch>> undecided;
  while (const auto batch = walk.next()) {
    if (batch->header.has(protocol::batch_attribute::control)) {
      const auto transaction = undecided.extract(batch->header.producer_id);
      if (!transaction || !transaction_marker_in(*batch).value_or(TransactionMarker{}).commits) continue;
      for (const StoredBatch& committed : transaction.mapped()) visit_keyed_batch(committed, visit);
    } else if (batch->header.has(protocol::batch_attribute::transactional)) {
      undecided[batch->header.producer_id].push_back(*batch);
    } else {
      visit_keyed_batch(*batch, visit);
    }
  }
}

void KeyedLog::write(std::span<const KeyedRecord> records, protocol::Timestamp now) {
  append(records, now);
  try {
    if (wants_rewrite()) rewrite(live_records(), now);
  } catch (const StorageError& error) {
    // The caller's records are stored, so its write has not failed.
    spdlog::warn("{} was not compacted: {}", log_.name(), error.what());
  }
}

void KeyedLog::append(std::span<const KeyedRecord> records, protocol::Timestamp now) {
  if (records.empty()) return;
  // A batch's length has 31 bits. One that wrapped would end the log for every later reader.
  constexpr std::size_t max_bytes = std::size_t{1} << 30U;
  std::size_t bytes = 0;
  for (const KeyedRecord& record : records) bytes += stored_size_of(record);
  if (bytes > max_bytes) throw StorageError(fmt::format("{} cannot take {} bytes at once", log_.name(), bytes));
  replica_.append_own(keyed_batch(records, now));
  pending_.add(replica_);
}

// Waiting until the log has doubled makes the cost of compaction a constant for each byte written.
bool KeyedLog::wants_rewrite() const {
  return log_.size_bytes() >= std::max(min_compaction_bytes_, 2 * rewritten_bytes_);
}

KeyedRecords KeyedLog::live_records(const BatchWalk& walk) {
  std::map<std::string, std::size_t> turn_of_key;
  std::map<std::size_t, KeyedRecord> by_turn;
  std::size_t turn = 0;
  replay(walk, [&](protocol::ByteView key, std::optional<protocol::ByteView> value) {
    const std::string name(protocol::as_text(key));
    if (const auto earlier = turn_of_key.extract(name)) by_turn.erase(earlier.mapped());
    if (!value) return;
    turn_of_key[name] = ++turn;
    by_turn[turn] = {protocol::copy_of(key), protocol::copy_of(*value)};
  });
  std::vector<KeyedRecord> live;
  live.reserve(by_turn.size());
  for (auto& entry : by_turn) live.push_back(std::move(entry.second));
  return live;
}

void KeyedLog::rewrite(std::span<const KeyedRecord> live, protocol::Timestamp now) {
  constexpr std::size_t batch_bytes = 64 * 1024;
  rewritten_bytes_ = log_.size_bytes();  // should this fail, the next try waits for the log to grow
  replica_.change_log(&Log::roll);
  const protocol::Offset new_start = log_.end_offset();
  while (!live.empty()) {
    std::size_t count = 0;
    for (std::size_t bytes = 0; count < live.size() && bytes < batch_bytes;) bytes += stored_size_of(live[count++]);
    append(live.first(count), now);
    live = live.subspan(count);
  }
  replica_.change_log([new_start](Log& log) {
    log.flush();  // or a power cut could keep the deletion and lose the copy
    log.advance_start(new_start);
  });
  rewritten_bytes_ = log_.size_bytes();
}

// Java's String.hashCode, which is over UTF-16 units, so the key's UTF-8 is decoded first.
protocol::PartitionIndex coordinator_partition(std::string_view key, std::int32_t partition_count) {
  std::uint32_t hash = 0;
  for (std::size_t at = 0; at < key.size();) {
    const auto first = static_cast<std::uint8_t>(key[at++]);
    const int length = std::countl_one(first);
    std::uint32_t code = first & (0x7fU >> length);
    for (int i = 1; i < length && at < key.size(); ++i)
      code = code << 6U | (static_cast<std::uint8_t>(key[at++]) & 0x3fU);
    if (code > 0xffff) {
      hash = 31 * hash + 0xd800 + ((code - 0x10000) >> 10U);
      code = 0xdc00 + (code & 0x3ffU);
    }
    hash = 31 * hash + code;
  }
  const auto as_java = static_cast<std::int32_t>(hash);
  return as_java == std::numeric_limits<std::int32_t>::min() ? 0 : std::abs(as_java) % partition_count;
}

}  // namespace broker
