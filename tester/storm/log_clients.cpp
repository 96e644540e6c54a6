#include "tester/storm/log_clients.hpp"

#include "tester/storm/promises/log_events.hpp"

namespace tester::storms {
namespace {

constexpr protocol::Timestamp storm_timestamp = 1'700'000'000'000;

}  // namespace

Json& partitions_under(Json& topics, const char* key, const std::string& topic, const char* list) {
  for (Json& entry : topics) {
    if (entry[key] == topic) return entry[list];
  }
  topics.push_back({{key, topic}, {list, Json::array()}});
  return topics.back()[list];
}

Bytes unique_batch(Dice& dice, std::int64_t records, std::int64_t value_bytes, protocol::BatchHeader header) {
  const std::string key = dice.letters(12);
  const std::string value(static_cast<std::size_t>(value_bytes), key.front());
  std::vector<protocol::Record> list;
  for (std::int32_t index = 0; index < records; ++index)
    list.push_back({.offset_delta = index, .key = protocol::as_bytes(key), .value = protocol::as_bytes(value)});
  header.leader_epoch = 0;
  if (header.base_timestamp == 0) header.base_timestamp = storm_timestamp;
  return protocol::build_batch(header, list);
}

Json produce_body(const std::vector<Append>& appends, int acks) {
  Json body{{"Acks", acks}, {"TimeoutMs", 30'000}, {"TopicData", Json::array()}};
  for (const auto& [partition, batch] : appends) {
    partitions_under(body["TopicData"], "Name", partition.topic, "PartitionData")
        .push_back({{"Index", partition.index}, {"Records", protocol::to_hex(batch)}});
  }
  return body;
}

Json fetch_body(const Storm& storm, const Positions& positions, FetchTerms terms) {
  Json body{{"MaxWaitMs", terms.max_wait.count()},
            {"MinBytes", terms.min_bytes},
            {"MaxBytes", max_reply_bytes / 2},
            {"Topics", Json::array()}};
  for (const auto& [partition, offset] : positions) {
    partitions_under(body["Topics"], "TopicId", storm.topic_id(partition.topic), "Partitions")
        .push_back({{"Partition", partition.index},
                    {"FetchOffset", offset},
                    {"PartitionMaxBytes", terms.partition_max_bytes}});
  }
  return body;
}

bool advance(Positions& positions, const Operation& fetch, const History& history) {
  bool has_moved = false;
  for (const PartitionExchange& exchange : partitions_of(fetch, history)) {
    if (exchange.answer == nullptr) continue;
    const Bytes records = records_in(*exchange.answer);
    protocol::Offset& position = positions[exchange.partition];
    for (ByteView rest = records; const auto batch = protocol::take_batch(rest);) {
      // A broker that numbers its batches wrongly must not keep a reader going for ever.
      const protocol::BatchHeader header = protocol::read_batch_header(*batch);
      if (header.base_offset < 0 || header.base_offset > position || header.last_offset() < position) break;
      position = header.last_offset() + 1;
      has_moved = true;
    }
  }
  return has_moved;
}

Positions starts_of(const std::vector<TopicPartition>& partitions) {
  Positions positions;
  for (const TopicPartition& partition : partitions) positions[partition] = 0;
  return positions;
}

Task<> read_to_end(Storm& storm, Client& reader, Positions positions) {
  // A fetch that moves on brings a batch, and a broker that invents batches would never run out of them.
  for (std::size_t left = storm.history().operations.size() + 100; left > 0; --left) {
    const Call call = reader.send(storm_fetch, fetch_body(storm, positions));
    const Operation& fetch = co_await call;
    if (fetch.is_answered() && !advance(positions, fetch, storm.history())) break;
  }
}

}  // namespace tester::storms
