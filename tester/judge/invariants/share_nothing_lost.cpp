// Every record that the case seeded has been delivered to the group that has just fetched, and is held or finished.
#include <fmt/format.h>

#include "tester/judge/share_ledger.hpp"

namespace tester::invariants {
namespace {

std::int64_t seeded_record_count(const Case& owner, const std::vector<std::string>& batch_names) {
  std::int64_t count = 0;
  for (const std::string& name : batch_names) {
    const Json& batch = owner.batches.at(name);
    count += batch.is_number() ? batch.get<std::int64_t>() : batch.value("records", 1);
  }
  return count;
}

}  // namespace

Violation share_nothing_lost(const Transcript& transcript, const Symbols& symbols) {
  ShareLedger ledger;
  if (Violation violation = ledger.follow(transcript)) return violation;
  auto queues = ledger.queues();
  const auto group = transcript.back().request->body["GroupId"].get<std::string>();
  for (const TopicSpec& topic : symbols.owner().topics) {
    const auto topic_id = symbols.topic_id(topic.symbol).to_string();
    for (const auto& [index, batch_names] : topic.log) {
      ShareLedger::Entries& entries = queues[{group, topic_id, index}];
      for (std::int64_t offset = 0; offset < seeded_record_count(symbols.owner(), batch_names); ++offset) {
        if (entries[offset].finished || !entries[offset].holder.empty()) continue;
        return fmt::format("offset {} of partition {} is available, but no fetch has acquired it", offset, index);
      }
    }
  }
  return std::nullopt;
}

}  // namespace tester::invariants
