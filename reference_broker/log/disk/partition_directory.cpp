// Creates, sets aside and removes partitions' directories, under the names that Kafka uses.
#include "reference_broker/log/disk/partition_directory.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "protocol/number.hpp"
#include "reference_broker/log/segment.hpp"

namespace broker {
namespace {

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

// stage: metadata
std::optional<PartitionName> parse_partition_name(std::string_view name) {
  const std::size_t dash = name.rfind('-');
  if (dash == 0 || dash == std::string_view::npos) return std::nullopt;
  const auto index = protocol::parse_number<protocol::PartitionIndex>(name.substr(dash + 1));
  return index ? std::optional(PartitionName{std::string(name.substr(0, dash)), *index}) : std::nullopt;
}

std::optional<protocol::TopicId> topic_id_of_directory(const std::string& directory) {
  constexpr std::string_view label = "topic_id: ";
  constexpr std::size_t id_letters = 22;
  const std::string text = read_small_file(directory + "/partition.metadata").value_or("");
  const std::size_t at = text.find(label);
  if (at == std::string::npos) return std::nullopt;
  return protocol::Uuid::from_base64(text.substr(at + label.size(), id_letters));
}

// stage: metadata
std::vector<std::string> names_in(const std::filesystem::path& log_dir) {
  std::vector<std::string> names;
  if (!std::filesystem::is_directory(log_dir)) return names;
  for (const auto& entry : std::filesystem::directory_iterator(log_dir)) names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

// stage: metadata
bool is_partition_directory(const std::filesystem::path& path) {
  return parse_partition_name(path.filename().string()) && std::filesystem::is_directory(path) &&
         (topic_id_of_directory(path) || !offsets_of_files(path, ".log").empty());
}

// stage: restart
bool is_set_aside_for(std::string_view name, std::string_view purpose) {
  constexpr std::size_t id_digits = 32;
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos || !parse_partition_name(name.substr(0, dot))) return false;
  const std::string_view ending = name.substr(dot + 1);
  return ending.find_first_not_of("0123456789abcdef") == id_digits &&
         ending.substr(id_digits) == fmt::format("-{}", purpose);
}

void claim_partition_directory(const std::string& directory, protocol::TopicId topic_id) {
  const std::optional<protocol::TopicId> owner = topic_id_of_directory(directory);
  if (owner == topic_id) return;
  if (owner) {
    spdlog::warn("{} belongs to an earlier topic of that name: moved it to {}", directory,
                 set_directory_aside(directory, *owner, "stray"));
  }
  std::error_code error;
  std::filesystem::create_directories(directory, error);
  if (error) throw StorageError(fmt::format("cannot create {}: {}", directory, error.message()));
  replace_file(directory + "/partition.metadata", "version: 0\ntopic_id: " + topic_id.to_base64(),
               Survives::killed_process);
}

// stage: delete-topics
void remove_partition_directory(const std::string& directory, protocol::Uuid new_id) {
  const std::string doomed = set_directory_aside(directory, new_id, "delete");
  std::error_code error;
  std::filesystem::remove_all(doomed, error);
  if (error) spdlog::warn("cannot remove {}: {}", doomed, error.message());
}

}  // namespace broker
