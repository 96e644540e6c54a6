#include "tester/author/captured_topics.hpp"

#include <fmt/format.h>

#include "protocol/uuid.hpp"
#include "tester/author/selection.hpp"
#include "tester/course/paths.hpp"

namespace tester {
namespace {

constexpr std::int32_t max_drafted_partitions = 1'000;

// UNKNOWN_TOPIC_OR_PARTITION, INVALID_TOPIC_EXCEPTION and UNKNOWN_TOPIC_ID.
bool says_unknown(const Json& entry) { return has_any(entry, "ErrorCode", {{"one_of", {3, 17, 100}}}); }

std::vector<const Json*> select_each(const Json& body, std::initializer_list<const char*> paths) {
  std::vector<const Json*> found;
  for (const char* path : paths) std::ranges::copy(select(body, path), std::back_inserter(found));
  return found;
}

std::vector<const Json*> topic_entries(const Json& reply) {
  return select_each(reply, {"Topics[*]", "Responses[*]", "Groups.Topics[*]", "Assignment.TopicPartitions[*]"});
}

}  // namespace

std::optional<std::int32_t> partition_of(const Json& entry) {
  if (entry.is_number()) return entry.get<std::int32_t>();
  for (const char* key : {"Partition", "PartitionIndex", "Index"}) {
    if (entry.contains(key)) return entry[key].get<std::int32_t>();
  }
  return std::nullopt;
}

CapturedTopics::CapturedTopics(const std::vector<CapturedExchange>& exchanges) {
  for (const CapturedExchange& exchange : exchanges) learn_ids(exchange.reply);
  for (const CapturedExchange& exchange : exchanges) {
    learn_from_produce(exchange);
    for (const Json* entry : topic_entries(exchange.reply)) learn_from_reply(exchange, *entry);
  }
}

void CapturedTopics::learn_ids(const Json& reply) {
  for (const Json* entry : topic_entries(reply)) {
    if (!entry->contains("TopicId")) continue;
    const std::string id = plain_text((*entry)["TopicId"]);
    if (const std::string topic = topic_of(*entry); topic != id) names_by_id_[id] = topic;
  }
}

std::string CapturedTopics::topic_of(const Json& entry) const {
  for (const Json* name : select_each(entry, {"Name", "Topic", "TopicName"})) {
    if (name->is_string() && !plain_text(*name).empty()) return *name;
  }
  const std::string none = protocol::Uuid{}.to_string();
  const std::string id = entry.is_object() ? entry.value("TopicId", none) : none;
  if (id == none) return "";
  return names_by_id_.contains(id) ? names_by_id_.at(id) : id;
}

void CapturedTopics::learn_from_reply(const CapturedExchange& exchange, const Json& entry) {
  Topic& topic = topics_[topic_of(entry)];
  const auto partitions = select_each(entry, {"Partitions[*]", "PartitionResponses[*]"});
  const auto is_unknown = [](const Json* partition) { return says_unknown(*partition); };
  if (exchange.is(protocol::ApiKey::create_topics) && !has_any(entry, "ErrorCode", 36)) {  // TOPIC_ALREADY_EXISTS
    topic.is_created = topic.is_created || !topic.was_found;
  } else if (says_unknown(entry) || (!partitions.empty() && std::ranges::all_of(partitions, is_unknown))) {
    topic.was_missed = true;
  } else {
    topic.was_found = true;
  }
  for (const Json* partition : partitions) {
    if (!is_unknown(partition)) learn_partition(topic, *partition);
  }
}

void CapturedTopics::learn_partition(Topic& topic, const Json& entry) {
  const std::int32_t partition = partition_of(entry).value_or(0);
  if (partition < 0) return;
  topic.partitions = std::max(topic.partitions, std::min(partition, max_drafted_partitions) + 1);
  for (const Json* batch : select(entry, "Records[*]")) {
    if (!batch->is_object() || (*batch)["IsPlain"] == false || (*batch)["Shape"]["records"] == 0) continue;
    topic.logs[partition].try_emplace((*batch)["BaseOffset"],
                                      Batch{(*batch)["Shape"], produced_crcs_.contains((*batch)["Crc"])});
  }
}

// With acks=0 no reply gives a batch's offset, but a later fetch may, and the CRC tells which batch it is.
void CapturedTopics::learn_from_produce(const CapturedExchange& exchange) {
  for (const Json* data : select(exchange.request, "TopicData[*]")) {
    Topic& topic = topics_[topic_of(*data)];
    for (const Json& partition : (*data)["PartitionData"]) {
      const Json& batch = partition["Records"][0];
      produced_crcs_.insert(batch["Crc"]);
      if (expects_no_reply(exchange)) learn_partition(topic, partition["Index"]);
      for (const Json* entry : topic_entries(exchange.reply)) {
        const std::string path = fmt::format("PartitionResponses[Index={}].BaseOffset", to_text(partition["Index"]));
        for (const Json* offset : select(*entry, path)) {
          if (topic_of(*entry) == topic_of(*data) && *offset >= 0)
            topic.logs[partition["Index"]][*offset] = {batch["Shape"], true};
        }
      }
    }
  }
}

const std::string& CapturedTopics::name_for(const std::string& topic) {
  return symbols_.of(topic, protocol::Uuid::from_string(topic) ? "unnamed" : topic);
}

const std::string& CapturedTopics::symbol(const std::string& topic) { return topics_[topic].symbol = name_for(topic); }

bool CapturedTopics::is_created(const std::string& topic) const {
  return topics_.contains(topic) && topics_.at(topic).is_created;
}

std::int64_t CapturedTopics::offset_in_case(const std::string& topic, std::int32_t partition,
                                            std::int64_t captured) const {
  if (captured < 0) return captured;
  const auto known = topics_.find(topic);
  if (known == topics_.end() || !known->second.logs.contains(partition)) return 0;
  std::int64_t earlier_records = 0;
  for (const auto& [base_offset, batch] : known->second.logs.at(partition)) {
    if (base_offset >= 0 && base_offset < captured && (batch.is_produced || known->second.is_seeded()))
      earlier_records += std::min(captured - base_offset, batch.shape["records"].get<std::int64_t>());
  }
  return earlier_records;
}

Json CapturedTopics::describe(Json& batches) const {
  Json described = Json::object();
  std::size_t seeded_batches = 0;
  for (const auto& [name, topic] : topics_) {
    if (topic.symbol.empty()) continue;
    Json& entry = described[topic.symbol] = topic.is_seeded() ? Json::object() : Json{{"seeded", false}};
    if (!topic.is_seeded()) continue;
    if (topic.partitions > max_drafted_partitions)
      throw RigError(fmt::format("the topic {} has more partitions than the {} that a draft seeds", topic.symbol,
                                 max_drafted_partitions));
    if (topic.partitions > 1) entry["partitions"] = topic.partitions;
    for (const auto& [partition, log] : topic.logs) {
      for (const auto& [base_offset, batch] : log) {
        if (batch.is_produced) continue;
        const std::string batch_name = fmt::format("old_{}", ++seeded_batches);
        batches[batch_name] = batch.shape;
        entry["log"][std::to_string(partition)].push_back(batch_name);
      }
    }
  }
  return described;
}

}  // namespace tester
