// Sessions over different partitions wait at once, each for an append that races with its fetch. Every fetch is sent
// on two connections, and only one of the two may be accepted.
#include "tester/storm/log_moves.hpp"
#include "tester/storm/promises/retries.hpp"

namespace tester::storms {
namespace {

struct RacingSession {
  std::vector<TopicPartition> partitions;
  Positions positions = starts_of(partitions);  // as the broker has them
  std::int32_t id = 0;
  std::int32_t epoch = 1;

  // It lists only the partitions whose ends have moved, and so comes back only if an append wakes it.
  Move next_fetch(const Storm& storm, const Positions& ends) {
    Positions moved;
    for (auto& [partition, offset] : positions) {
      if (offset != ends.at(partition)) offset = moved[partition] = ends.at(partition);
    }
    return session_fetch(storm, id, epoch++, moved, Millis(60'000));
  }
};

Task<> play_session_round(Storm& storm, std::vector<RacingSession>& sessions, Positions& ends) {
  Dice& dice = storm.dice();
  const std::vector<Client*> readers = dice.shuffled(storm.clients("reader", 2 * std::ssize(sessions)));
  storm.clients("racer", std::ssize(sessions));
  std::vector<Call> fetches;
  std::set<TopicPartition> woken;
  storm.burst();
  for (RacingSession& session : sessions) {
    const Move fetch = session.next_fetch(storm, ends);
    for (int copy = 0; copy < 2; ++copy) fetches.push_back(send_move(*readers[fetches.size()], fetch));
    woken.insert(dice.pick(session.partitions));
  }
  if (dice.one_in(2)) co_await storm.sleep(Micros(dice.between(1, 2'000)));
  std::vector<Move> appends;
  for (const TopicPartition& partition : woken) appends.push_back(produce_move(partition, unique_batch(dice, 1)));
  const std::vector<const Operation*> sent = co_await race(storm, std::move(appends));
  note_ends(ends, sent, storm.history());
  for (const Call& fetch : fetches) fetch.expect_now();
  for (const Call& fetch : fetches) co_await fetch;
}

Task<> race_sessions(Storm& storm) {
  Positions ends = starts_of(storm.partitions());
  Client& opener = storm.client("opener");
  const auto has_opened = [](const Operation& fetch) { return fetch.reply.at("SessionId") != 0; };
  std::vector<RacingSession> sessions;
  while (std::ssize(sessions) < storm.number("sessions")) {
    RacingSession session{storm.dice().some_of(storm.partitions(), 3)};
    Task<const Operation*> opening =
        repeat_until(storm, opener, session_fetch(storm, 0, opens_session, session.positions), has_opened,
                     "A client gets a session while there is a free slot.");
    const Operation* opened = co_await opening;
    session.id = opened->reply.at("SessionId");
    sessions.push_back(session);
  }
  for (std::int64_t round = 0; round < storm.number("rounds"); ++round)
    co_await play_session_round(storm, sessions, ends);
  for (const RacingSession& session : sessions) {
    const Call closing = send_move(opener, session_fetch(storm, session.id, closes_session, session.positions));
    co_await closing;
  }
}

}  // namespace

StormKind racing_sessions() {
  return {.sends = {storm_produce, storm_fetch},
          .numbers = {{"sessions", 4, 1, 100}, {"rounds", 30, 1, 10'000}},
          .script = race_sessions,
          .checkers = {check_session_errors, check_session_epochs, check_session_fetches}};
}

}  // namespace tester::storms
