// Keeps committed offsets in memory.
#include "reference_broker/group/offsets/offset_store.hpp"

#include "reference_broker/group/stored_groups.hpp"

namespace broker {

const GroupOffsets& OffsetStore::of(std::string_view group) const {
  static const GroupOffsets none;
  const auto found = by_group_.find(group);
  return found == by_group_.end() ? none : found->second;
}

void OffsetStore::commit(const std::string& group, const GroupOffsets& offsets) {
  if (offsets.empty()) return;
  if (log != nullptr) store_offsets(*log, group, offsets);  // stage: durable-groups
  GroupOffsets& kept = by_group_[group];
  for (const auto& [key, committed] : offsets) kept.insert_or_assign(key, committed);
}

void OffsetStore::erase_if(const std::string& group, const Doomed& doomed) {
  std::vector<OffsetKey> keys;
  for (const auto& [key, committed] : of(group)) {
    if (doomed(key, committed)) keys.push_back(key);
  }
  if (keys.empty()) return;
  if (log != nullptr) erase_offsets(*log, group, keys);  // stage: durable-groups
  const auto kept = by_group_.find(group);
  for (const OffsetKey& key : keys) kept->second.erase(key);
  if (kept->second.empty()) by_group_.erase(kept);
}

void OffsetStore::erase_everywhere_if(const Doomed& doomed) {
  for (auto next = by_group_.begin(); next != by_group_.end();) erase_if((next++)->first, doomed);
}

}  // namespace broker
