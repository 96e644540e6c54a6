// Hands stored group records to whoever asked for their type.
#include "reference_broker/group/group_journal.hpp"

namespace broker {

std::size_t GroupJournal::load(const GroupRecords& records) const {
  std::size_t loaded = 0;
  for (const Loader& loader : loaders_) {
    for (const GroupRecord& record : records) {
      protocol::Reader key(record.key);
      if (!record.value || key.integer<std::int16_t>() != loader.record_type) continue;
      protocol::Reader value(*record.value);
      loader.load(key, value);
      ++loaded;
    }
  }
  for (const auto& finish : finishers_) finish();
  return records.size() - loaded;
}

void GroupJournal::refuse_version(protocol::Version version) {
  throw protocol::DecodeError("a group record has version " + std::to_string(version) + ", unknown to this broker", 0);
}

}  // namespace broker
