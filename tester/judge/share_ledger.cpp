// Follows each record through deliveries, acknowledgements, closed sessions and restarts.
#include "tester/judge/share_ledger.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/record_batch.hpp"

namespace tester {
namespace {

using protocol::ApiKey;

constexpr int release_type = 2;
constexpr int renew_type = 4;
constexpr Millis timer_slack{50};                    // a broker's timers may be coarse
constexpr std::int64_t max_range_records = 100'000;  // far more than any case has

bool acknowledgements_passed(const Event& event, const Json& topic_id, const Json& index) {
  const char* error = event.request->api() == ApiKey::share_fetch ? "AcknowledgeErrorCode" : "ErrorCode";
  for (const Json& topic : event.reply.body["Responses"]) {
    for (const Json& partition : topic["Partitions"]) {
      if (topic["TopicId"] == topic_id && partition["PartitionIndex"] == index) return partition[error] == 0;
    }
  }
  return false;
}

std::vector<protocol::BatchHeader> batches_sent_in(const Json& partition) {
  std::vector<protocol::BatchHeader> headers;
  if (!partition["Records"].is_string()) return headers;
  const Bytes bytes = protocol::from_hex(partition["Records"].get<std::string>()).value_or(Bytes{});
  for (ByteView rest = bytes; const auto batch = protocol::take_batch(rest);) {
    headers.push_back(protocol::read_batch_header(*batch));
  }
  return headers;
}

Violation check_delivery(const ShareLedger::Entry& entry, int count, Millis now) {
  if (entry.finished) return fmt::format("step {} had finished it", entry.step);
  if (!entry.holder.empty() && now + timer_slack < entry.safe_until) {
    return fmt::format("the lock from step {} has at least {} ms to run", entry.step, (entry.safe_until - now).count());
  }
  if (count != entry.deliveries + 1) {
    return fmt::format("its DeliveryCount is {}, and this is delivery {}", count, entry.deliveries + 1);
  }
  return std::nullopt;
}

}  // namespace

Violation ShareLedger::follow(const Transcript& transcript) {
  for (const Event& event : transcript) {
    if (event.action == Action::restart || event.action == Action::stop) restart();
    if (event.action == Action::disconnect || event.action == Action::reset) {
      for (const auto& [member, connection] : session_connections_) {
        if (connection == event.connection) release(member);
      }
    }
    if (event.is_reply_to(ApiKey::alter_share_group_offsets) || event.is_reply_to(ApiKey::delete_share_group_offsets)) {
      if (event.reply.body["ErrorCode"] != 0) continue;
      std::erase_if(queues_,
                    [&](const auto& queue) { return event.request->body["GroupId"] == std::get<0>(queue.first); });
    }
    if (event.is_reply_to(ApiKey::share_fetch) || event.is_reply_to(ApiKey::share_acknowledge)) {
      if (Violation violation = follow_share_request(event)) return violation;
    }
  }
  return std::nullopt;
}

Violation ShareLedger::follow_share_request(const Event& event) {
  const Json& request = event.request->body;
  const Json& reply = event.reply.body;
  if (reply["ErrorCode"] != 0 || request["GroupId"].is_null() || request["MemberId"].is_null()) return std::nullopt;
  const Member member{request["GroupId"].get<std::string>(), request["MemberId"].get<std::string>()};
  if (request["ShareSessionEpoch"] == 0) session_connections_[member] = event.connection;
  note_acknowledgements(event, member);
  if (request["ShareSessionEpoch"] == -1) release(member);
  if (event.request->api() != ApiKey::share_fetch) return std::nullopt;

  lock_durations_[member.first] = Millis{reply["AcquisitionLockTimeoutMs"].get<std::int32_t>()};
  for (const Json& topic : reply["Responses"]) {
    for (const Json& partition : topic["Partitions"]) {
      if (Violation violation = note_deliveries(event, member, topic["TopicId"], partition)) return violation;
    }
  }
  return std::nullopt;
}

void ShareLedger::note_acknowledgements(const Event& event, const Member& member) {
  for (const Json& topic : event.request->body["Topics"]) {
    for (const Json& partition : topic["Partitions"]) {
      if (!acknowledgements_passed(event, topic["TopicId"], partition["PartitionIndex"])) continue;
      Entries& entries =
          queues_[{member.first, topic["TopicId"].get<std::string>(), partition["PartitionIndex"].get<int>()}];
      for (const Json& batch : partition["AcknowledgementBatches"]) {
        const auto first = batch["FirstOffset"].get<std::int64_t>();
        const Json& types = batch["AcknowledgeTypes"];
        for (auto& [offset, entry] : entries) {
          if (offset < first || batch["LastOffset"] < offset || entry.holder != member.second) continue;
          const int type = types.at(types.size() == 1 ? 0 : static_cast<std::size_t>(offset - first));
          entry.step = event.step;
          entry.safe_until = event.request->sent_at + lock_durations_[member.first];
          entry.finished = type != release_type && type != renew_type;
          if (type != renew_type) entry.holder.clear();
        }
      }
    }
  }
}

Violation ShareLedger::note_deliveries(const Event& event, const Member& member, const Json& topic_id,
                                       const Json& partition) {
  const int index = partition["PartitionIndex"];
  const std::vector<protocol::BatchHeader> batches = batches_sent_in(partition);
  for (const Json& range : partition["AcquiredRecords"]) {
    const std::int64_t first = range["FirstOffset"];
    const std::int64_t last = range["LastOffset"];
    if (first < 0 || last < first || last > max_range_records) {
      return fmt::format("step {} acquired the offsets {} to {}, which the log does not have", event.step, first, last);
    }
    for (std::int64_t offset = first; offset <= last; ++offset) {
      Entry& entry = queues_[{member.first, topic_id.get<std::string>(), index}][offset];
      Violation violation = check_delivery(entry, range["DeliveryCount"], event.ended_at);
      const auto holds_it = [&](const protocol::BatchHeader& batch) {
        return batch.base_offset <= offset && batch.base_offset >= offset - batch.last_offset_delta;
      };
      if (!violation && std::ranges::none_of(batches, holds_it)) violation = "no batch in Records holds it";
      if (violation) {
        return fmt::format("step {} acquired offset {} of partition {}, but {}", event.step, offset, index, *violation);
      }
      entry = {.deliveries = entry.deliveries + 1,
               .holder = member.second,
               .safe_until = event.request->sent_at + lock_durations_[member.first],
               .step = event.step};
    }
  }
  return std::nullopt;
}

void ShareLedger::release(const Member& member) {
  for (auto& [queue, entries] : queues_) {
    for (auto& [offset, entry] : entries) {
      if (std::get<0>(queue) == member.first && entry.holder == member.second) entry.holder.clear();
    }
  }
}

// A delivery that was under way is not stored, and so is not counted.
void ShareLedger::restart() {
  for (auto& [queue, entries] : queues_) {
    for (auto& [offset, entry] : entries) {
      if (!std::exchange(entry.holder, {}).empty()) --entry.deliveries;
    }
  }
}

}  // namespace tester
