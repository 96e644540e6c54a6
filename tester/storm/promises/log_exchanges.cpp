// Pairs each partition of a request with its entry in the reply, whatever the API and the version call their fields.
#include "tester/storm/promises/log_events.hpp"

namespace tester::storms {
namespace {

struct EntryNames {
  const char* topics;
  const char* partitions;
  const char* index;
};

struct ExchangeNames {
  protocol::ApiKey api;
  EntryNames request;
  EntryNames reply;
};

constexpr ExchangeNames exchange_names[] = {
    {protocol::ApiKey::produce, {"TopicData", "PartitionData", "Index"}, {"Responses", "PartitionResponses", "Index"}},
    {protocol::ApiKey::fetch, {"Topics", "Partitions", "Partition"}, {"Responses", "Partitions", "PartitionIndex"}},
    {protocol::ApiKey::delete_records,
     {"Topics", "Partitions", "PartitionIndex"},
     {"Topics", "Partitions", "PartitionIndex"}}};

std::string topic_named_in(const Json& entry, const History& history) {
  for (const char* key : {"Name", "Topic"}) {
    if (const auto name = entry.find(key); name != entry.end()) return plain_text(*name);
  }
  const std::string id = plain_text(entry.at("TopicId"));
  const auto known = history.topic_names.find(id);
  return known == history.topic_names.end() ? id : known->second;
}

template <class Visit>
void for_each_partition(const Json& body, const EntryNames& names, const History& history, Visit visit) {
  for (const Json& topic : body.at(names.topics)) {
    TopicPartition partition{topic_named_in(topic, history)};
    for (const Json& entry : topic.at(names.partitions)) {
      partition.index = entry.at(names.index);
      visit(partition, entry);
    }
  }
}

}  // namespace

std::vector<PartitionExchange> partitions_of(const Operation& operation, const History& history) {
  const auto* names = std::ranges::find(exchange_names, operation.api.key(), &ExchangeNames::api);
  std::vector<PartitionExchange> exchanges;
  if (names == std::end(exchange_names)) return exchanges;
  for_each_partition(operation.request, names->request, history,
                     [&](const TopicPartition& partition, const Json& entry) {
                       exchanges.push_back({partition, &entry});
                     });
  if (!operation.is_answered()) return exchanges;
  for_each_partition(operation.reply, names->reply, history, [&](const TopicPartition& partition, const Json& entry) {
    const auto asked = std::ranges::find(exchanges, partition, &PartitionExchange::partition);
    if (asked != exchanges.end()) asked->answer = &entry;
  });
  return exchanges;
}

Bytes records_in(const Json& entry) {
  const Json& hex = entry.at("Records");
  return hex.is_string() ? protocol::from_hex(hex.get_ref<const std::string&>()).value_or(Bytes()) : Bytes();
}

}  // namespace tester::storms
