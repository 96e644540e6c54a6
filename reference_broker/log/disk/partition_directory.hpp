// A partition's directory is named after its topic. Names are used again, so partition.metadata gives the topic's id.
#pragma once

#include <filesystem>
#include <map>

#include "protocol/types.hpp"
#include "protocol/uuid.hpp"
#include "reference_broker/log/segment.hpp"

namespace broker {

// What the directory held when it was listed. One that does not exist holds nothing.
class PartitionDirectory {
 public:
  PartitionDirectory(OpenFiles& files, std::string directory);

  // The offsets in the names of the files with this suffix, in rising order.
  std::vector<protocol::Offset> offsets_of(std::string_view suffix) const;

  // Makes sure that the directory exists and is this topic's. Another topic's is renamed to "<name>.<its id>-stray".
  void claim_for(protocol::TopicId id);

  std::string path;
  std::optional<protocol::TopicId> topic_id;  // empty if partition.metadata is missing or cannot be understood
  std::vector<Segment> segments;

 private:
  std::map<std::string, std::vector<protocol::Offset>, std::less<>> offsets_by_suffix_;
};

// stage: metadata
struct PartitionName {
  std::string topic;
  protocol::PartitionIndex index = 0;
};

// stage: metadata
// Takes "orders-0" apart. Empty for a name of another form.
std::optional<PartitionName> parse_partition_name(std::string_view name);

// stage: metadata
// The names in a log directory, in order. There are none if it does not exist.
std::vector<std::string> names_in(const std::filesystem::path& log_dir);

// stage: metadata
// Whether this has a partition's name and a partition's files.
bool is_partition_directory(const std::filesystem::path& path);

// stage: restart
// Whether the name is "<partition>.<an id in hex>-<purpose>". Kafka's purposes are delete, stray and future.
bool is_set_aside_for(std::string_view name, std::string_view purpose);

// stage: delete-topics
// Renames it to "<name>.<new_id>-delete" first, so that a crash cannot leave half a log under the partition's name.
void remove_partition_directory(const std::string& directory, protocol::Uuid new_id);

}  // namespace broker
