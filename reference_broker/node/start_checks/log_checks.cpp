// Looks into each partition's log.
#include <fmt/format.h>

#include "reference_broker/log/recovery/stored_transactions.hpp"
#include "reference_broker/node/node.hpp"
#include "reference_broker/node/start_checks/start_checks.hpp"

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

void look_at_logs(Node& node, const Topic& topic,
                  const std::function<void(protocol::PartitionIndex, const StoredLog&)>& visit) {
  for (const Partition& partition : topic.partitions) {
    const std::string name = fmt::format("{}-{}", topic.name, partition.index);
    // One that a deleted topic has left will be set aside.
    if (node.logs.listing_of(name).topic_id.value_or(topic.id) != topic.id) continue;
    if (const StoredLog log = node.logs.look_at(name); !log.segments.empty()) visit(partition.index, log);
  }
}

void check_stored_logs(Node& node) {
  const Topics& topics = node.metadata.topics;
  const bool had_transactions = topics.find(transaction_state_topic) != nullptr;
  std::string refusals;
  for (const auto& entry : topics.by_name()) {
    look_at_logs(node, entry.second, [&](protocol::PartitionIndex index, const StoredLog& log) {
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
