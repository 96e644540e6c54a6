// A Produce names its topic, and a Fetch gives an id. While a topic is deleted and created again, a batch may go to the
// old one or the new one, or fail with any error. So a batch is held to a topic only where there is no doubt.
#include <fmt/format.h>

#include "protocol/record_batch.hpp"
#include "tester/storm/promises/admin.hpp"
#include "tester/storm/promises/log_checks.hpp"

namespace tester::storms {
namespace {

constexpr const char* promise_of_new_logs = "A new topic has none of an old one's records, and starts at offset 0.";

class TopicRecordsCheck {
 public:
  explicit TopicRecordsCheck(const History& history) : history_(history) {}

  // A fetch may return a batch that was sent after it, so all batches are noted first.
  Finding run() {
    for (const Operation& operation : history_.operations) note(operation);
    for (const Operation& fetch : history_.operations) {
      if (!fetch.is(protocol::ApiKey::fetch)) continue;
      for (const PartitionExchange& exchange : partitions_of(fetch, history_)) {
        if (exchange.answer == nullptr || exchange.answer->at("ErrorCode") != 0) continue;
        const std::string id = fetch.request.at("Topics").at(0).at("TopicId");
        if (Finding found = check_batches(fetch, id, exchange)) return found;
        if (Finding found = check_none_lost(fetch, id, exchange)) return found;
      }
    }
    return std::nullopt;
  }

 private:
  struct Batch {
    const Operation* produce = nullptr;  // the last that carried it
    TopicPartition partition;
    std::optional<protocol::Offset> acknowledged_at;
    const Operation* first_read = nullptr;
  };

  void note(const Operation& operation) {
    const bool is_audit = operation.is(protocol::ApiKey::metadata) && operation.client == auditor_name;
    if (operation.is_answered() && (is_audit || operation.is(protocol::ApiKey::create_topics))) {
      for (const Json& topic : operation.reply.at("Topics")) {
        if (is_audit) audited_ids_[plain_text(topic.at("Name"))] = topic.at("TopicId");
        if (!is_audit) creations_[topic.at("TopicId")] = &operation;
      }
    }
    if (!operation.is(protocol::ApiKey::produce)) return;
    for (const auto& [partition, asked, answer] : partitions_of(operation, history_)) {
      Batch& batch = batches_[unchanging_part(records_in(*asked))] = {&operation, partition};
      if (answer == nullptr || answer->at("ErrorCode") != 0) continue;
      batch.acknowledged_at = answer->at("BaseOffset").get<protocol::Offset>();
      acknowledged_[{audited_ids_[partition.topic], partition.index}].push_back(&batch);
    }
  }

  Finding check_batches(const Operation& fetch, const std::string& id, const PartitionExchange& exchange) {
    const Bytes records = records_in(*exchange.answer);
    const Operation* creation = creations_[id];
    protocol::Offset next = exchange.asked->at("FetchOffset");
    for (ByteView rest = records; const auto bytes = protocol::take_batch(rest);) {
      const protocol::BatchHeader header = protocol::read_batch_header(*bytes);
      const auto breach = [&](const char* promise, const std::string& how, std::vector<const Operation*> proof) {
        proof.insert(proof.end(), {creation, &fetch});
        return Breach{promise,
                      fmt::format("{} read a batch at offset {} of {}, {}", fetch.name(), header.base_offset,
                                  exchange.partition.name(), how),
                      proof};
      };
      const auto known = batches_.find(unchanging_part(*bytes));
      if (known == batches_.end() || known->second.partition.index != exchange.partition.index)
        return breach(promise_of_new_logs, "which nobody had sent there", {});
      Batch& batch = known->second;
      if (creation != nullptr && batch.produce->precedes(*creation))
        return breach(promise_of_new_logs, "which is older than the topic", {batch.produce});
      if (batch.first_read == nullptr) batch.first_read = &fetch;
      if (batch.first_read->request.at("Topics").at(0).at("TopicId") != id)
        return breach(promise_of_new_logs, "which another topic has too", {batch.produce, batch.first_read});
      if (header.base_offset != next)
        return breach(promise_of_new_logs, fmt::format("where offset {} was due", next), {batch.produce});
      if (batch.acknowledged_at.value_or(next) != next)
        return breach(promise_to_keep, "though its producer was told another offset", {batch.produce});
      next = header.last_offset() + 1;
    }
    return std::nullopt;
  }

  // If the auditor finds one id before a batch is sent and after it is acknowledged, the batch is in that topic.
  Finding check_none_lost(const Operation& fetch, const std::string& id, const PartitionExchange& exchange) {
    if (fetch.client != auditor_name) return std::nullopt;
    for (const Batch* batch : acknowledged_[{id, exchange.partition.index}]) {
      const bool is_there =
          batch->first_read != nullptr && exchange.answer->at("HighWatermark") > batch->acknowledged_at.value_or(0);
      if (is_there || !batch->produce->precedes(fetch)) continue;
      return Breach{promise_to_keep,
                    fmt::format("{} did not find the batch of {} in {}, though the topic is still the same",
                                fetch.name(), batch->produce->name(), exchange.partition.name()),
                    {batch->produce, &fetch}};
    }
    return std::nullopt;
  }

  const History& history_;
  std::map<std::string, Batch> batches_;
  std::map<std::string, std::string> audited_ids_;     // by name
  std::map<std::string, const Operation*> creations_;  // by id
  std::map<std::pair<std::string, std::int32_t>, std::vector<const Batch*>>
      acknowledged_;  // by the audited id, and index
};

}  // namespace

Finding check_topic_records(const History& history) { return TopicRecordsCheck(history).run(); }

}  // namespace tester::storms
