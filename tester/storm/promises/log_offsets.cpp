#include <fmt/format.h>

#include <unordered_map>

#include "tester/play/value_words.hpp"
#include "tester/storm/promises/log_checks.hpp"
#include "tester/text.hpp"

namespace tester::storms {
namespace {

class OffsetCheck {
 public:
  OffsetCheck(const TopicPartition& partition, const PartitionEvents& log) : partition_(partition), log_(log) {}

  Finding run() {
    if (Finding found = place_batches()) return found;
    if (Finding found = find_overlap()) return found;
    if (Finding found = find_reordering()) return found;
    return find_gap();
  }

 private:
  const SentBatch& batch_of(const Sighting& sighting) const { return log_.batches[sighting.batch]; }
  protocol::Offset end_of(const Sighting& sighting) const { return sighting.base + batch_of(sighting).records; }
  static bool is_acknowledgement(const Sighting& sighting) { return sighting.by->is(protocol::ApiKey::produce); }

  // "#7 was given offsets 3-4", "#9 read the batch of #7 at offsets 3-4"
  std::string told(const Sighting& sighting) const {
    const std::string offsets = range_words(sighting.base, end_of(sighting) - 1);
    if (is_acknowledgement(sighting)) return fmt::format("{} was given {}", sighting.by->name(), offsets);
    return fmt::format("{} read the batch of {} at {}", sighting.by->name(), batch_of(sighting).produce->name(),
                       offsets);
  }

  Breach breach(const char* promise, const std::string& how, std::initializer_list<const Sighting*> sightings) const {
    Breach found{promise, fmt::format("in {}, {}", partition_.name(), how)};
    for (const Sighting* each : sightings) found.proof.insert(found.proof.end(), {each->by, batch_of(*each).produce});
    return found;
  }

  // Acknowledgements come first among the sightings, so a batch that has one is placed by it.
  Finding place_batches() {
    std::vector<const Sighting*> place_of(log_.batches.size());
    for (const Sighting& sighting : log_.sightings) {
      const Sighting*& first = place_of[sighting.batch];
      const SentBatch& batch = batch_of(sighting);
      if (!batch.may_be_stored)
        return breach("A batch that is refused is not stored.", told(sighting) + ", though it was refused",
                      {&sighting});
      if (first == nullptr) places_.push_back(first = &sighting);
      if (first->base == sighting.base) continue;
      const char* again = is_acknowledgement(sighting) ? ", with the same batch sent again" : "";
      return breach("A record is stored once, at the offset that its producer is told.",
                    fmt::format("{}, but {}{}", told(*first), told(sighting), again), {first, &sighting});
    }
    std::ranges::stable_sort(places_, {}, &Sighting::base);
    return std::nullopt;
  }

  Finding find_overlap() const {
    constexpr const char* promise = "An offset has one value.";
    if (!places_.empty() && places_.front()->base < log_.seeded_end) {
      return breach(
          promise,
          fmt::format("{}, but the log already held {}", told(*places_.front()), range_words(0, log_.seeded_end - 1)),
          {places_.front()});
    }
    for (std::size_t index = 1; index < places_.size(); ++index) {
      const Sighting& lower = *places_[index - 1];
      const Sighting& upper = *places_[index];
      if (upper.base < end_of(lower))
        return breach(promise, fmt::format("{}, and {}", told(lower), told(upper)), {&lower, &upper});
    }
    return std::nullopt;
  }

  // From the lowest offset up, it keeps the batch that was sent last, of all and on each connection. No batch above
  // may have been stored before that one was sent.
  Finding find_reordering() const {
    const Sighting* sent_last = nullptr;
    std::unordered_map<std::size_t, const Sighting*> last_on_connection;
    for (const Sighting* place : places_) {
      const SentBatch& batch = batch_of(*place);
      if (sent_last != nullptr && batch.stored_by->precedes(*batch_of(*sent_last).produce)) {
        Breach found =
            breach("A batch that is stored before another is sent has the lower offset.",
                   fmt::format("{}, and {}, though {} was answered before {} was sent", told(*place), told(*sent_last),
                               batch.stored_by->name(), batch_of(*sent_last).produce->name()),
                   {place, sent_last});
        found.proof.push_back(batch.stored_by);
        return found;
      }
      if (sent_last == nullptr || batch.produce->sent > batch_of(*sent_last).produce->sent) sent_last = place;
      // Of a batch that was sent again, nobody knows which connection brought it in.
      if (batch.sends > 1) continue;
      const Sighting* below = std::exchange(last_on_connection[batch.produce->connection], place);
      if (below == nullptr || batch_of(*below).produce->sent < batch.produce->sent) continue;
      return breach("The batches of one connection are stored in the order of their sending.",
                    fmt::format("{}, and {}, though {} sent {} first", told(*place), told(*below),
                                batch.produce->client, batch.produce->name()),
                    {place, below});
    }
    return std::nullopt;
  }

  // A batch that nobody has seen may lie in a gap.
  Finding find_gap() const {
    std::int64_t unseen = 0;
    for (const SentBatch& batch : log_.batches) unseen += batch.may_be_stored ? batch.records : 0;
    for (const Sighting* place : places_) unseen -= batch_of(*place).records;
    const Sighting* below = nullptr;
    for (const Sighting* place : places_) {
      const protocol::Offset end = below == nullptr ? log_.seeded_end : end_of(*below);
      unseen -= place->base - end;
      if (unseen < 0) {
        const std::string how =
            fmt::format("{}, but no batch can have {}", told(*place), range_words(end, place->base - 1));
        return breach(promise_of_no_gaps, how, {place, below == nullptr ? place : below});
      }
      below = place;
    }
    return std::nullopt;
  }

  const TopicPartition& partition_;
  const PartitionEvents& log_;
  std::vector<const Sighting*> places_;  // one for each batch that was seen, by offset
};

}  // namespace

Finding check_offsets(const TopicPartition& partition, const PartitionEvents& log) {
  return OffsetCheck(partition, log).run();
}

}  // namespace tester::storms
