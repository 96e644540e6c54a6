// Creates, sets aside and removes partitions' directories, under the names that Kafka uses.
#include "reference_broker/log/partition_directory.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/log/file.hpp"

namespace broker {
namespace {

std::optional<protocol::TopicId> topic_id_in(const std::string& metadata_file) {
  constexpr std::string_view label = "topic_id: ";
  constexpr std::size_t id_letters = 22;
  const std::string text = read_small_file(metadata_file).value_or("");
  const std::size_t at = text.find(label);
  if (at == std::string::npos) return std::nullopt;
  return protocol::Uuid::from_base64(text.substr(at + label.size(), id_letters));
}

std::string set_directory_aside(const std::filesystem::path& directory, protocol::Uuid id, std::string_view purpose) {
  constexpr std::size_t max_name_bytes = 255;
  const std::string name = directory.filename();
  const std::size_t dash = std::min(name.rfind('-'), name.size());
  const std::string ending = fmt::format("{}.{}-{}", name.substr(dash), protocol::to_hex(id.bytes), purpose);
  std::string aside =
      directory.parent_path() / (name.substr(0, std::min(dash, max_name_bytes - ending.size())) + ending);
  if (std::rename(directory.c_str(), aside.c_str()) != 0) throw_storage_error("rename", directory);
  return aside;
}

}  // namespace

void claim_partition_directory(const std::string& directory, protocol::TopicId topic_id) {
  const std::string metadata_file = directory + "/partition.metadata";
  const std::optional<protocol::TopicId> owner = topic_id_in(metadata_file);
  if (owner == topic_id) return;
  if (owner) {
    spdlog::warn("{} belongs to an earlier topic of that name: moved it to {}", directory,
                 set_directory_aside(directory, *owner, "stray"));
  }
  std::error_code error;
  std::filesystem::create_directories(directory, error);
  if (error) throw StorageError(fmt::format("cannot create {}: {}", directory, error.message()));
  replace_file(metadata_file, "version: 0\ntopic_id: " + topic_id.to_base64(), Survives::killed_process);
}

void remove_partition_directory(const std::string& directory) {
  const std::string doomed = set_directory_aside(directory, protocol::Uuid::random(), "delete");
  std::error_code error;
  std::filesystem::remove_all(doomed, error);
  if (error) spdlog::warn("cannot remove {}: {}", doomed, error.message());
}

}  // namespace broker
