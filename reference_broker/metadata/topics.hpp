// The cluster's topics and their partitions, as the metadata log describes them.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "protocol/codes.hpp"
#include "protocol/types.hpp"
#include "protocol/uuid.hpp"

namespace broker {

class Log;
struct Topic;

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

  // Set by whoever stores records, in Topics::on_partition_added. A partition that the disk had no room for is
  // offline: it has no log, but a way to try again, which gives null if that fails too.
  mutable std::shared_ptr<Log> log;
  std::function<std::shared_ptr<Log>(const Topic&)> open_log;
};

struct Topic {
  std::string name;
  protocol::TopicId id;
  std::vector<Partition> partitions;  // in order of index, from 0

  // Null if there is no such partition.
  const Partition* partition(protocol::PartitionIndex index) const;

  // Null also if the partition is offline, and one more try does not change that.
  Log* log(protocol::PartitionIndex index) const;
};

// Why a topic, which may be null, gave no log: UNKNOWN_TOPIC_OR_PARTITION, or KAFKA_STORAGE_ERROR if it is offline.
protocol::ErrorCode missing_log_error(const Topic* topic, protocol::PartitionIndex index);

// A pointer to a topic holds until the topic is deleted, and one to a partition until its topic grows. State that
// outlives a request keeps the topic's id and the partition's index instead.
class Topics {
 public:
  // Each is null if there is no such topic or partition.
  const Topic* find(std::string_view name) const;
  const Topic* find(const protocol::TopicId& id) const;
  Log* find_log(std::string_view name, protocol::PartitionIndex index) const;
  Log* find_log(const protocol::TopicId& id, protocol::PartitionIndex index) const;

  const std::map<std::string, Topic, std::less<>>& by_name() const { return by_name_; }
  std::size_t partition_count() const { return partition_count_; }

  // Hooks hear of whole changes, never of the history that is replayed at a start: there, each topic that still
  // exists is announced as new. A topic's configs are in place by then.
  std::vector<std::function<void(const Topic&, Partition&)>> on_partition_added;
  std::vector<std::function<void(const Topic&)>> on_created_or_grown;  // after on_partition_added
  std::vector<std::function<void(const Topic&)>> on_deleted;           // `find` no longer finds it

  // Only records of the metadata log lead here. Each throws std::runtime_error if the record contradicts the others.
  void add_topic(const std::string& name, const protocol::TopicId& id);
  void put_partition(const protocol::TopicId& id, Partition partition);
  void remove_topic(const protocol::TopicId& id);

  // Calls the hooks for what has changed since the last call.
  void announce_changes();

 private:
  Topic& existing(const protocol::TopicId& id);

  std::map<std::string, Topic, std::less<>> by_name_;
  std::unordered_map<protocol::TopicId, Topic*> by_id_;
  std::size_t partition_count_ = 0;

  std::map<protocol::TopicId, std::size_t> grown_from_;  // how many partitions each had when it was last announced
  std::vector<Topic> deleted_;
};

}  // namespace broker
