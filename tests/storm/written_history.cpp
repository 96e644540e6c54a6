#include "tests/storm/written_history.hpp"

#include "protocol/reflect/compose.hpp"
#include "tester/storm/promises/log_events.hpp"
#include "tester/text.hpp"

namespace tester::storms {
namespace {

constexpr const char* written_topic_id = "01020304-0506-4708-890a-0b0c0d0e0f10";

Micros moment(double millis) { return Micros(static_cast<std::int64_t>(millis * 1000)); }

Json decoded(const protocol::MessageSchema& schema, protocol::Version version, const Json& body) {
  return protocol::dissect(schema, version, protocol::compose(schema, version, body)).body;
}

Json one_topic(const char* key, const char* topic, const char* list, Json partition) {
  return Json::array({{{key, topic}, {list, Json::array({std::move(partition)})}}});
}

void set_reply(Operation& operation, double answered, const Json& body) {
  operation.reply = decoded(*protocol::response_schema(operation.api.key()), operation.api.version, body);
  operation.answered = operation.ended = moment(answered);
}

}  // namespace

Bytes stored_at(protocol::Offset base, Bytes batch) {
  protocol::store_big_endian(batch.data(), base);
  return batch;
}

WrittenHistory::WrittenHistory()
    : history{.reply_timeout = Millis(5'000), .topic_names = {{written_topic_id, topic}}} {}

Operation& WrittenHistory::add(std::size_t connection, double sent, const char* api, protocol::Version version,
                               const Json& body) {
  const protocol::MessageSchema* schema = protocol::find_schema(api);
  history.operations.push_back({.number = history.operations.size() + 1,
                                .client = "client " + std::to_string(connection),
                                .connection = connection,
                                .api = {schema, version},
                                .request = decoded(*schema, version, body),
                                .sent = moment(sent)});
  return history.operations.back();
}

Operation& WrittenHistory::produce(std::size_t connection, double sent, const Bytes& batch, int acks, int partition) {
  Operation& operation = add(connection, sent, "ProduceRequest", 11, produce_body({{{topic, partition}, batch}}, acks));
  if (acks == 0) operation.ended = operation.sent;
  return operation;
}

Operation& WrittenHistory::fetch(std::size_t connection, double sent, protocol::Offset offset, FetchTerms terms,
                                 int partition) {
  const Json wanted{
      {"Partition", partition}, {"FetchOffset", offset}, {"PartitionMaxBytes", terms.partition_max_bytes}};
  return add(connection, sent, "FetchRequest", 16,
             {{"MaxWaitMs", terms.max_wait.count()},
              {"MinBytes", terms.min_bytes},
              {"Topics", one_topic("TopicId", written_topic_id, "Partitions", wanted)}});
}

Operation& WrittenHistory::delete_records(std::size_t connection, double sent, protocol::Offset before, int partition) {
  return add(connection, sent, "DeleteRecordsRequest", 2,
             {{"Topics", one_topic("Name", topic, "Partitions", {{"PartitionIndex", partition}, {"Offset", before}})}});
}

void WrittenHistory::answer(Operation& operation, double answered, protocol::Offset offset, int error) const {
  const std::int32_t index = partitions_of(operation, history).front().partition.index;
  if (operation.is(protocol::ApiKey::produce)) {
    const Json entry{{"Index", index}, {"ErrorCode", error}, {"BaseOffset", offset}};
    return set_reply(operation, answered, {{"Responses", one_topic("Name", topic, "PartitionResponses", entry)}});
  }
  const Json entry{{"PartitionIndex", index}, {"ErrorCode", error}, {"LowWatermark", offset}};
  set_reply(operation, answered, {{"Topics", one_topic("Name", topic, "Partitions", entry)}});
}

void WrittenHistory::answer(Operation& fetch, double answered, const FetchAnswer& answer) const {
  std::string records;
  for (const Bytes& batch : answer.batches) records += protocol::to_hex(batch);
  const Json entry{{"PartitionIndex", partitions_of(fetch, history).front().partition.index},
                   {"ErrorCode", answer.error},
                   {"HighWatermark", answer.high_watermark},
                   {"LogStartOffset", answer.log_start},
                   {"Records", records}};
  set_reply(fetch, answered, {{"Responses", one_topic("TopicId", written_topic_id, "Partitions", entry)}});
}

Operation& WrittenHistory::exchange(double sent, double answered, const Move& move, const Json& reply) {
  const std::vector<std::string> words = split(move.api, ' ');
  const auto version = static_cast<protocol::Version>(std::stoi(words.back().substr(1)));
  Operation& operation =
      add(history.operations.size() + 1, sent, (words.front() + "Request").c_str(), version, move.body);
  set_reply(operation, answered, reply);
  return operation;
}

std::string WrittenHistory::proof_by(Finding (*checker)(const History&)) const {
  const Finding found = checker(history);
  if (!found) return "kept";
  std::string text;
  for (const Operation& each : history.operations) {
    if (std::ranges::count(found->proof, &each) > 0) text += (text.empty() ? "" : " ") + each.name();
  }
  return text;
}

void WrittenHistory::time_out(Operation& operation, double ended) {
  operation.ended = moment(ended);
  operation.timed_out = true;
}

}  // namespace tester::storms
