// Builds the batch for a change, and writes it where the replay stopped.
#include "reference_broker/metadata/log/metadata_writer.hpp"

#include "protocol/messages/abort_transaction_record.hpp"
#include "protocol/record_batch.hpp"
#include "reference_broker/log/disk/file.hpp"

namespace broker {
namespace {

protocol::Bytes metadata_batch(const std::vector<protocol::Bytes>& values, const MetadataLogEnd& end,
                               protocol::Timestamp now) {
  std::vector<protocol::Record> records;
  for (const protocol::Bytes& value : values) {
    protocol::Record& record = records.emplace_back();
    record.offset_delta = static_cast<std::int32_t>(records.size() - 1);
    record.value = value;
  }
  return protocol::build_batch({.base_offset = end.offset, .leader_epoch = end.epoch, .base_timestamp = now}, records);
}

}  // namespace

void append_metadata(MetadataLogEnd& end, const MetadataChange& change, protocol::Timestamp now) {
  // Kafka died inside a transaction. Unless that is ended, the next replay would take this change for part of it.
  MetadataChange whole;
  if (end.in_transaction) whole.add(protocol::AbortTransactionRecord{});
  whole.values.insert(whole.values.end(), change.values.begin(), change.values.end());
  const protocol::Bytes batch = metadata_batch(whole.values, end, now);

  const std::filesystem::path directory = end.segment.parent_path();
  std::filesystem::create_directories(directory);
  OpenFiles files(1);
  File file(files, end.segment);
  file.truncate(end.position);  // drops what a crash, or a write that failed, left behind
  file.append(end.position, batch);
  file.sync();
  if (end.position == 0) {
    sync_path(directory);
    sync_path(directory.parent_path());
  }
  end.position += batch.size();
  end.offset += static_cast<protocol::Offset>(whole.values.size());
  end.in_transaction = false;
}

}  // namespace broker
