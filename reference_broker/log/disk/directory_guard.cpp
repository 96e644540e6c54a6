// Each check is one stat of a name, compared with the file that was opened under it.
#include "reference_broker/log/disk/directory_guard.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

namespace broker {
FileIdentity identity_of(int descriptor, const std::string& path) {
  struct stat status {};
  if (::fstat(descriptor, &status) != 0) throw_storage_error("look at", path);
  return {status.st_dev, status.st_ino};
}

void check_in_place(const std::string& path, const FileIdentity& identity, Position written_bytes) {
  struct stat status {};
  const bool exists = ::stat(path.c_str(), &status) == 0;
  if (!exists && errno != ENOENT) throw_storage_error("look at", path);
  const bool is_same = exists && identity == FileIdentity{status.st_dev, status.st_ino};
  if (is_same && std::cmp_greater_equal(status.st_size, written_bytes)) return;
  throw StorageError(fmt::format("something else has {} {}: put it back, or restart the broker",
                                 is_same ? "cut" : (exists ? "replaced" : "removed or renamed"), path));
}

DirectoryGuard::Held::Held(std::string name) : path(std::move(name)) {
  const int number = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (number < 0) throw_storage_error("open", path);
  descriptor = Descriptor(new int(number), [](const int* closing) {
    ::close(*closing);
    delete closing;
  });
  identity = identity_of(number, path);
}

void DirectoryGuard::begin(std::string log_dir) {
  directory_.emplace(std::move(log_dir));
  check();
}

void DirectoryGuard::note_metadata_end(const std::string& segment, Position size) {
  metadata_path_ = segment;
  metadata_size_ = size;
}

void DirectoryGuard::check() {
  if (!directory_) return;
  check_in_place(directory_->path, directory_->identity, 0);
  if (metadata_size_ == 0) return;
  if (!metadata_segment_ || metadata_segment_->path != metadata_path_) metadata_segment_.emplace(metadata_path_);
  check_in_place(metadata_path_, metadata_segment_->identity, metadata_size_);
}

}  // namespace broker
