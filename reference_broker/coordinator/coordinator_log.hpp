// The internal topic in which a coordinator keeps its state. All records of one key, such as a group's id, go to one
// partition, so they stay in order and a batch of them is atomic. The leader of that partition is the key's
// coordinator.
#pragma once

#include "reference_broker/controller/controller.hpp"
#include "reference_broker/coordinator/keyed_log.hpp"

namespace broker {

class CoordinatorLog {
 public:
  // The first write creates the topic, in this shape.
  CoordinatorLog(NewTopic shape, const MetadataImage& metadata, Controller& controller, ReplicaManager& replicas)
      : shape_(std::move(shape)), metadata_(metadata), controller_(controller), replicas_(replicas) {}

  const Clock& clock() const { return replicas_.scheduler(); }

  // These three throw StorageError. A crash keeps all the records of a write, or none.
  void write(std::string_view key, const KeyedRecords& records);
  protocol::PartitionIndex partition_for(std::string_view key);
  KeyedLog& partition(protocol::PartitionIndex index);

  // Waits for the commits of all that has been written so far.
  Task<> committed() { return pending_.committed(replicas_); }

  // The partitions whose state the coordinator must now load, and those whose state it must drop.
  struct Leadership {
    std::vector<protocol::PartitionIndex> gained;
    std::vector<protocol::PartitionIndex> lost;
  };
  Leadership follow(const MetadataDelta& delta);

  // Whether this node is the key's coordinator. It is while there is no topic yet.
  bool leads(std::string_view key);

 private:
  NewTopic shape_;
  const MetadataImage& metadata_;
  Controller& controller_;
  ReplicaManager& replicas_;
  std::map<protocol::PartitionIndex, std::optional<KeyedLog>> led_;  // empty until it is used
  PendingCommits pending_;
};

NewTopic offsets_topic_shape(const Settings& settings);
NewTopic share_state_topic_shape(const Settings& settings);  // stage: durable-share

}  // namespace broker
