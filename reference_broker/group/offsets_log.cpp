// Routes group records to the partitions of `__consumer_offsets`.
#include "reference_broker/group/offsets_log.hpp"

#include <fmt/format.h>

#include "reference_broker/settings.hpp"

namespace broker {

OffsetsLog::OffsetsLog(Topics& topics, Controller& controller, const Settings& settings) : controller_(controller) {
  constexpr std::int32_t usual_partitions = 50;
  shape_ = {
      .name = std::string(offsets_topic),
      .partitions = settings.integer("offsets.topic.num.partitions", usual_partitions, 1, max_partitions_per_request),
      .configs = {{"cleanup.policy", "compact"}, {"compression.type", "producer"}, {"segment.bytes", "104857600"}}};
  topics.on_deleted.emplace_back([this](const Topic& topic) {
    if (topic.name == offsets_topic) partitions_.clear();
  });
}

void OffsetsLog::write(std::string_view group_id, const GroupRecords& records) {
  const Topic* topic = controller_.ensure_topic(shape_);
  if (topic == nullptr) throw std::runtime_error("cannot create " + shape_.name);
  std::vector<KeyedRecord> batch;
  for (const GroupRecord& record : records) batch.push_back({record.key, record.value});
  const auto count = static_cast<std::int32_t>(topic->partitions.size());
  partition(*topic, coordinator_partition(group_id, count)).write(batch, wall_clock_ms());
}

KeyedLog& OffsetsLog::partition(const Topic& topic, protocol::PartitionIndex index) {
  Log* log = topic.log(index);
  if (log == nullptr) throw StorageError(fmt::format("{}-{} is offline", topic.name, index));
  return partitions_.try_emplace(index, *log).first->second;
}

}  // namespace broker
