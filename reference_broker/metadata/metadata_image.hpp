// The state that the records of the metadata log add up to. It changes only by `replay`, whether a record is read at
// a start or has just been written, so what a restart rebuilds is what there was before.
#pragma once

#include <utility>

#include "reference_broker/metadata/config/configs.hpp"
#include "reference_broker/metadata/partition_id.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

// What some records have changed. The rest of the node hears of whole changes, never of a start's history: there, each
// partition that still exists is new.
struct MetadataDelta {
  PartitionIds changed_partitions;                                   // new, or with another leader
  std::vector<Topic> deleted_topics;                                 // stage: real-metadata-log
  std::set<std::pair<ConfigResource, std::string>> changed_configs;  // stage: create-topics
};

struct MetadataImage {
  // Takes a record's value, and adds what it changes to `delta`. Types that are of no use here are passed over.
  // Throws std::runtime_error if the record is malformed or contradicts earlier ones.
  void replay(protocol::ByteView value, MetadataDelta& delta);

  Configs configs;  // stage: create-topics
  Topics topics{};
  std::int64_t next_producer_id = 0;  // stage: idempotence

  // stage: real-metadata-log
  std::map<std::string, std::int16_t, std::less<>> features{};  // such as share.version
  // These are kept only for the checks of a start.
  std::set<protocol::Uuid> acls{};
  std::int8_t zookeeper_migration = 0;

  // stage: restart
  std::set<protocol::TopicId> deleted_topic_ids{};
  std::map<protocol::NodeId, std::vector<protocol::Uuid>> directories_of_brokers{};
};

}  // namespace broker
