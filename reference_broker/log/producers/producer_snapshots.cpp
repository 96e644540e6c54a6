// Kafka's format: a version, the CRC-32C of the rest, a count, and entries of one size. Kafka writes one entry a
// producer and so forgets four of its five batches. This writes all five, oldest first, of which Kafka keeps the last.
#include "reference_broker/log/producers/producer_snapshots.hpp"

#include <spdlog/spdlog.h>

#include "protocol/crc32c.hpp"
#include "protocol/writer.hpp"
#include "reference_broker/log/log.hpp"
#include "reference_broker/log/producers/transaction_marker.hpp"

namespace broker {
namespace {

constexpr std::int16_t snapshot_version = 1;
constexpr std::size_t snapshot_header_bytes = 10;
constexpr std::size_t snapshot_entry_bytes = 46;

// `batch` is null for a producer that has none in its epoch, as after a transaction's end has raised that.
void write_snapshot_entry(protocol::Writer& out, ProducerId id, const Producers::Producer& producer,
                          const Producers::Batch* batch) {
  const bool is_last = batch == nullptr || batch == &producer.batches.back();
  out.integer(id);
  out.integer(producer.epoch);
  out.integer<Sequence>(batch != nullptr ? batch->last_sequence() : -1);
  out.integer<protocol::Offset>(batch != nullptr ? batch->base_offset + batch->last_offset_delta : protocol::no_offset);
  out.integer<std::int32_t>(batch != nullptr ? batch->last_offset_delta : 0);
  out.integer(is_last ? producer.last_timestamp : batch->max_timestamp);
  out.integer(producer.coordinator_epoch);
  out.integer(producer.transaction_start);
}

// An entry starts with what the header of its batch would tell.
void read_snapshot_entry(protocol::Reader in, Producers& producers) {
  protocol::BatchHeader header;
  header.producer_id = in.integer<ProducerId>();
  header.producer_epoch = in.integer<std::int16_t>();
  const auto last_sequence = in.integer<Sequence>();
  const auto last_offset = in.integer<protocol::Offset>();
  header.last_offset_delta = in.integer<std::int32_t>();
  header.max_timestamp = in.integer<protocol::Timestamp>();
  header.base_offset = last_offset - header.last_offset_delta;
  if (last_sequence >= 0) header.base_sequence = sequence_after(last_sequence, -std::int64_t{header.last_offset_delta});
  if (Producers::Producer* producer = producers.remember(header)) {
    producer->coordinator_epoch = in.integer<std::int32_t>();
    producer->transaction_start = in.integer<protocol::Offset>();
  }
}

std::string snapshot_file(const Log& log, protocol::Offset offset) {
  return offset_file(log.directory(), offset, ".snapshot");
}

bool read_snapshot(const std::string& path, Producers& producers) {
  const std::string content = read_small_file(path).value_or("");
  protocol::Reader in(protocol::as_bytes(content));
  if (in.remaining() < snapshot_header_bytes || in.integer<std::int16_t>() != snapshot_version) return false;
  const auto crc = in.integer<std::uint32_t>();
  if (crc != protocol::crc32c(in.rest())) return false;
  const std::size_t count = in.integer<std::uint32_t>();
  if (in.remaining() != count * snapshot_entry_bytes) return false;
  while (in.remaining() > 0) read_snapshot_entry(in.split(snapshot_entry_bytes), producers);
  return true;
}

}  // namespace

protocol::Offset load_producer_snapshot(const PartitionDirectory& directory, protocol::Offset end,
                                        Producers& producers) {
  for (auto offsets = directory.offsets_of(".snapshot"); !offsets.empty(); offsets.pop_back()) {
    if (offsets.back() <= end && read_snapshot(offset_file(directory.path, offsets.back(), ".snapshot"), producers)) {
      return offsets.back();
    }
  }
  return 0;
}

void ProducerSnapshots::load(const Log& log, const PartitionDirectory& directory, Producers& producers) {
  snapshot_offset_ = load_producer_snapshot(directory, log.end_offset(), producers);
  for (on_disk_ = directory.offsets_of(".snapshot"); !on_disk_.empty() && on_disk_.back() > snapshot_offset_;
       on_disk_.pop_back()) {
    const std::string path = snapshot_file(log, on_disk_.back());
    if (on_disk_.back() <= log.end_offset())
      spdlog::warn("{} is damaged: reading the producers from the log instead", path);
    File(log.files(), path).remove();
  }
  for (BatchWalk walk = log.walk_from(snapshot_offset_); const auto batch = walk.next();) {
    Producers::Producer* producer = producers.remember(batch->header);
    const std::optional<TransactionMarker> marker = transaction_marker_in(*batch);
    if (producer != nullptr && marker) producer->coordinator_epoch = marker->coordinator_epoch;
  }
}

void ProducerSnapshots::save(const Log& log, const Producers& producers) {
  if (snapshot_offset_ == log.end_offset()) return;
  protocol::Writer entries;
  entries.integer<std::int32_t>(0);
  for (const auto& [id, producer] : producers.all()) {
    if (producer.batches.empty()) write_snapshot_entry(entries, id, producer, nullptr);
    for (const Producers::Batch& batch : producer.batches) write_snapshot_entry(entries, id, producer, &batch);
  }
  protocol::store_big_endian(entries.bytes.data(), static_cast<std::int32_t>(entries.size() / snapshot_entry_bytes));
  protocol::Writer file;
  file.integer(snapshot_version);
  file.integer(protocol::crc32c(entries.bytes));
  file.raw(entries.bytes);
  replace_file(snapshot_file(log, log.end_offset()), protocol::as_text(file.bytes), Survives::killed_process);
  snapshot_offset_ = log.end_offset();
  for (const protocol::Offset older : std::exchange(on_disk_, {snapshot_offset_})) {
    File(log.files(), snapshot_file(log, older)).remove();
  }
}

}  // namespace broker
