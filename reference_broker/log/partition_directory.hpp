// A partition's directory is named after its topic. Names are used again, so partition.metadata gives the topic's id.
#pragma once

#include <string>

#include "protocol/uuid.hpp"

namespace broker {

// Makes sure that the directory exists and is this topic's. Another topic's is renamed to "<name>.<its id>-stray".
void claim_partition_directory(const std::string& directory, protocol::TopicId topic_id);

// Renames it to "<name>.<a new id>-delete" first, so that a crash cannot leave half a log under the partition's name.
void remove_partition_directory(const std::string& directory);

}  // namespace broker
