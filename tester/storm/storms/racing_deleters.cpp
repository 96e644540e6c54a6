// One topic is deleted, created again, grown and configured, while clients write to it and read from it. Each round
// begins with a topic that has a config and records, so that there is something to leave behind.
#include "tester/storm/admin_clients.hpp"
#include "tester/storm/log_moves.hpp"
#include "tester/storm/promises/admin.hpp"
#include "tester/storm/promises/log_events.hpp"

namespace tester::storms {
namespace {

class DeletionRace {
 public:
  explicit DeletionRace(Storm& storm) : storm_(storm) {}

  Task<> run() {
    for (std::int64_t round = 0; round < storm_.number("rounds"); ++round) {
      if (shown_.id.empty()) co_await play(std::vector<Move>(1, creation()));
      if (shown_.id.empty()) co_return;
      if (round % 6 == 0) {
        co_await replace_under_a_fetch();
        continue;
      }
      std::vector<Move> moves = round % 3 == 2 ? growers() : deleters();
      co_await play(std::move(moves));
    }
  }

 private:
  Move creation() { return create_topic(topic_.name, dice_.between(1, 2), {harmless_edit(dice_, "segment.ms")}); }
  Move deletion() { return dice_.one_in(2) ? delete_topic(topic_.name) : delete_topic_by_id(shown_.id); }
  Move growth() { return grow_topic(topic_.name, shown_.partitions + dice_.between(1, 2)); }

  // It is dated by the clock, since on a running broker this topic inherits a retention that would take an old batch.
  Move append_to(std::int64_t index) {
    const protocol::Timestamp now = std::chrono::system_clock::now().time_since_epoch() / Millis(1);
    return produce_move({topic_.name, static_cast<std::int32_t>(index)},
                        unique_batch(dice_, dice_.between(1, 3), 12, {.base_timestamp = now}));
  }

  // With more MinBytes than there are, it reads both before the others' changes and after them.
  Move fetch_all(Millis max_wait) const {
    Positions starts;
    for (std::int32_t index = 0; index < shown_.partitions; ++index) starts[{topic_.name, index}] = 0;
    return {storm_fetch, fetch_body(storm_, starts, {.max_wait = max_wait, .min_bytes = 1 << 20})};
  }

  std::vector<Move> growers() {
    return {growth(),
            growth(),
            dice_.one_in(2) ? growth() : validating_only(growth()),
            describe_topic(topic_.name),
            append_to(0),
            append_to(shown_.partitions)};
  }

  std::vector<Move> deleters() {
    const std::vector<ConfigEdit> edits{harmless_edit(dice_, "retention.bytes")};
    const std::vector<Move> others{deletion(),
                                   creation(),
                                   growth(),
                                   dice_.one_in(2) ? edit_configs(topic_, edits) : replace_configs(topic_, edits),
                                   describe_topic(topic_.name),
                                   fetch_all(Millis(dice_.between(0, 3)))};
    std::vector<Move> moves = dice_.shuffled(others);
    moves.resize(3);
    moves.insert(moves.end(), {deletion(), creation(), append_to(0), append_to(0)});
    return moves;
  }

  // Chance seldom gives this order, in which a fetch wakes to find another topic with records under its name.
  Task<> replace_under_a_fetch() {
    const std::vector<Client*> racers = storm_.clients("racer", 2);
    storm_.burst();
    std::vector<Call> calls{send_move(*racers[0], fetch_all(Millis(10)))};
    for (const Move& move : {deletion(), creation(), append_to(0)}) calls.push_back(send_move(*racers[1], move));
    for (const Call& call : calls) co_await call;
    co_await audit();
  }

  Task<> play(std::vector<Move> moves) {
    co_await race(storm_, std::move(moves));
    co_await audit();
  }

  Task<> audit() {
    co_await auditor_.catch_up();
    shown_ = co_await auditor_.look_at(topic_.name);
    co_await auditor_.look_at_configs(topic_);
    if (shown_.id.empty()) co_return;
    // Kafka shows a change first, and then opens and closes the logs, before it turns to the next change.
    co_await auditor_.catch_up();
    const std::int64_t index = dice_.one_in(2) ? 0 : shown_.partitions - 1;
    co_await insist_on(append_to(index));
    co_await insist_on(fetch_all(Millis(0)));
  }

  Task<const Operation*> insist_on(Move move) {
    const auto has_succeeded = [this](const Operation& operation) {
      return std::ranges::all_of(partitions_of(operation, storm_.history()), [](const PartitionExchange& each) {
        return each.answer != nullptr && each.answer->at("ErrorCode") == 0;
      });
    };
    return repeat_until(storm_, auditor_.client(), std::move(move), has_succeeded,
                        "Each partition that Metadata shows stores and serves records.");
  }

  Storm& storm_;
  Dice& dice_ = storm_.dice();
  Auditor auditor_{storm_};
  ConfigResource topic_{ResourceType::topic, storm_.names("topic").front()};
  ShownTopic shown_;
};

Task<> race_deleters(Storm& storm) {
  DeletionRace rounds(storm);
  co_await rounds.run();
}

}  // namespace

StormKind racing_deleters() {
  std::vector<std::string> sends = admin_apis();
  sends.insert(sends.end(), {storm_produce, storm_fetch});
  return {.sends = sends,
          .numbers = {{"rounds", 36, 1, 1'000}},
          .name_lists = {"topic", "marker"},
          .script = race_deleters,
          .checkers = {check_admin_order, check_topic_records}};
}

}  // namespace tester::storms
