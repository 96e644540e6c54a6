// `__consumer_offsets`, where groups' records are kept. All of one group's go to one partition, so they stay in order
// and a batch of them is atomic. In a cluster, the leader of that partition is the group's coordinator.
#pragma once

#include "reference_broker/group/group_journal.hpp"
#include "reference_broker/log/keyed_log.hpp"
#include "reference_broker/metadata/controller.hpp"

namespace broker {

class OffsetsLog {
 public:
  OffsetsLog(Topics& topics, Controller& controller, const Settings& settings);
  OffsetsLog(const OffsetsLog&) = delete;
  OffsetsLog& operator=(const OffsetsLog&) = delete;

  // Creates the topic if this is the first write. Throws std::runtime_error.
  void write(std::string_view group_id, const GroupRecords& records);

 private:
  KeyedLog& partition(const Topic& topic, protocol::PartitionIndex index);

  Controller& controller_;
  NewTopic shape_;
  std::map<protocol::PartitionIndex, KeyedLog> partitions_;
};

}  // namespace broker
