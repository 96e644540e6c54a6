// Notices that a broker's files have been taken from under it. Writes to an open file go on succeeding after it is
// removed or renamed, and a name may come to mean another broker's file, so neither can be trusted unchecked.
#pragma once

#include <sys/types.h>

#include <optional>
#include <utility>

#include "reference_broker/log/disk/storage_error.hpp"

namespace broker {

// What tells a file from another that has taken its name.
using FileIdentity = std::pair<dev_t, ino_t>;

// Both throw StorageError: the second unless the name still leads to that file, and the file has what was written.
FileIdentity identity_of(int descriptor, const std::string& path);
void check_in_place(const std::string& path, const FileIdentity& identity, Position written_bytes);

// Guards the log directory and its metadata log. Each log checks its own active segment.
class DirectoryGuard {
 public:
  // Takes the directory as it is now. Until then, every check passes.
  void begin(std::string log_dir);
  void note_metadata_end(const std::string& segment, Position size);

  // Throws StorageError.
  void check();

  // Counts the reads from all clients. While it stays the same, no new request has arrived.
  void note_arrival() { ++arrivals_; }
  std::uint64_t arrivals() const { return arrivals_; }

 private:
  // It is kept open, or a new file could be given its number.
  struct Held {
    explicit Held(std::string name);
    std::string path;
    Descriptor descriptor;
    FileIdentity identity;
  };

  std::optional<Held> directory_;
  std::optional<Held> metadata_segment_;
  std::string metadata_path_;
  Position metadata_size_ = 0;
  std::uint64_t arrivals_ = 0;
};

}  // namespace broker
