#include <fmt/format.h>

#include "tester/storm/promises/log_checks.hpp"
#include "tester/storm/promises/rising_bound.hpp"

namespace tester::storms {
namespace {

// The log is at least as long as any reply has shown it.
RisingBound shown_end(const PartitionEvents& log) {
  std::vector<RisingBound::Point> points;
  for (const Sighting& each : log.sightings)
    points.push_back({each.by->answered, each.base + log.batches[each.batch].records, each.by});
  for (const LogRead& read : log.reads) {
    if (!read.is_out_of_range) points.push_back({read.fetch->answered, read.high_watermark, read.fetch});
  }
  return {log.seeded_end, std::move(points), false};
}

// And as long as all that is known to be stored, which counts batches under acks 0 too.
RisingBound stored_records(const PartitionEvents& log) {
  std::vector<RisingBound::Point> points;
  for (const SentBatch& batch : log.batches) {
    if (batch.stored_by != nullptr) points.push_back({batch.stored_by->answered, batch.records, batch.stored_by});
  }
  return {log.seeded_end, std::move(points), true};
}

RisingBound sent_records(const PartitionEvents& log) {
  std::vector<RisingBound::Point> points;
  for (const SentBatch& batch : log.batches) {
    if (batch.may_be_stored) points.push_back({batch.produce->sent, batch.records, batch.produce});
  }
  return {log.seeded_end, std::move(points), true};
}

RisingBound deleted_before(const PartitionEvents& log) {
  std::vector<RisingBound::Point> points;
  for (const Deletion& each : log.deletions) points.push_back({each.request->sent, each.before, each.request});
  return {0, std::move(points), false};
}

class EndCheck {
 public:
  EndCheck(const TopicPartition& partition, const PartitionEvents& log)
      : partition_(partition),
        log_(log),
        shown_(shown_end(log)),
        stored_(stored_records(log)),
        sent_(sent_records(log)),
        deleted_(deleted_before(log)) {}

  Finding check(const LogRead& read) const {
    const Operation& fetch = *read.fetch;
    const RisingBound::Point& shown = shown_.before(fetch.sent);
    const RisingBound::Point& deleted = deleted_.before(fetch.answered);
    const auto breach = [&](const char* promise, const std::string& how, const Operation* other) {
      return Breach{promise, fmt::format("in {}, {} {}", partition_.name(), fetch.name(), how), {&fetch, other}};
    };
    const auto though = [&] {
      return fmt::format("though {} the log's end at {} before it was sent",
                         shown.witness == nullptr ? "the seeded batches had put" : shown.witness->name() + " had shown",
                         shown.value);
    };
    if (read.is_out_of_range) {
      if (read.offset > shown.value || read.offset < deleted.value) return std::nullopt;
      return breach(promise_to_keep, fmt::format("was told that offset {} is out of range, {}", read.offset, though()),
                    shown.witness);
    }
    if (read.high_watermark < shown.value) {
      const bool was_fetched = shown.witness != nullptr && shown.witness->is(protocol::ApiKey::fetch);
      return breach(was_fetched ? "The high watermark never goes back."
                                : "A fetch sees every record that was acknowledged before it was sent.",
                    fmt::format("got the high watermark {}, {}", read.high_watermark, though()), shown.witness);
    }
    if (const auto& stored = stored_.before(fetch.sent); read.high_watermark < stored.value) {
      Breach found =
          breach("A batch under acks 0 is stored before its connection's next request is served.",
                 fmt::format("got the high watermark {}, though {} records had been taken before it was sent",
                             read.high_watermark, stored.value),
                 nullptr);
      if (const SentBatch* missing = likeliest_lost(fetch))
        found.proof.insert(found.proof.end(), {missing->produce, missing->stored_by});
      return found;
    }
    if (const auto& sent = sent_.before(fetch.answered); read.high_watermark > sent.value) {
      return breach(
          promise_of_no_gaps,
          fmt::format("got the high watermark {}, though the batches that had been sent by then reach only {}",
                      read.high_watermark, sent.value),
          sent.witness);
    }
    if (read.log_start > deleted.value) {
      return breach(promise_to_keep,
                    fmt::format("got the log start offset {}, though nobody had asked to delete offset {}",
                                read.log_start, deleted.value),
                    deleted.witness);
    }
    if (read.is_reply_empty && read.offset < shown.value && read.offset >= deleted.value) {
      return breach("A fetch below the high watermark returns records.",
                    fmt::format("got no records from offset {}, {}", read.offset, though()), shown.witness);
    }
    return std::nullopt;
  }

 private:
  // Of the batches under acks 0 that were due before the fetch: one that nobody ever read, or else the last.
  const SentBatch* likeliest_lost(const Operation& fetch) const {
    std::vector<bool> was_seen(log_.batches.size());
    for (const Sighting& each : log_.sightings) was_seen[each.batch] = true;
    const SentBatch* last = nullptr;
    for (std::size_t index = 0; index < log_.batches.size(); ++index) {
      const SentBatch& batch = log_.batches[index];
      if (batch.produce->expects_reply() || batch.stored_by == nullptr || !batch.stored_by->precedes(fetch)) continue;
      if (!was_seen[index]) return &batch;
      last = &batch;
    }
    return last;
  }

  const TopicPartition& partition_;
  const PartitionEvents& log_;
  RisingBound shown_, stored_, sent_, deleted_;
};

}  // namespace

Finding check_ends(const TopicPartition& partition, const PartitionEvents& log) {
  const EndCheck ends(partition, log);
  for (const LogRead& read : log.reads) {
    if (Finding found = ends.check(read)) return found;
  }
  return std::nullopt;
}

}  // namespace tester::storms
