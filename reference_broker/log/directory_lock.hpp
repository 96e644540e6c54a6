// Keeps a second broker, ours or Kafka, out of a log directory. Two would each append where they think a log ends.
#pragma once

#include "reference_broker/log/file.hpp"

namespace broker {

// The kernel drops the lock when the process ends, however it ends, so there is never a stale one to clean up.
class DirectoryLock {
 public:
  // Creates the directory if need be. Throws StorageError if another process has the lock.
  explicit DirectoryLock(const std::filesystem::path& log_dir);

 private:
  Descriptor held_;
};

}  // namespace broker
