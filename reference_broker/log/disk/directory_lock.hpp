// Keeps a second broker, ours or Kafka, out of a log directory. Two would each append where they think a log ends.
#pragma once

#include <filesystem>

#include "reference_broker/log/disk/storage_error.hpp"

namespace broker {

// The kernel drops the lock when the process ends, however it ends, so there is never a stale one to clean up.
class DirectoryLock {
 public:
  explicit DirectoryLock(std::filesystem::path log_dir) : log_dir_(std::move(log_dir)) {}

  // Takes the lock if its file is there, and so creates nothing. Throws StorageError if another process has it.
  void take_if_there();

  // Call it before the first write. Creates the directory and the file if need be, and takes the lock.
  void take_for_writing();

 private:
  std::string path() const { return log_dir_ / ".lock"; }
  void take();

  std::filesystem::path log_dir_;
  Descriptor held_;
};

}  // namespace broker
