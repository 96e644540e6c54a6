// Entries have one size, so the nth is at a known place and a binary search needs no more than that.
#include "reference_broker/log/index_file.hpp"

#include "protocol/writer.hpp"

namespace broker {

IndexFile::IndexFile(OpenFiles& files, std::string path, std::size_t key_bytes)
    : file_(files, std::move(path)), key_bytes_(key_bytes) {
  const std::optional<Position> size = size_of_file(file_.path());
  if (!size || *size % entry_bytes() != 0) return;
  stored_count_ = *size / entry_bytes();
  if (stored_count_ > 0) last_ = at(stored_count_ - 1);
  sound_ = stored_count_ <= 1 || at(0).key < last_->key;
}

IndexFile::Entry IndexFile::at(std::size_t index) const {
  if (index >= stored_count_) return pending_[index - stored_count_];
  std::array<std::uint8_t, 12> bytes{};
  file_.read(index * entry_bytes(), std::span(bytes).first(entry_bytes()));
  protocol::Reader in(bytes);
  return {key_bytes_ == 8 ? in.integer<std::int64_t>() : in.integer<std::int32_t>(), in.integer<std::int32_t>()};
}

std::optional<IndexFile::Entry> IndexFile::floor(std::int64_t key) const {
  if (!last_ || last_->key <= key) return last_;
  std::optional<Entry> best;
  std::size_t low = !pending_.empty() && pending_.front().key <= key ? stored_count_ : 0;
  for (std::size_t high = count(); low < high;) {
    const std::size_t middle = low + (high - low) / 2;
    if (const Entry entry = at(middle); entry.key <= key) {
      best = entry;
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return best;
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
  last_.reset();
}

}  // namespace broker
