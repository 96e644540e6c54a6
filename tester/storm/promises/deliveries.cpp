#include "tester/storm/promises/deliveries.hpp"

#include <fmt/format.h>

#include <set>

#include "protocol/record_batch.hpp"
#include "tester/storm/promises/log_events.hpp"

namespace tester::storms {
namespace {

// A storm's fetch asks for far fewer, and a wrong reply must not keep the checker counting for ever.
constexpr protocol::Offset longest_range = 2'000;

protocol::ErrorCode acknowledgement_error(const Operation& operation, const Json& topic_id, const Json& index) {
  if (!operation.is_answered()) return protocol::ErrorCode::none;
  const char* field = operation.is(protocol::ApiKey::share_fetch) ? "AcknowledgeErrorCode" : "ErrorCode";
  std::int16_t code = operation.reply.at("ErrorCode");
  for (const Json& topic : operation.reply.at("Responses")) {
    for (const Json& partition : topic.at("Partitions")) {
      if (code == 0 && topic.at("TopicId") == topic_id && partition.at("PartitionIndex") == index)
        code = partition.at(field);
    }
  }
  return protocol::ErrorCode{code};
}

void note_acknowledgements(Deliveries& read, const Operation& operation, const History& history) {
  const Json& request = operation.request;
  for (const Json& topic : request.at("Topics")) {
    for (const Json& entry : topic.at("Partitions")) {
      const TopicPartition partition{history.topic_names.at(topic.at("TopicId")), entry.at("PartitionIndex")};
      const protocol::ErrorCode error =
          acknowledgement_error(operation, topic.at("TopicId"), entry.at("PartitionIndex"));
      for (const Json& range : entry.at("AcknowledgementBatches")) {
        const Verdict verdict{range.at("AcknowledgeTypes").at(0).get<std::uint8_t>()};
        for (protocol::Offset offset = range.at("FirstOffset"); range.at("LastOffset") >= offset; ++offset) {
          read.records[{request.at("GroupId"), partition, offset}].acknowledgements.push_back(
              {&operation, request.at("MemberId"), verdict, error});
        }
      }
    }
  }
}

void note_deliveries(Deliveries& read, const Operation& fetch, const History& history) {
  read.lacks_a_reply = read.lacks_a_reply || !fetch.is_answered();
  for (const AcquiredRange& range : acquired_by(fetch, history)) {
    for (protocol::Offset offset = range.first; offset <= range.last; ++offset) {
      read.records[{fetch.request.at("GroupId"), range.partition, offset}].deliveries.push_back(
          {&fetch, fetch.request.at("MemberId"), range.count});
    }
  }
}

void note_produce(Deliveries& read, const Operation& produce, const std::set<std::string>& groups,
                  const History& history) {
  for (const PartitionExchange& each : partitions_of(produce, history)) {
    if (each.answer == nullptr || each.answer->at("ErrorCode") != 0) continue;
    const protocol::Offset base = each.answer->at("BaseOffset").get<std::int32_t>();
    const std::int32_t last_delta = protocol::read_batch_header(records_in(*each.asked)).last_offset_delta;
    for (const std::string& group : groups) {
      for (std::int32_t delta = 0; delta <= last_delta; ++delta)
        read.records[{group, each.partition, base + delta}].produce = &produce;
    }
  }
}

// A client has hung up if it goes on with another connection.
void note_session_ends(Deliveries& read, const History& history) {
  std::map<std::string, std::pair<const Operation*, std::string>>
      latest;  // by client, with the member it last opened for
  for (const Operation& operation : history.operations) {
    auto& [before, opener] = latest[operation.client];
    if (before != nullptr && before->connection != operation.connection) read.session_ends.emplace(opener, before);
    before = &operation;
    const std::int32_t epoch = operation.request.value("ShareSessionEpoch", 1);
    if (epoch == opening_epoch) opener = operation.request.at("MemberId");
    if (epoch == closing_epoch) read.session_ends.emplace(operation.request.at("MemberId"), &operation);
  }
}

}  // namespace

std::vector<AcquiredRange> acquired_by(const Operation& fetch, const History& history) {
  std::vector<AcquiredRange> ranges;
  if (!fetch.is(protocol::ApiKey::share_fetch) || !fetch.is_answered()) return ranges;
  for (const Json& topic : fetch.reply.at("Responses")) {
    const auto name = history.topic_names.find(topic.at("TopicId"));
    if (name == history.topic_names.end()) continue;
    for (const Json& partition : topic.at("Partitions")) {
      for (const Json& range : partition.at("AcquiredRecords")) {
        const protocol::Offset first = range.at("FirstOffset").get<std::int32_t>();
        const protocol::Offset last = std::min(range.at("LastOffset").get<protocol::Offset>(), first + longest_range);
        ranges.push_back({{name->second, partition.at("PartitionIndex")}, first, last, range.at("DeliveryCount")});
      }
    }
  }
  return ranges;
}

bool Acknowledgement::may_have_finished_it() const {
  using enum protocol::ErrorCode;
  return verdict != Verdict::release && error != invalid_record_state && error != share_session_not_found &&
         error != invalid_share_session_epoch;
}

bool RecordLife::needs_no_delivery() const {
  return std::ranges::any_of(acknowledgements, &Acknowledgement::may_have_finished_it) ||
         (!deliveries.empty() && deliveries.back().count >= delivery_limit);
}

Deliveries read_deliveries(const History& history) {
  Deliveries read;
  std::set<std::string> groups;
  for (const Operation& operation : history.operations) {
    if (!operation.request.contains("ShareSessionEpoch")) continue;
    groups.insert(operation.request.at("GroupId").get<std::string>());
    note_acknowledgements(read, operation, history);
    if (operation.is(protocol::ApiKey::share_fetch)) note_deliveries(read, operation, history);
  }
  for (const Operation& operation : history.operations) {
    if (operation.is(protocol::ApiKey::produce)) note_produce(read, operation, groups, history);
  }
  for (auto& [record, life] : read.records) std::ranges::stable_sort(life.deliveries, {}, &Delivery::count);
  note_session_ends(read, history);
  return read;
}

Breach comes_again(const GroupRecord& record, const Operation& finish, const Operation& fetch) {
  return {"A record that has been accepted or rejected is never delivered again.",
          fmt::format("{} finished {}, but {} acquired it again", finish.name(), record.name(), fetch.name()),
          {&finish, &fetch}};
}

}  // namespace tester::storms
