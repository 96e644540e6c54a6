#include "tester/storm/promises/log_events.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "protocol/codes.hpp"
#include "protocol/record_batch.hpp"

namespace tester::storms {
namespace {

using protocol::ErrorCode;
using protocol::Offset;

constexpr const char* promise_of_whole_batches = "A fetch returns whole batches in order, each as it was produced.";

// No log gets there, and sums of offsets below it cannot overflow.
constexpr Offset impossible_offset = Offset{1} << 60;

// After these a producer cannot know whether its batch was stored.
bool leaves_it_open(ErrorCode error) {
  using enum ErrorCode;
  return error == unknown_server_error || error == not_leader_or_follower || error == request_timed_out ||
         error == not_enough_replicas_after_append || error == duplicate_sequence_number ||
         error == kafka_storage_error;
}

void note_stored(SentBatch& batch, const Operation& witness) {
  if (batch.stored_by == nullptr || witness.answered < batch.stored_by->answered) batch.stored_by = &witness;
}

class LogEventReader {
 public:
  explicit LogEventReader(const History& history) : history_(history) {}

  // A fetch may return a batch that was sent after it, so all batches are noted first.
  LogEvents read() {
    for (const auto& [partition, end] : history_.seeded_ends) events_.partitions[partition].seeded_end = end;
    for (const Operation& operation : history_.operations) {
      if (operation.is(protocol::ApiKey::produce)) read_produce(operation);
      if (operation.is(protocol::ApiKey::delete_records)) read_deletion(operation);
      if (operation.is_answered()) confirm_unacknowledged(operation);
    }
    for (const Operation& operation : history_.operations) {
      if (operation.is(protocol::ApiKey::fetch) && operation.is_answered()) read_fetch(operation);
    }
    return std::move(events_);
  }

 private:
  void report(const char* promise, const Operation& operation, const std::string& how) {
    if (!events_.breach) events_.breach = {promise, operation.name() + " " + how, {&operation}};
  }

  bool has_answer(const Operation& operation, const PartitionExchange& exchange) {
    if (operation.is_answered() && exchange.answer == nullptr) {
      report("A reply has an entry for all that its request names.", operation,
             "was answered without " + exchange.partition.name());
    }
    return exchange.answer != nullptr;
  }

  void note_sighting(PartitionEvents& log, std::size_t batch, Offset base, const Operation& by) {
    if (base < 0 || base >= impossible_offset)
      return report("Offsets have no gaps.", by, fmt::format("has a batch at offset {}", base));
    log.sightings.push_back({batch, base, &by});
    note_stored(log.batches[batch], by);
  }

  void read_produce(const Operation& produce) {
    for (const PartitionExchange& exchange : partitions_of(produce, history_)) {
      PartitionEvents& log = events_.partitions[exchange.partition];
      const Bytes bytes = records_in(*exchange.asked);
      const auto [known, is_new] = batch_by_bytes_[&log].try_emplace(unchanging_part(bytes), log.batches.size());
      if (is_new) log.batches.push_back({&produce, 0, protocol::read_batch_header(bytes).record_count, bytes.size()});
      SentBatch& batch = log.batches[known->second];
      ++batch.sends;
      if (!produce.expects_reply()) unacknowledged_[produce.connection].emplace_back(&log, known->second);
      const bool is_answered = has_answer(produce, exchange);
      const ErrorCode error = is_answered ? error_in(*exchange.answer) : ErrorCode::none;
      batch.may_be_stored |= error == ErrorCode::none || leaves_it_open(error);
      if (!is_answered || error != ErrorCode::none) continue;
      const Offset base = exchange.answer->at("BaseOffset");
      note_sighting(log, known->second, base, produce);
      if (protocol::read_batch_header(bytes).max_timestamp == expired_timestamp && base < impossible_offset)
        log.deletions.push_back({&produce, base + batch.records});
    }
  }

  // A broker serves a connection's requests in order, and closes it if a batch fails under acks 0.
  void confirm_unacknowledged(const Operation& later) {
    for (const auto& [log, batch] : std::exchange(unacknowledged_[later.connection], {}))
      note_stored(log->batches[batch], later);
  }

