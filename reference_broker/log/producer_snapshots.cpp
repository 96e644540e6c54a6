// Kafka's format: a version, the CRC-32C of the rest, a count, and entries of one size. Kafka writes one entry a
// producer and so forgets four of its five batches. This writes all five, oldest first, of which Kafka keeps the last.
#include "reference_broker/log/producer_snapshots.hpp"

#include <spdlog/spdlog.h>

#include "protocol/crc32c.hpp"
#include "protocol/writer.hpp"

namespace broker {
namespace {

constexpr std::int16_t snapshot_version = 1;
constexpr std::size_t snapshot_header_bytes = 10;
constexpr std::size_t snapshot_entry_bytes = 46;

void write_snapshot_entry(protocol::Writer& out, ProducerId id, std::int16_t epoch, const Producers::Batch& batch) {
  out.integer(id);
  out.integer(epoch);
  out.integer(batch.last_sequence());
  out.integer(batch.base_offset + batch.last_offset_delta);
  out.integer(batch.last_offset_delta);
  out.integer(batch.max_timestamp);
  out.integer<std::int32_t>(-1);     // the epoch of a transaction coordinator
  out.integer(protocol::no_offset);  // where an open transaction starts
}

// As the header of the batch that the entry stands for.
protocol::BatchHeader read_snapshot_entry(protocol::Reader in) {
  protocol::BatchHeader header;
  header.producer_id = in.integer<ProducerId>();
  header.producer_epoch = in.integer<std::int16_t>();
  const auto last_sequence = in.integer<Sequence>();
  const auto last_offset = in.integer<protocol::Offset>();
  header.last_offset_delta = in.integer<std::int32_t>();
  header.max_timestamp = in.integer<protocol::Timestamp>();
  header.base_offset = last_offset - header.last_offset_delta;
  if (last_sequence >= 0) header.base_sequence = sequence_after(last_sequence, -std::int64_t{header.last_offset_delta});
  return header;
}

}  // namespace

void ProducerSnapshots::opened() {
  std::vector<protocol::Offset> offsets = offsets_of_files(log_.directory(), ".snapshot");
  // One from past the end speaks of batches that a crash has taken.
  const bool any_from_the_future = !offsets.empty() && offsets.back() > log_.end_offset();
  while (!offsets.empty() && (offsets.back() > log_.end_offset() || !load(offsets.back()))) offsets.pop_back();
  if (!offsets.empty()) snapshot_offset_ = offsets.back();
  if (any_from_the_future) remove_all_but_the_current();
  for (BatchWalk walk = log_.walk_from(snapshot_offset_); const auto batch = walk.next();) {
    producers_.remember(batch->header);
  }
}

bool ProducerSnapshots::load(protocol::Offset offset) {
  const std::string content = read_small_file(path_at(offset)).value_or("");
  protocol::Reader in(protocol::as_bytes(content));
  bool sound = in.remaining() >= snapshot_header_bytes && in.integer<std::int16_t>() == snapshot_version;
  if (sound) {
    const auto crc = in.integer<std::uint32_t>();
    sound = crc == protocol::crc32c(in.rest());
    const std::size_t count = in.integer<std::uint32_t>();
    sound = sound && in.remaining() == count * snapshot_entry_bytes;
  }
  if (!sound) spdlog::warn("{} is damaged: reading the producers from the log instead", path_at(offset));
  while (sound && in.remaining() > 0) producers_.remember(read_snapshot_entry(in.split(snapshot_entry_bytes)));
  return sound;
}

void ProducerSnapshots::save() {
  if (snapshot_offset_ == log_.end_offset()) return;
  protocol::Writer entries;
  entries.integer<std::int32_t>(0);
  for (const auto& [id, producer] : producers_.all()) {
    for (const Producers::Batch& batch : producer.batches) write_snapshot_entry(entries, id, producer.epoch, batch);
  }
  protocol::store_big_endian(entries.bytes.data(), static_cast<std::int32_t>(entries.size() / snapshot_entry_bytes));
  protocol::Writer file;
  file.integer(snapshot_version);
  file.integer(protocol::crc32c(entries.bytes));
  file.raw(entries.bytes);
  replace_file(path_at(log_.end_offset()), protocol::as_text(file.bytes), Survives::killed_process);
  snapshot_offset_ = log_.end_offset();
  remove_all_but_the_current();
}

void ProducerSnapshots::remove_all_but_the_current() const {
  for (const protocol::Offset offset : offsets_of_files(log_.directory(), ".snapshot")) {
    if (offset != snapshot_offset_) File(log_.files(), path_at(offset)).remove();
  }
}

}  // namespace broker
