// Builds the batch for a change, and writes it where the replay stopped.
#include "reference_broker/metadata/metadata_writer.hpp"

#include "protocol/messages/abort_transaction_record.hpp"
#include "protocol/messages/feature_level_record.hpp"
#include "protocol/record_batch.hpp"
#include "reference_broker/metadata/quorum.hpp"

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

// Kafka's first controller copies what formatting chose, such as features and SCRAM users, into an empty log. It does
// not look there again, so whoever starts the log must do the same.
MetadataChange first_change(const std::optional<std::filesystem::path>& formatted) {
  MetadataChange change;
  if (formatted) change.values = bootstrap_records_in(*formatted);
  if (!change.values.empty()) return change;
  constexpr std::int16_t kafka_3_8 = 20;
  change.add(protocol::FeatureLevelRecord{"metadata.version", kafka_3_8});
  change.add(protocol::FeatureLevelRecord{"group.version", 1});  // the consumer protocol of KIP-848
  change.add(protocol::FeatureLevelRecord{"share.version", 1});  // share groups
  return change;
}

}  // namespace

void MetadataWriter::append(const MetadataChange& change, protocol::Timestamp now) {
  // Kafka died inside a transaction. Unless that is ended, the next replay would take this change for part of it.
  MetadataChange whole;
  if (end_.in_transaction) whole.add(protocol::AbortTransactionRecord{});
  whole.values.insert(whole.values.end(), change.values.begin(), change.values.end());
  const protocol::Bytes batch = metadata_batch(whole.values, end_, now);

  const std::filesystem::path directory = end_.segment.parent_path();
  std::filesystem::create_directories(directory);
  File file(files_, end_.segment);
  file.truncate(end_.position);  // drops what a crash, or a write that failed, left behind
  file.append(end_.position, batch);
  file.sync();
  if (end_.position == 0) {
    sync_path(directory);
    sync_path(directory.parent_path());
  }
  end_.position += batch.size();
  end_.offset += static_cast<protocol::Offset>(whole.values.size());
  end_.in_transaction = false;
}

void bootstrap_metadata_log(const Cluster& cluster, Controller& controller) {
  const std::optional<std::filesystem::path> formatted = bootstrap_file_of(cluster.log_dir);
  if (!cluster.features.contains("metadata.version")) {
    if (const Refusal refusal = controller.commit(first_change(formatted)))
      throw std::runtime_error(refusal.message.value_or(""));
  }
  // Where Kafka did the formatting, the choice of voters has been made.
  if (!formatted && !cluster.directory_id.is_zero()) write_first_voters(cluster);
}

}  // namespace broker
