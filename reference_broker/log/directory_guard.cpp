// Each check is one stat of a name, compared with the file that was opened under it.
#include "reference_broker/log/directory_guard.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

namespace broker {
namespace {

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

}  // namespace

DirectoryGuard::Held::Held(std::string name) : path(std::move(name)) {
  const int number = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (number < 0) throw_storage_error("open", path);
  descriptor = Descriptor(new int(number), [](const int* closing) {
    ::close(*closing);
    delete closing;
  });
  identity = identity_of(number, path);
}

DirectoryGuard::DirectoryGuard(std::string log_dir, const MetadataLogEnd& metadata)
    : directory_(std::move(log_dir)), metadata_(metadata) {
  check();
}

void DirectoryGuard::check() const {
  check_in_place(directory_.path, directory_.identity, 0);
  if (metadata_.position == 0) return;
  const std::string& path = metadata_.segment.native();
  if (!metadata_segment_ || metadata_segment_->path != path) metadata_segment_.emplace(path);
  check_in_place(path, metadata_segment_->identity, metadata_.position);
}

std::optional<AppendResult> SegmentGuard::check(IncomingBatch& /*batch*/, protocol::Timestamp /*now*/) {
  before_change();
  return std::nullopt;
}

// One check serves every request that had arrived before it. If the file goes after that, none of their clients can
// tell it from a file that went just after the reply.
void SegmentGuard::before_change() {
  if (reads_at_check_ == reads_) return;
  check_segment();
  reads_at_check_ = reads_;
}

void SegmentGuard::check_segment() {
  const Segment& active = log_.segments().back();
  if (!identity_) identity_ = identity_of(*active.file.descriptor(IfMissing::fail), active.file.path());
  check_in_place(active.file.path(), *identity_, active.size);
}

}  // namespace broker
