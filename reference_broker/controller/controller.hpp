// The one way in which the cluster's state changes: a change is checked, written to the metadata log, and only then
// applied. In Kafka this is a server of its own, to which brokers forward such requests.
#pragma once

#include "reference_broker/log/disk/directory_guard.hpp"
#include "reference_broker/metadata/identity.hpp"
#include "reference_broker/metadata/log/metadata_change.hpp"
#include "reference_broker/metadata/log/metadata_replay.hpp"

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

// For a topic whose creator leaves it to the broker.
struct TopicDefaults {
  explicit TopicDefaults(const Settings& settings);

  std::int32_t partitions;
  std::int16_t replicas;
  bool auto_create;
};

class Controller {
 public:
  // Tells the rest of the node what has changed.
  using Publisher = std::function<void(const MetadataDelta& delta)>;

  // What it works on. All of it is the node's.
  struct Parts {
    const Identity& identity;
    MetadataImage& metadata;
    MetadataLogEnd& log_end;
    const Clock& clock;
    Random& random;
    DirectoryGuard& guard;  // stage: segments
    Publisher publish;
  };

  Controller(const Settings& settings, Parts parts) : defaults(settings), node_(std::move(parts)) {}

  const TopicDefaults defaults;

  // When this returns, the change is on the disk, and the node has acted on it.
  Refusal commit(const MetadataChange& change);

  // Kafka reads the log only if it begins by saying which records may follow, and if it can learn who votes on it.
  // Writes whichever of the two is missing.
  void bootstrap();

  // What create_topic would refuse: for its name alone, or for any reason.
  Refusal check_name(const std::string& name) const;
  Refusal check_topic(const NewTopic& topic) const;
  Refusal create_topic(const NewTopic& topic);

  // For a topic that check_topic has passed. Those created since may have taken its room or its directories.
  Refusal create_checked_topic(const NewTopic& topic);

  // On a disk that ignores case, Orders would get the directories of orders.
  Refusal check_case(const std::string& name) const;

  // For a coordinator's own topic: creates it unless it exists. Null if that fails, which is logged.
  const Topic* ensure_topic(const NewTopic& topic);

  Refusal check_room_for(std::int64_t partitions) const;
  static Refusal check_request_limit(std::int64_t partitions);
  Refusal check_replicas(const std::vector<protocol::NodeId>& replicas) const;

  // Adds the records that give a topic the partitions from `first` up to `end`, all on this node.
  void add_partitions(MetadataChange& change, const protocol::TopicId& topic, protocol::PartitionIndex first,
                      protocol::PartitionIndex end) const;

 private:
  Parts node_;
};

}  // namespace broker
