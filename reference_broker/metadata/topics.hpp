// The cluster's topics and their partitions, as the metadata log describes them.
#pragma once

#include <map>
#include <unordered_map>

#include "protocol/types.hpp"
#include "protocol/uuid.hpp"

namespace broker {

constexpr std::string_view metadata_topic = "__cluster_metadata";
constexpr std::string_view offsets_topic = "__consumer_offsets";
constexpr std::string_view share_state_topic = "__share_group_state";
constexpr std::string_view transaction_state_topic = "__transaction_state";

// Whether coordinators keep their state in this topic. Clients may read such a topic, but not produce to it.
constexpr bool is_internal_topic(std::string_view name) {
  return name == offsets_topic || name == share_state_topic || name == transaction_state_topic;
}

// A topic's name becomes the name of a directory, so this is also what keeps "../x" off the disk.
bool is_legal_topic_name(std::string_view name);

struct Partition {
  protocol::PartitionIndex index = 0;
  protocol::NodeId leader = -1;
  std::int32_t leader_epoch = 0;
  std::vector<protocol::NodeId> replicas;
  std::vector<protocol::NodeId> in_sync_replicas;

  // stage: restart
  protocol::Uuid directory;  // that Kafka put it in. Zero says nothing.
};

struct Topic {
  std::string name;
  protocol::TopicId id;
  std::vector<Partition> partitions;  // in order of index, from 0

  // Null if there is no such partition.
  const Partition* partition(protocol::PartitionIndex index) const;
};

// A pointer to a topic holds until the topic is deleted, and one to a partition until its topic grows. State that
// outlives a request keeps the topic's id and the partition's index instead.
class Topics {
 public:
  // Each is null if there is no such topic.
  const Topic* find(std::string_view name) const;
  const Topic* find(const protocol::TopicId& id) const;

  const std::map<std::string, Topic, std::less<>>& by_name() const { return by_name_; }
  std::size_t partition_count() const { return partition_count_; }

  // Only records of the metadata log lead here. Each throws std::runtime_error if the record contradicts the others.
  void add_topic(const std::string& name, const protocol::TopicId& id);
  void put_partition(const protocol::TopicId& id, Partition partition);
  Topic remove_topic(const protocol::TopicId& id);  // stage: real-metadata-log

 private:
  Topic& existing(const protocol::TopicId& id);

  std::map<std::string, Topic, std::less<>> by_name_;
  std::unordered_map<protocol::TopicId, Topic*> by_id_;
  std::size_t partition_count_ = 0;
};

}  // namespace broker
