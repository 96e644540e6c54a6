#include "reference_broker/stored_partitions.hpp"

#include <fmt/format.h>

#include "reference_broker/broker.hpp"
#include "reference_broker/log/partition_directory.hpp"
#include "reference_broker/log/recovery.hpp"
#include "reference_broker/log/start_offsets.hpp"
#include "reference_broker/log/stored_transactions.hpp"

namespace broker {
namespace {

// Empty if the log has neither an open nor an aborted transaction.
std::string transactions_refusal(const Topic& topic, protocol::PartitionIndex index, const UncommittedRecords& found) {
  const bool of_groups = topic.name == offsets_topic;
  if (found.open) {
    return fmt::format("{}-{} holds {} of an open transaction (producer {}, from offset {})\n", topic.name, index,
                       of_groups ? "pending offsets" : "records", found.open->producer_id, found.open->offset);
  }
  // The groups' coordinator passes over aborted offsets, and compacts them away.
  if (!found.aborted || of_groups) return "";
  return fmt::format("{}-{} holds records of an aborted transaction (producer {}) before offset {}\n", topic.name,
                     index, found.aborted->producer_id, found.aborted->offset + 1);
}

}  // namespace

void look_at_logs(const Broker& broker, const Topic& topic, const StoredLogVisitor& visit) {
  const std::filesystem::path root = broker.settings().log_directory();
  for (const Partition& partition : topic.partitions) {
    const std::string name = fmt::format("{}-{}", topic.name, partition.index);
    const std::string directory = root / name;
    // One that a deleted topic has left will be set aside.
    if (topic_id_of_directory(directory).value_or(topic.id) != topic.id) continue;
    StoredLog log = broker.get<Recovery>().look_at(directory);
    if (log.segments.empty()) continue;
    log.start_offset = std::max(log.segments.front().base_offset, broker.get<StartOffsets>().get(name));
    visit(partition.index, log);
  }
}

void check_stored_logs(const Broker& broker) {
  const Topics& topics = broker.get<Topics>();
  const bool had_transactions = topics.find(transaction_state_topic) != nullptr;
  std::string refusals;
  for (const auto& entry : topics.by_name()) {
    look_at_logs(broker, entry.second, [&](protocol::PartitionIndex index, const StoredLog& log) {
      for (const Segment& segment : log.segments) check_not_legacy(segment, 0);
      refusals += transactions_refusal(entry.second, index, find_uncommitted_records(log, had_transactions));
    });
  }
  if (refusals.empty()) return;
  throw std::runtime_error(
      refusals +
      "This broker has no transactions, and would serve those as committed. Start Kafka, and let open transactions "
      "end. To be rid of aborted records, delete their topic, or all its records before that offset, the committed "
      "ones too (kafka-delete-records.sh, which needs cleanup.policy=delete). Then stop Kafka cleanly.");
}

}  // namespace broker
