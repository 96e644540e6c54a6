#include "tester/storm/log_moves.hpp"

#include "tester/storm/promises/log_events.hpp"
#include "tester/storm/promises/promises.hpp"

namespace tester::storms {

Move init_producer_id() { return {storm_init_producer_id, {{"TransactionalId", nullptr}}}; }

Move produce_move(const TopicPartition& partition, const Bytes& batch) {
  return {storm_produce, produce_body({{partition, batch}})};
}

Move fetch_move(const Storm& storm, const TopicPartition& partition, protocol::Offset offset) {
  return {storm_fetch, fetch_body(storm, {{partition, offset}})};
}

Move delete_records_move(const TopicPartition& partition, protocol::Offset before) {
  const Json entry{{"PartitionIndex", partition.index}, {"Offset", before}};
  const Json topic{{"Name", partition.topic}, {"Partitions", Json::array({entry})}};
  return {storm_delete_records, {{"Topics", Json::array({topic})}, {"TimeoutMs", 30'000}}};
}

Move session_fetch(const Storm& storm, std::int32_t id, std::int32_t epoch, const Positions& positions,
                   Millis max_wait) {
  Move move{storm_fetch, fetch_body(storm, positions, {.max_wait = max_wait})};
  move.body["SessionId"] = id;
  move.body["SessionEpoch"] = epoch;
  return move;
}

// An offset that no storm reaches is left to the checkers.
void note_ends(Positions& ends, const std::vector<const Operation*>& operations, const History& history) {
  for (const Operation* produce : operations) {
    if (!produce->is(protocol::ApiKey::produce)) continue;
    for (const auto& [partition, asked, answer] : partitions_of(*produce, history)) {
      if (answer == nullptr || answer->at("ErrorCode") != 0 || answer->at("BaseOffset") > INT32_MAX) continue;
      const std::int32_t records = protocol::read_batch_header(records_in(*asked)).record_count;
      ends[partition] = std::max(ends[partition], answer->at("BaseOffset").get<protocol::Offset>() + records);
    }
  }
}

Finding check_storage_errors(const History& history) {
  return check_errors(history, {protocol::ErrorCode::offset_out_of_range, protocol::ErrorCode::corrupt_message});
}

Finding check_session_errors(const History& history) {
  using enum protocol::ErrorCode;
  return check_errors(history, {fetch_session_id_not_found, invalid_fetch_session_epoch});
}

}  // namespace tester::storms
