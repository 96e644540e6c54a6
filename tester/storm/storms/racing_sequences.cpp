// An idempotent producer's batch arrives on several connections at once, with the batches before it and after it, with
// those of a newer epoch, and with another producer's.
#include "tester/storm/log_moves.hpp"
#include "tester/storm/promises/log_events.hpp"
#include "tester/storm/promises/promises.hpp"
#include "tester/storm/promises/retries.hpp"

namespace tester::storms {
namespace {

constexpr std::int32_t records_per_retried_batch = 2;

class RetryingProducer {
 public:
  // An epoch, and a batch's number within it.
  using Place = std::pair<int, int>;

  RetryingProducer(Storm& storm, TopicPartition partition)
      : storm_(storm), partition_(std::move(partition)), id_(storm.dice().between(1 << 20, 1 << 30)) {}

  std::vector<Place> next_places() const {
    const auto [epoch, number] = due_;
    if (number == 0) return {due_, due_, due_};
    if (storm_.dice().one_in(3)) return {due_, due_, {epoch + 1, 0}, {epoch + 1, 0}, {epoch + 1, 1}};
    return {due_, due_, due_, {epoch, number + 1}, {epoch, storm_.dice().between(std::max(0, number - 5), number - 1)}};
  }

  // The same place always has the same bytes, as a repeat must.
  Move send(Place place) {
    const protocol::BatchHeader header{.producer_id = id_,
                                       .producer_epoch = static_cast<std::int16_t>(place.first),
                                       .base_sequence = place.second * records_per_retried_batch};
    const Bytes fresh = unique_batch(storm_.dice(), records_per_retried_batch, 12, header);
    return produce_move(partition_, batches_.try_emplace(place, fresh).first->second);
  }

  void learn(Place place, const Operation& produce) {
    const Json* answer = partitions_of(produce, storm_.history()).front().answer;
    if (answer != nullptr && answer->at("ErrorCode") == 0) due_ = std::max(due_, {place.first, place.second + 1});
  }

 private:
  Storm& storm_;
  TopicPartition partition_;
  std::int64_t id_;
  Place due_;
  std::map<Place, Bytes> batches_;
};

// A partition that has yet to hear of a producer is a case of its own, so a producer lasts only a few rounds.
Task<> race_sequences(Storm& storm) {
  for (std::int64_t left = storm.number("producers"); left > 0; --left) {
    const TopicPartition partition = storm.partitions()[left % storm.partitions().size()];
    RetryingProducer producer(storm, partition);
    for (std::int64_t round = 0; round < storm.number("rounds"); ++round) {
      const std::vector<RetryingProducer::Place> places = producer.next_places();
      std::vector<Move> moves;
      for (const auto& place : places) moves.push_back(producer.send(place));
      moves.push_back(RetryingProducer(storm, partition).send({}));
      const std::vector<const Operation*> sent = co_await race(storm, std::move(moves));
      for (std::size_t index = 0; index < places.size(); ++index) producer.learn(places[index], *sent[index]);
    }
  }
  co_await read_to_end(storm, storm.client("reader"), starts_of(storm.partitions()));
}

}  // namespace

StormKind racing_sequences() {
  return {.sends = {storm_produce, storm_fetch},
          .numbers = {{"producers", 6, 1, 1'000}, {"rounds", 8, 1, 1'000}},
          .script = race_sequences,
          .checkers = {check_log, check_sequences}};
}

}  // namespace tester::storms
