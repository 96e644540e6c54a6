// Entries have one size, so the nth is at a known place and a binary search needs no more than that.
#include "reference_broker/log/index/index_file.hpp"

#include <algorithm>

#include "protocol/writer.hpp"

namespace broker {

IndexFile::IndexFile(OpenFiles& files, std::string path, std::size_t key_bytes)
    : file_(files, std::move(path)), key_bytes_(key_bytes) {
  const std::optional<Position> size = size_of_file(file_.path());
  if (!size || *size % entry_bytes() != 0) return;
  stored_count_ = *size / entry_bytes();
  if (stored_count_ > 0) last_ = read(stored_count_ - 1, 1).front();
  sound_ = stored_count_ <= 1 || read(0, 1).front().key < last_->key;
}

std::vector<IndexFile::Entry> IndexFile::read(std::size_t first, std::size_t count) const {
  const protocol::Bytes bytes = file_.read(first * entry_bytes(), count * entry_bytes());
  protocol::Reader in(bytes);
  std::vector<Entry> entries(count);
  for (Entry& entry : entries) {
    entry = {key_bytes_ == 8 ? in.integer<std::int64_t>() : in.integer<std::int32_t>(), in.integer<std::int32_t>()};
  }
  return entries;
}

std::optional<IndexFile::Entry> IndexFile::floor(std::int64_t key) const {
  if (!last_ || last_->key <= key) return last_;
  const bool is_pending = !pending_.empty() && pending_.front().key <= key;
  if (!is_pending && (block_.empty() || key < block_.front().key || key >= block_.back().key)) read_block_around(key);
  const std::vector<Entry>& entries = is_pending ? pending_ : block_;
  const auto after = std::ranges::upper_bound(entries, key, {}, &Entry::key);
  return after == entries.begin() ? std::nullopt : std::optional(*std::prev(after));
}

// Halves the file until a block is left. The entry at `high` is past the key, and shows where the block stops serving.
void IndexFile::read_block_around(std::int64_t key) const {
  std::size_t low = 0;
  std::size_t high = stored_count_;
  while (high - low > block_entries) {
    const std::size_t middle = low + (high - low) / 2;
    (read(middle, 1).front().key <= key ? low : high) = middle;
  }
  block_ = read(low, std::min(high + 1, stored_count_) - low);
}

void IndexFile::add(Entry entry) {
  pending_.push_back(entry);
  last_ = entry;
}

void IndexFile::write_pending() {
  if (pending_.empty() && sound_) return;
  protocol::Writer out;
  for (const Entry& entry : pending_) {
    key_bytes_ == 8 ? out.integer(entry.key) : out.integer(static_cast<std::int32_t>(entry.key));
    out.integer(entry.value);
  }
  file_.append(stored_count_ * entry_bytes(), out.bytes);
  stored_count_ += pending_.size();
  pending_ = std::vector<Entry>();
  sound_ = true;
}

void IndexFile::remove() {
  file_.remove();
  sound_ = false;
  stored_count_ = 0;
  pending_.clear();
  block_.clear();
  last_.reset();
}

}  // namespace broker
