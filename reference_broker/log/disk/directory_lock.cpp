// It is an fcntl lock on ".lock", since that is the kind that Java takes: one made with flock would not stop Kafka.
#include "reference_broker/log/disk/directory_lock.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include "reference_broker/log/disk/file.hpp"

namespace broker {

void DirectoryLock::take_if_there() {
  if (std::filesystem::exists(path())) take();
}

void DirectoryLock::take_for_writing() {
  if (held_) return;
  std::error_code error;
  std::filesystem::create_directories(log_dir_, error);
  if (error)
    throw StorageError(fmt::format("cannot create the log directory {}: {}", log_dir_.string(), error.message()));
  const bool appeared = std::filesystem::exists(path());
  take();
  if (appeared)
    throw StorageError(fmt::format("another broker used {} as it was read: start again", log_dir_.string()));
}

void DirectoryLock::take() {
  OpenFiles one(1);
  held_ = File(one, path()).descriptor();
  struct flock lock {};
  lock.l_type = F_WRLCK;
  lock.l_whence = SEEK_SET;
  if (::fcntl(*held_, F_SETLK, &lock) == 0) return;
  if (errno != EACCES && errno != EAGAIN) throw_storage_error("lock", path());
  ::fcntl(*held_, F_GETLK, &lock);
  throw StorageError(fmt::format("another broker (process {}) is using {}: stop it, or give this one other log.dirs",
                                 lock.l_pid, log_dir_.string()));
}

}  // namespace broker
