// More clients than there are `slots` open sessions at once, while others use, replace and close theirs. Kafka splits
// its slots among shards, so a client may be turned away from a cache that is not full.
#include <fmt/format.h>

#include "tester/storm/log_moves.hpp"
#include "tester/storm/promises/retries.hpp"

namespace tester::storms {
namespace {

// The fetch that opened each, by id.
using OpenSessions = std::map<std::int32_t, const Operation*>;

// A session is evicted only when it is two minutes old, so those that are younger are all still there.
void check_slots(Storm& storm, const OpenSessions& open) {
  std::vector<const Operation*> young;
  for (const auto& [id, opening] : open) {
    if (storm.now() - opening->sent < std::chrono::minutes(1)) young.push_back(opening);
  }
  if (std::ssize(young) <= storm.number("slots")) return;
  std::ranges::sort(young, std::greater(), &Operation::number);
  const std::string how =
      fmt::format("after {}, {} sessions were open in {} slots", young[0]->name(), young.size(), storm.number("slots"));
  young.resize(std::min<std::size_t>(young.size(), 4));
  Storm::fail({"There are never more sessions than slots.", how, young});
}

Task<> race_for_slots(Storm& storm) {
  Dice& dice = storm.dice();
  const Positions all = starts_of(storm.partitions());
  OpenSessions open;
  std::vector<std::int32_t> closed;
  for (std::int64_t round = 0; round < storm.number("rounds"); ++round) {
    // An opening fetch may wait, and its slot must not be given to another meanwhile.
    const Move opening = session_fetch(storm, 0, opens_session, all, Millis(round % 2 == 0 ? 5 : 0));
    std::vector<Move> moves(round == 0 ? storm.number("slots") + 3 : 3, opening);
    // A fetch that was waiting while its session was closed must not have brought it back.
    for (const std::int32_t id : std::exchange(closed, {})) moves.push_back(session_fetch(storm, id, 2, all));
    while (!open.empty() && closed.size() < 2) {
      const std::int32_t id = open.extract(std::next(open.begin(), dice.between(0, std::ssize(open) - 1))).key();
      closed.push_back(id);
      moves.push_back(session_fetch(storm, id, 1, all, Millis(dice.between(0, 2))));
      for (int closer = 0; closer < 2; ++closer)
        moves.push_back(session_fetch(storm, id, dice.one_in(2) ? opens_session : closes_session, all));
    }
    const std::vector<const Operation*> sent = co_await race(storm, std::move(moves));
    for (const Operation* fetch : sent) {
      const std::int32_t id = fetch->reply.at("SessionId");
      if (fetch->request.at("SessionEpoch") == opens_session && id != 0) open[id] = fetch;
    }
    check_slots(storm, open);
  }
  // Each that was given out is still there, and its slot is left free.
  for (const auto& [id, opening] : open) {
    const Call use = send_move(storm.client("closer"), session_fetch(storm, id, 1, all));
    co_await use;
    const Call closing = send_move(storm.client("closer"), session_fetch(storm, id, closes_session, all));
    co_await closing;
  }
}

}  // namespace

StormKind racing_session_slots() {
  return {.sends = {storm_fetch},
          .numbers = {{"slots", 8, 1, 100}, {"rounds", 30, 1, 1'000}},
          .script = race_for_slots,
          .checkers = {check_session_errors, check_session_epochs}};
}

}  // namespace tester::storms
