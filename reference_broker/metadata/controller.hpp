// The one way in which the cluster's state changes: a change is checked, written to the metadata log, and only then
// applied. In Kafka this is a server of its own, to which brokers forward such requests.
#pragma once

#include "reference_broker/metadata/cluster.hpp"
#include "reference_broker/metadata/configs.hpp"
#include "reference_broker/metadata/metadata_change.hpp"

namespace broker {

// Why a change was not made. False if it was.
struct Refusal {
  protocol::ErrorCode code = protocol::ErrorCode::none;
  std::optional<std::string> message{};

  explicit operator bool() const { return code != protocol::ErrorCode::none; }
};

Refusal illegal_topic_name(std::string_view name);
Refusal unknown_topic_name(std::string_view name);

// A coordinator finds a key in its topic by the number of partitions, so clients may neither grow nor delete that.
Refusal check_not_internal(std::string_view name);

struct NewTopic {
  std::string name{};
  std::int32_t partitions = 1;
  ConfigValues configs{};
};

// Kafka's limit on the records of one operation, which bounds the partitions that one request can create.
constexpr std::int32_t max_partitions_per_request = 10'000;
constexpr std::size_t max_partitions_in_cluster = 100'000;

class Controller {
 public:
  // Stores a batch of record values, durably. Throws std::runtime_error, having stored none of it.
  using Append = std::function<void(const MetadataChange&)>;

  Controller(Cluster& cluster, const Configs& configs, Append append);

  // When this returns, listeners and hooks have run.
  Refusal commit(const MetadataChange& change);

  // What create_topic would refuse.
  Refusal check_topic(const NewTopic& topic) const;
  Refusal create_topic(const NewTopic& topic);

  // On a disk that ignores case, Orders would get the directories of orders.
  Refusal check_case(const std::string& name) const;

  // For a coordinator's own topic: creates it unless it exists. Null if that fails, which is logged.
  const Topic* ensure_topic(const NewTopic& topic);

  Refusal check_room_for(std::int64_t partitions) const;
  Refusal check_replicas(const std::vector<protocol::NodeId>& replicas) const;

  // Adds the records that give a topic the partitions from `first` up to `end`, all on this node.
  void add_partitions(MetadataChange& change, const protocol::TopicId& topic, protocol::PartitionIndex first,
                      protocol::PartitionIndex end) const;

 private:
  Cluster& cluster_;
  const Configs& configs_;
  Append append_;
};

}  // namespace broker
