#include "tester/launch/partition_files.hpp"

#include <fmt/core.h>

#include <set>

namespace tester {
namespace {

std::set<fs::path> files_ending_in(const fs::path& directory, const std::string& suffix) {
  std::set<fs::path> paths;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(directory, missing)) {
    if (entry.is_regular_file(missing) && entry.path().string().ends_with(suffix)) paths.insert(entry.path());
  }
  return paths;
}

std::string read_brokers_file(const fs::path& path) {
  std::error_code gone;
  if (const auto size = fs::file_size(path, gone); !gone && size > max_reply_bytes) {
    throw BrokerFault(fmt::format("{} has {} bytes, far more than was ever sent", path.string(), size));
  }
  try {
    return read_file(path);
  } catch (const RigError& error) {
    throw BrokerFault(error.what());
  }
}

}  // namespace

PartitionFiles read_partition_files(const fs::path& directory, const std::vector<std::string>& suffixes) {
  const std::set<fs::path> segments = files_ending_in(directory, ".log");
  PartitionFiles files;
  for (const std::string& suffix : suffixes) {
    for (const fs::path& path : files_ending_in(directory, suffix)) {
      if (suffix.ends_with("index") && !segments.empty() && path.stem() == segments.rbegin()->stem()) continue;
      files[path.filename()] = protocol::copy_of(protocol::as_bytes(read_brokers_file(path)));
    }
  }
  return files;
}

void damage_partition_file(const fs::path& directory, const Step& step) {
  const std::set<fs::path> paths = files_ending_in(directory, step.suffixes[0]);
  if (step.damage.value("remove", false)) {
    for (const fs::path& path : paths) fs::remove(path);
    return;
  }
  if (paths.empty()) throw BrokerFault(fmt::format("{} has no {} file", directory.string(), step.suffixes[0]));
  const fs::path& path = *paths.rbegin();
  std::string content = read_brokers_file(path);
  const auto position_of = [&](std::int64_t position) {
    const std::int64_t from_start = position < 0 ? std::ssize(content) + position : position;
    if (from_start >= 0 && from_start < std::ssize(content)) return static_cast<std::size_t>(from_start);
    throw BrokerFault(fmt::format("{} has only {} bytes; Kafka's has more", path.string(), content.size()));
  };
  if (step.damage.contains("cut")) content.resize(position_of(-step.damage["cut"].get<std::int64_t>()));
  if (step.damage.contains("flip")) content[position_of(step.damage["flip"])] ^= '\xff';
  if (step.damage.contains("append")) {
    const auto bytes = protocol::from_hex(plain_text(step.damage["append"]));
    if (!bytes) throw RigError(fmt::format("step {}: \"append\" needs pairs of hex digits", step.number));
    content += protocol::as_text(*bytes);
  }
  write_file(path, content);
}

}  // namespace tester
