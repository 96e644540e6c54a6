// A file of pairs, in rising order of their keys. It is searched where it lies, so memory does not grow with it.
#pragma once

#include "reference_broker/log/disk/file.hpp"

namespace broker {

class IndexFile {
 public:
  // A key has 4 or 8 bytes on disk, and a value 4.
  struct Entry {
    std::int64_t key;
    std::int32_t value;
  };

  IndexFile(OpenFiles& files, std::string path, std::size_t key_bytes);

  // The file is there, holds whole entries, and does not end in the zeros with which Kafka pads an open index.
  bool is_sound() const { return sound_; }

  std::size_t entry_bytes() const { return key_bytes_ + sizeof(Entry::value); }
  std::size_t count() const { return stored_count_ + pending_.size(); }
  const std::optional<Entry>& last() const { return last_; }

  // The last entry whose key is at most `key`.
  std::optional<Entry> floor(std::int64_t key) const;

  // New entries wait in memory, where readers near the log's end find them. They can be rebuilt if they are lost.
  void add(Entry entry);
  std::size_t pending_count() const { return pending_.size(); }
  void write_pending();

  // Leaves an empty index without a file.
  void remove();

 private:
  static constexpr std::size_t block_entries = 64;

  std::vector<Entry> read(std::size_t first, std::size_t count) const;
  void read_block_around(std::int64_t key) const;

  File file_;
  std::size_t key_bytes_;
  bool sound_ = false;
  std::size_t stored_count_ = 0;
  std::vector<Entry> pending_;
  std::optional<Entry> last_;

  // The stored entries around the last key that was looked up. A reader moves on in small steps, so it mostly finds its
  // next one here too.
  mutable std::vector<Entry> block_;
};

}  // namespace broker
