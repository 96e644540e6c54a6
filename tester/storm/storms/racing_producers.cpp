// Producers of every kind, and readers that follow them. First all race to open each partition. Then come waves, each
// of which starts as a burst and runs on as fast as the broker answers.
#include "tester/storm/log_clients.hpp"
#include "tester/storm/promises/promises.hpp"

namespace tester::storms {
namespace {

constexpr std::int64_t requests_per_wave = 5;

// A large batch takes several reads and a long write, which gives a small one time to overtake it.
Bytes batch_of_any_size(Dice& dice, bool may_be_large) {
  if (may_be_large && dice.one_in(25)) return unique_batch(dice, dice.between(10, 40), dice.between(300, 1'500));
  return unique_batch(dice, dice.between(1, 5), dice.between(0, 60));
}

Task<> produce_a_wave(Storm& storm, Client& producer) {
  Dice& dice = producer.dice();
  const bool is_mixed = storm.number("mixed") != 0;
  for (std::int64_t left = requests_per_wave; left > 0; --left) {
    std::vector<Append> appends;
    for (const TopicPartition& partition : dice.some_of(storm.partitions(), dice.one_in(2) ? 1 : 3))
      appends.push_back({partition, batch_of_any_size(dice, is_mixed)});
    // The last reply of a wave shows that all before it have been served.
    const bool is_plain = !is_mixed || left == 1;
    const int acks = is_plain ? -1 : static_cast<int>(dice.between(-1, 1));
    const Call call = producer.send(storm_produce, produce_body(appends, acks));
    if (is_plain || dice.one_in(2)) co_await call;
  }
}

struct Follower {
  Client* client = nullptr;
  Positions positions;
};

Task<> follow_a_wave(Storm& storm, Follower& reader) {
  Dice& dice = reader.client->dice();
  for (std::int64_t left = requests_per_wave; left > 0; --left) {
    FetchTerms terms{.max_wait = Millis(dice.between(0, 1))};
    if (dice.one_in(4)) terms.partition_max_bytes = dice.between(1, 600);
    const Call call = reader.client->send(storm_fetch, fetch_body(storm, reader.positions, terms));
    const Operation& fetch = co_await call;
    advance(reader.positions, fetch, storm.history());
  }
}

// Requests pile up meanwhile, behind those that the broker is in the middle of.
Task<> pause_in_a_wave(Storm& storm, Micros after) {
  co_await storm.sleep(after);
  storm.pause_broker(Millis(1));
}

// A broker that opens a log at its first use may open it twice.
Task<> race_to_open(Storm& storm, const std::vector<Client*>& clients, TopicPartition partition) {
  Dice& dice = storm.dice();
  std::vector<Call> calls;
  storm.burst();
  for (Client* client : dice.shuffled(clients)) {
    const Append append{partition, batch_of_any_size(dice, false)};
    calls.push_back(dice.one_in(5) ? client->send(storm_fetch, fetch_body(storm, starts_of({partition})))
                                   : client->send(storm_produce, produce_body({append})));
  }
  for (const Call& call : calls) co_await call;
}

Task<> race_producers(Storm& storm) {
  Dice& dice = storm.dice();
  const std::vector<Client*> producers = storm.clients("producer", storm.number("producers"));
  std::vector<Follower> readers;
  for (Client* client : storm.clients("reader", storm.number("readers")))
    readers.push_back({client, starts_of(dice.some_of(storm.partitions(), 3))});

  const std::vector<TopicPartition> unopened = dice.shuffled(storm.partitions());
  for (const TopicPartition& partition : unopened) co_await race_to_open(storm, producers, partition);
  for (std::int64_t wave = 0; wave < storm.number("waves"); ++wave) {
    std::vector<Task<>> tasks;
    for (Client* producer : producers) tasks.push_back(produce_a_wave(storm, *producer));
    for (Follower& reader : readers) tasks.push_back(follow_a_wave(storm, reader));
    if (dice.one_in(3)) tasks.push_back(pause_in_a_wave(storm, Micros(dice.between(100, 2'000))));
    storm.burst();
    co_await storm.all(dice.shuffled(std::move(tasks)));
  }
  Client& last_reader = storm.client("last reader");
  for (const TopicPartition& partition : storm.partitions()) {
    Task<> reading = read_to_end(storm, last_reader, starts_of({partition}));
    co_await reading;
  }
}

}  // namespace

StormKind racing_producers() {
  return {.sends = {storm_produce, storm_fetch},
          .numbers = {{"producers", 8, 1, 200}, {"readers", 3, 0, 200}, {"waves", 6, 0, 1'000}, {"mixed", 0, 0, 1}},
          .script = race_producers,
          .checkers = {check_log, check_no_errors}};
}

}  // namespace tester::storms
