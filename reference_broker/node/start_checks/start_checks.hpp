// A start looks at the log directory before it writes to it, since Kafka may have left what this broker would serve
// wrongly. Each check throws std::runtime_error with the cause and the cure, and changes no file.
#pragma once

#include "reference_broker/config/settings.hpp"
#include "reference_broker/log/recovery/stored_log.hpp"
#include "reference_broker/metadata/config/configs.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

struct Node;

// The metadata log asks for nothing that this broker would not do.
void check_metadata(const Node& node);

// stage: configs
// Nor do the configs that Kafka stored.
void check_stored_configs(const Configs& configs, const Settings& settings);

// stage: restart
// The partitions and the metadata log belong together. Kafka may keep the metadata log apart (metadata.log.dir) and
// spread partitions over several directories, and then no one of them is whole.
void check_placement(Node& node);

// stage: crash-recovery
// No log holds records of an old format, or of a transaction that did not commit.
void check_stored_logs(Node& node);
// Visits each of the topic's partitions that has segments, as it will be once it is opened.
void look_at_logs(Node& node, const Topic& topic,
                  const std::function<void(protocol::PartitionIndex, const StoredLog&)>& visit);

// stage: durable-groups
// Loading may write, so every record that could stop it has to be found before it begins.
void check_stored_groups(Node& node);
void check_share_state(Node& node);  // stage: durable-share

}  // namespace broker
