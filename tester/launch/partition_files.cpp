// No link is followed here. When grading, the tester can reach what the broker cannot, such as the fixtures and the
// reports, and a link would have it read or damage those on the broker's behalf.
#include "tester/launch/partition_files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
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

[[noreturn]] void refuse_brokers_file(const fs::path& path) {
  const std::string cause = std::strerror(errno);
  std::error_code gone;
  throw BrokerFault(fs::is_symlink(path, gone)
                        ? fmt::format("{} is a symbolic link, which the tester does not follow", path.string())
                        : fmt::format("cannot open {}: {}", path.string(), cause));
}

Descriptor open_brokers_directory(const fs::path& path) {
  Descriptor directory(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  if (!directory.is_open()) refuse_brokers_file(path);
  return directory;
}

// It is looked at only once it is open, since a running broker could swap it between a look and the opening.
Descriptor open_brokers_file(const fs::path& path, int flags) {
  const Descriptor directory = open_brokers_directory(path.parent_path());
  Descriptor file(::openat(directory.get(), path.filename().c_str(), flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  struct stat status {};
  if (!file.is_open() || ::fstat(file.get(), &status) != 0) refuse_brokers_file(path);
  if (!S_ISREG(status.st_mode)) throw BrokerFault(fmt::format("{} is not a regular file", path.string()));
  if (status.st_size > max_reply_bytes)
    throw BrokerFault(fmt::format("{} has {} bytes, far more than was ever sent", path.string(), status.st_size));
  return file;
}

std::string read_brokers_file(const fs::path& path) {
  try {
    return read_file(open_brokers_file(path, O_RDONLY), path);
  } catch (const RigError& error) {
    throw BrokerFault(error.what());  // the file is the broker's, and other submissions must still be graded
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

void damage_partition_file(const fs::path& directory, const DamageStep& step) {
  const std::set<fs::path> paths = files_ending_in(directory, step.files.suffixes[0]);
  if (step.how.value("remove", false)) {
    for (const fs::path& path : paths) ::unlinkat(open_brokers_directory(directory).get(), path.filename().c_str(), 0);
    return;
  }
  if (paths.empty()) throw BrokerFault(fmt::format("{} has no {} file", directory.string(), step.files.suffixes[0]));
  const fs::path& path = *paths.rbegin();
  std::string content = read_brokers_file(path);
  const auto position_of = [&](std::int64_t position) {
    const std::int64_t from_start = position < 0 ? std::ssize(content) + position : position;
    if (from_start >= 0 && from_start < std::ssize(content)) return static_cast<std::size_t>(from_start);
    throw BrokerFault(
        fmt::format("{} has only {} bytes; Kafka's has more. What you have acknowledged must be in the file: flush the "
                    "file before you reply",
                    path.string(), content.size()));
  };
  if (step.how.contains("cut")) content.resize(position_of(-step.how["cut"].get<std::int64_t>()));
  if (step.how.contains("flip")) content[position_of(step.how["flip"])] ^= '\xff';
  if (step.how.contains("append"))
    content += protocol::as_text(protocol::from_hex(plain_text(step.how["append"])).value());
  write_file(open_brokers_file(path, O_WRONLY | O_TRUNC), path, content);
}

}  // namespace tester
