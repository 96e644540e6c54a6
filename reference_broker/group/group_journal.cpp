// Hands stored group records to whoever asked for their type.
#include "reference_broker/group/group_journal.hpp"

#include <fmt/format.h>

namespace broker {

std::size_t GroupJournal::load(const GroupRecords& records) const {
  const std::size_t loaded = decode_all(records, true);
  for (const auto& finish : finishers_) finish();
  return records.size() - loaded;
}

std::size_t GroupJournal::decode_all(const GroupRecords& records, bool apply) const {
  std::size_t loaded = 0;
  for (const Loader& loader : loaders_) {
    for (const GroupRecord& record : records) {
      protocol::Reader key(record.key);
      if (!record.value || key.integer<std::int16_t>() != loader.record_type) continue;
      protocol::Reader value(*record.value);
      try {
        loader.take(key, value, apply);
      } catch (const protocol::DecodeError& error) {
        throw protocol::DecodeError(fmt::format("in a record of type {}, a field {}", loader.record_type, error.what()),
                                    error.position);
      }
      ++loaded;
    }
  }
  return loaded;
}

void GroupJournal::refuse_version(protocol::Version version) {
  throw protocol::DecodeError(fmt::format("has version {}, which this broker does not know", version), 0);
}

}  // namespace broker
