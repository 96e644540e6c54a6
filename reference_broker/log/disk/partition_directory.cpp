// Lists, creates, sets aside and removes partitions' directories, under the names that Kafka uses.
#include "reference_broker/log/disk/partition_directory.hpp"

#include <dirent.h>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "protocol/number.hpp"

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

std::optional<protocol::TopicId> read_topic_id(const std::string& directory) {
  constexpr std::string_view label = "topic_id: ";
  constexpr std::size_t id_letters = 22;
  const std::string text = read_small_file(directory + "/partition.metadata").value_or("");
  const std::size_t at = text.find(label);
  if (at == std::string::npos) return std::nullopt;
  return protocol::Uuid::from_base64(text.substr(at + label.size(), id_letters));
}

}  // namespace

PartitionDirectory::PartitionDirectory(OpenFiles& files, std::string directory) : path(std::move(directory)) {
  constexpr std::size_t digits = 20;
  const auto close_listing = [](DIR* open) { ::closedir(open); };
  const std::unique_ptr<DIR, decltype(close_listing)> listing(::opendir(path.c_str()), close_listing);
  if (!listing && (errno == ENOENT || errno == ENOTDIR)) return;
  if (!listing) throw_storage_error("list", path);
  while (const dirent* entry = ::readdir(listing.get())) {
    const std::string_view name = entry->d_name;
    const auto offset = protocol::parse_number<protocol::Offset>(name.substr(0, digits));
    if (name.size() > digits && offset >= 0) offsets_by_suffix_[std::string(name.substr(digits))].push_back(*offset);
  }
  for (auto& [suffix, offsets] : offsets_by_suffix_) std::ranges::sort(offsets);

  topic_id = read_topic_id(path);
  for (const protocol::Offset base_offset : offsets_of(".log")) {
    const std::string file = offset_file(path, base_offset, ".log");
    segments.push_back({base_offset, File(files, file), size_of_file(file).value_or(0)});
  }
}

std::vector<protocol::Offset> PartitionDirectory::offsets_of(std::string_view suffix) const {
  const auto found = offsets_by_suffix_.find(suffix);
  return found == offsets_by_suffix_.end() ? std::vector<protocol::Offset>() : found->second;
}

void PartitionDirectory::claim_for(protocol::TopicId id) {
  if (topic_id == id) return;
  if (topic_id) {
    spdlog::warn("{} belongs to an earlier topic of that name: moved it to {}", path,
                 set_directory_aside(path, *topic_id, "stray"));
    segments.clear();
    offsets_by_suffix_.clear();
  }
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw StorageError(fmt::format("cannot create {}: {}", path, error.message()));
  replace_file(path + "/partition.metadata", "version: 0\ntopic_id: " + id.to_base64(), Survives::killed_process);
  topic_id = id;
}

// stage: metadata
std::optional<PartitionName> parse_partition_name(std::string_view name) {
  const std::size_t dash = name.rfind('-');
  if (dash == 0 || dash == std::string_view::npos) return std::nullopt;
  const auto index = protocol::parse_number<protocol::PartitionIndex>(name.substr(dash + 1));
  return index ? std::optional(PartitionName{std::string(name.substr(0, dash)), *index}) : std::nullopt;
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
  if (!parse_partition_name(path.filename().string())) return false;
  OpenFiles files(1);
  const PartitionDirectory directory(files, path);
  return directory.topic_id || !directory.segments.empty();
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

// stage: delete-topics
void remove_partition_directory(const std::string& directory, protocol::Uuid new_id) {
  const std::string doomed = set_directory_aside(directory, new_id, "delete");
  std::error_code error;
  std::filesystem::remove_all(doomed, error);
  if (error) spdlog::warn("cannot remove {}: {}", doomed, error.message());
}

}  // namespace broker
