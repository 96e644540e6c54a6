// The system calls behind File.
#include "reference_broker/log/disk/file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <system_error>

#include "reference_broker/common/stage.hpp"

namespace broker {

void throw_storage_error(std::string_view action, const std::string& path) {
  throw StorageError(fmt::format("cannot {} {}: {}", action, path, std::generic_category().message(errno)));
}

std::size_t OpenFiles::default_capacity() {
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  return std::clamp<rlim_t>(limit.rlim_cur / 4, 4, 16'384);
}

File& File::operator=(File&& other) noexcept {
  close();
  files_ = other.files_;
  path_ = std::move(other.path_);
  descriptor_ = std::move(other.descriptor_);
  slot_ = other.slot_;
  return *this;
}

Descriptor File::descriptor(IfMissing if_missing) const {
  if (Descriptor open = descriptor_.lock()) return open;
  if (has(Stage::segments)) files_->guard.check();
  slot_ = files_->next_slot_++ % files_->capacity_;
  if (slot_ == files_->slots_.size()) files_->slots_.emplace_back();
  Descriptor& slot = files_->slots_[slot_];
  slot.reset();
  const int number = ::open(path_.c_str(), O_RDWR | O_CLOEXEC | (if_missing == IfMissing::create ? O_CREAT : 0), 0644);
  if (number < 0) throw_storage_error("open", path_);
  slot = Descriptor(new int(number), [census = files_->census_](const int* closing) mutable {
    ::close(*closing);
    delete closing;
    census.reset();
  });
  descriptor_ = slot;
  return slot;
}

void File::close() {
  const Descriptor open = descriptor_.lock();
  if (open && files_->slots_[slot_] == open) files_->slots_[slot_].reset();
  descriptor_.reset();
}

void File::read(Position position, std::span<std::uint8_t> into) const {
  while (!into.empty()) {
    const ssize_t count = ::pread(*descriptor(IfMissing::fail), into.data(), into.size(), static_cast<off_t>(position));
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) throw_storage_error("read", path_);
    if (count == 0) throw StorageError(fmt::format("{} ends at byte {}: something else has cut it", path_, position));
    into = into.subspan(static_cast<std::size_t>(count));
    position += static_cast<Position>(count);
  }
}

protocol::Bytes File::read(Position position, std::size_t size) const {
  protocol::Bytes bytes(size);
  read(position, bytes);
  return bytes;
}

void File::append(Position end, protocol::ByteView first, protocol::ByteView second) {
  const Descriptor open = descriptor();
  // A short write gives no reason. Writing the rest either finishes the job or fails with one.
  for (Position position = end; !first.empty() || !second.empty();) {
    const std::array<iovec, 2> pieces{{{const_cast<std::uint8_t*>(first.data()), first.size()},
                                       {const_cast<std::uint8_t*>(second.data()), second.size()}}};
    const ssize_t count = ::pwritev(*open, pieces.data(), pieces.size(), static_cast<off_t>(position));
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) {
      const int cause = errno;
      truncate(end);
      errno = cause;
      throw_storage_error("write to", path_);
    }
    const auto written = static_cast<std::size_t>(count);
    const std::size_t of_first = std::min(written, first.size());
    first = first.subspan(of_first);
    second = second.subspan(written - of_first);
    position += written;
  }
}

void File::truncate(Position size) {
  if (::ftruncate(*descriptor(), static_cast<off_t>(size)) != 0) throw_storage_error("truncate", path_);
}

void File::sync() const { sync_descriptor(*descriptor(IfMissing::fail), path_); }

void File::remove() {
  if (has(Stage::segments)) files_->guard.check();
  close();
  if (::unlink(path_.c_str()) != 0 && errno != ENOENT) throw_storage_error("remove", path_);
}

void sync_descriptor(int descriptor, const std::string& path, [[maybe_unused]] DriveCache cache) {
#ifdef F_FULLFSYNC
  if (cache == DriveCache::empty && ::fcntl(descriptor, F_FULLFSYNC) == 0) return;
#endif
  if (::fsync(descriptor) != 0) throw_storage_error("flush", path);
}

void sync_path(const std::string& path, DriveCache cache) {
  const int number = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (number < 0) throw_storage_error("open", path);
  const Descriptor closer(&number, [](const int* closing) { ::close(*closing); });
  sync_descriptor(number, path, cache);
}

std::optional<Position> size_of_file(const std::string& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) == 0) return static_cast<Position>(status.st_size);
  if (errno != ENOENT) throw_storage_error("look at", path);
  return std::nullopt;
}

std::optional<std::string> read_small_file(const std::string& path) {
  const std::optional<Position> size = size_of_file(path);
  if (!size) return std::nullopt;
  OpenFiles one(1);
  return std::string(protocol::as_text(File(one, path).read(0, *size)));
}

void replace_file(const std::string& path, std::string_view content, Survives survives) {
  OpenFiles one(1);
  File draft(one, path + ".tmp");
  draft.remove();
  draft.descriptor();
  draft.append(0, protocol::as_bytes(content));
  if (survives == Survives::power_cut) draft.sync();
  if (::rename(draft.path().c_str(), path.c_str()) != 0) throw_storage_error("replace", path);
  if (survives == Survives::power_cut) sync_path(std::filesystem::absolute(path).parent_path());
}

}  // namespace broker
