// Files that are opened when they are used, so that a broker can have more logs than it may have open files.
#pragma once

#include "protocol/bytes.hpp"
#include "reference_broker/log/disk/directory_guard.hpp"
#include "reference_broker/log/disk/storage_error.hpp"

namespace broker {

// Keeps the files that were opened last. Opening one more closes the oldest, unless somebody still uses it.
class OpenFiles {
 public:
  // A quarter of the process's limit. As many again may be lent to replies, which leaves half for connections.
  static std::size_t default_capacity();

  explicit OpenFiles(std::size_t capacity = default_capacity()) : capacity_(capacity) {}

  // Whether a reply may keep one more file open until it has been sent.
  bool can_lend() const { return static_cast<std::size_t>(census_.use_count()) <= 2 * capacity_; }

  // stage: segments
  // Checked before a name is used, since names may no longer lead to this broker's files.
  DirectoryGuard guard;

 private:
  friend class File;

  std::size_t capacity_;
  std::vector<Descriptor> slots_;
  std::size_t next_slot_ = 0;
  std::shared_ptr<int> census_ = std::make_shared<int>();  // every open descriptor holds a copy
};

enum class IfMissing { create, fail };

// Every operation throws StorageError if it fails. The first one that writes creates the file.
class File {
 public:
  File(OpenFiles& files, std::string path) : files_(&files), path_(std::move(path)) {}
  File(File&&) noexcept = default;
  File& operator=(File&&) noexcept;
  ~File() { close(); }

  const std::string& path() const { return path_; }
  Descriptor descriptor(IfMissing if_missing = IfMissing::create) const;

  void read(Position position, std::span<std::uint8_t> into) const;
  protocol::Bytes read(Position position, std::size_t size) const;

  // Writes both pieces at the file's end with one call. If not all fits, the file is cut back to `end`.
  void append(Position end, protocol::ByteView first, protocol::ByteView second = {});

  void truncate(Position size);

  // Returns when the bytes are on the disk, not only in the kernel's cache.
  void sync() const;

  void remove();

 private:
  void close();

  OpenFiles* files_;
  std::string path_;
  mutable std::weak_ptr<const int> descriptor_;
  mutable std::size_t slot_ = 0;
};

// On macOS, fsync leaves the bytes in the drive's own cache. Emptying that is slow, and serves every file at once.
enum class DriveCache : bool { leave, empty };

// As File::sync, for an open file, and for a file or directory by its name.
void sync_descriptor(int descriptor, const std::string& path, DriveCache cache = DriveCache::empty);
void sync_path(const std::string& path, DriveCache cache = DriveCache::empty);

// Empty if there is no such file.
std::optional<Position> size_of_file(const std::string& path);
std::optional<std::string> read_small_file(const std::string& path);

enum class Survives { killed_process, power_cut };

// Writes beside the file and then renames, so that a reader finds the old content or the new, never a part.
void replace_file(const std::string& path, std::string_view content, Survives survives);

}  // namespace broker
