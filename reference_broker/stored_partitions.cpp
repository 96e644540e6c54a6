#include "reference_broker/stored_partitions.hpp"

#include <fmt/core.h>

#include "reference_broker/broker.hpp"
#include "reference_broker/log/partition_directory.hpp"
#include "reference_broker/log/recovery.hpp"
#include "reference_broker/log/start_offsets.hpp"
#include "reference_broker/log/stored_transactions.hpp"

namespace broker {
namespace {

void check_transactions(const Topic& topic, protocol::PartitionIndex index, const StoredLog& log) {
  const UncommittedRecords found = find_uncommitted_records(log);
  const bool of_groups = topic.name == offsets_topic;
  if (found.open) {
    throw std::runtime_error(fmt::format(
        "{}-{} holds {} of an open transaction (producer {}, from offset {}), and this broker has no transactions. "
        "Start Kafka, and let the transaction commit, abort or time out",
        topic.name, index, of_groups ? "pending offsets" : "records", found.open->producer_id, found.open->offset));
  }
  // The groups' coordinator passes over aborted offsets, and compacts them away.
  if (found.aborted && !of_groups) {
    throw std::runtime_error(fmt::format(
        "{}-{} holds records of an aborted transaction (producer {}), which this broker would serve as committed. With "
        "Kafka, delete the records before offset {} (kafka-delete-records.sh), or the topic",
        topic.name, index, found.aborted->producer_id, found.aborted->offset + 1));
  }
}

}  // namespace

void look_at_logs(const Broker& broker, const Topic& topic, const StoredLogVisitor& visit) {
  const std::filesystem::path root = broker.settings().log_directory();
  for (const Partition& partition : topic.partitions) {
    const std::string name = fmt::format("{}-{}", topic.name, partition.index);
    const std::string directory = root / name;
    // One that a deleted topic has left will be set aside.
    if (!std::filesystem::exists(directory) || topic_id_of_directory(directory).value_or(topic.id) != topic.id)
      continue;
    StoredLog log = broker.get<Recovery>().look_at(directory);
    if (log.segments.empty()) continue;
    log.start_offset = std::max(log.segments.front().base_offset, broker.get<StartOffsets>().get(name));
    visit(partition.index, log);
  }
}

void check_stored_logs(const Broker& broker) {
  for (const auto& entry : broker.get<Topics>().by_name()) {
    look_at_logs(broker, entry.second, [&entry](protocol::PartitionIndex index, const StoredLog& log) {
      for (const Segment& segment : log.segments) check_not_legacy(segment, 0);
      check_transactions(entry.second, index, log);
    });
  }
}

}  // namespace broker
