// Each fsync waits for the disk, so thousands of partitions would take minutes. Linux can flush a whole file system
// with one wait. That takes other programs' files along, and so pays only for many.
#include "reference_broker/log/disk/flush_files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "reference_broker/log/disk/file.hpp"

namespace broker {
namespace {

bool flush_file_system([[maybe_unused]] const std::string& directory) {
#ifdef __linux__
  const int descriptor = ::open(directory.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool flushed = ::syncfs(descriptor) == 0;
  ::close(descriptor);
  return flushed;
#else
  return false;
#endif
}

}  // namespace

void flush_files(const std::string& log_dir, const std::vector<std::string>& paths) {
  constexpr std::size_t many = 1000;
  if (paths.size() >= many && flush_file_system(log_dir)) return;
  for (const std::string& path : paths) {
    try {
      sync_path(path, DriveCache::leave);
    } catch (const StorageError&) {
      if (size_of_file(path)) throw;
    }
  }
#ifdef F_FULLFSYNC
  if (!paths.empty()) sync_path(log_dir, DriveCache::empty);
#endif
}

}  // namespace broker
