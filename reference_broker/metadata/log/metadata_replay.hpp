// Reads __cluster_metadata as Kafka leaves it: the newest snapshot, then the segments that follow it.
#pragma once

#include <filesystem>

#include "reference_broker/metadata/metadata_image.hpp"

namespace broker {

// Where a replay stopped, which is where the next batch belongs.
struct MetadataLogEnd {
  std::filesystem::path segment;  // need not exist yet
  std::uint64_t position = 0;     // what follows in that file is a batch that a crash cut short
  protocol::Offset offset = 0;
  std::int32_t epoch = 1;  // of the controller that wrote last; epochs in a log never fall
  bool in_transaction = false;
  std::vector<protocol::NodeId> voters;  // the controllers, as the last control record that names them has it
};

// Where `kafka-storage.sh format` put the records that are to begin the log: bootstrap.checkpoint in older versions,
// and now the first snapshot. Empty if there is neither that file nor any snapshot.
std::optional<std::filesystem::path> bootstrap_file_of(const std::filesystem::path& log_dir);
std::vector<protocol::Bytes> bootstrap_records_in(const std::filesystem::path& file);

// Changes no file. Throws std::runtime_error if records are missing or damaged anywhere but at the very end.
MetadataLogEnd replay_metadata_log(const std::filesystem::path& metadata_dir, MetadataImage& image,
                                   MetadataDelta& delta);

}  // namespace broker