  void read_deletion(const Operation& request) {
    for (const PartitionExchange& exchange : partitions_of(request, history_)) {
      Offset before = exchange.asked->at("Offset");
      const bool is_answered = has_answer(request, exchange);
      if (is_answered && error_in(*exchange.answer) == ErrorCode::offset_out_of_range) continue;
      // -1 stands for the high watermark.
      const bool is_done = is_answered && error_in(*exchange.answer) == ErrorCode::none;
      if (before == -1) before = is_done ? exchange.answer->at("LowWatermark").get<Offset>() : impossible_offset;
      events_.partitions[exchange.partition].deletions.push_back({&request, before});
    }
  }

  void read_fetch(const Operation& fetch) {
    // The reply of a session leaves out what has not changed.
    if (fetch.reply.value("ErrorCode", 0) != 0 || fetch.request.value("SessionId", 0) != 0) return;
    const std::vector<PartitionExchange> exchanges = partitions_of(fetch, history_);
    std::vector<Bytes> records;
    std::int64_t total_bytes = 0;
    for (const PartitionExchange& exchange : exchanges) {
      if (!has_answer(fetch, exchange)) return;
      total_bytes += std::ssize(records.emplace_back(records_in(*exchange.answer)));
    }
    for (std::size_t index = 0; index < exchanges.size(); ++index) {
      const auto& [partition, asked, answer] = exchanges[index];
      const ErrorCode error = error_in(*answer);
      if (error != ErrorCode::none && error != ErrorCode::offset_out_of_range) continue;
      const LogRead read{&fetch,
                         asked->at("FetchOffset"),
                         error != ErrorCode::none,
                         answer->at("HighWatermark"),
                         answer->value("LogStartOffset", Offset{0}),
                         total_bytes == 0};
      events_.partitions[partition].reads.push_back(read);
      ByteView rest = records[index];
      const bool is_at_limit =
          asked->at("PartitionMaxBytes") <= rest.size() || fetch.request.at("MaxBytes") <= total_bytes;
      read_batches(partition, read, rest);
      // Kafka cuts a batch where a limit falls, and a consumer drops that part.
      if (!rest.empty() && !is_at_limit) {
        report(promise_of_whole_batches, fetch,
               fmt::format("got {} bytes of {} that are no whole batch", rest.size(), partition.name()));
      }
    }
  }

  void read_batches(const TopicPartition& partition, const LogRead& read, ByteView& rest) {
    PartitionEvents& log = events_.partitions[partition];
    const auto& known = batch_by_bytes_[&log];
    const Operation& fetch = *read.fetch;
    Offset next = read.offset;
    for (bool is_first = true; const auto batch = protocol::take_batch(rest); is_first = false) {
      const protocol::BatchHeader header = protocol::read_batch_header(*batch);
      const auto fault = [&](const std::string& what) {
        report(promise_of_whole_batches, fetch,
               fmt::format("got a batch at offset {} of {} {}", header.base_offset, partition.name(), what));
      };
      const auto sent = known.find(unchanging_part(*batch));
      if (sent == known.end() && protocol::compute_batch_crc(*batch) != header.crc) return fault("with a wrong CRC");
      if (sent == known.end() && header.base_offset >= log.seeded_end) return fault("that nobody had sent there");
      const bool is_in_place =
          is_first ? header.base_offset <= next && next <= header.last_offset() : header.base_offset == next;
      if (!is_in_place) return fault(fmt::format("where the one with offset {} was due", next));
      if (sent != known.end()) note_sighting(log, sent->second, header.base_offset, fetch);
      next = header.last_offset() + 1;
    }
  }

  const History& history_;
  LogEvents events_;
  std::map<const PartitionEvents*, std::unordered_map<std::string, std::size_t>> batch_by_bytes_;
  std::unordered_map<std::size_t, std::vector<std::pair<PartitionEvents*, std::size_t>>>
      unacknowledged_;  // by connection
};

}  // namespace

ErrorCode error_in(const Json& entry) { return ErrorCode{entry.at("ErrorCode").get<std::int16_t>()}; }

std::string unchanging_part(ByteView batch) {
  return std::string(protocol::as_text(batch.subspan(protocol::batch_layout::magic)));
}

LogEvents read_log_events(const History& history) { return LogEventReader(history).read(); }

}  // namespace tester::storms
