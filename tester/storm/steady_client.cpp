#include "tester/storm/steady_client.hpp"

#include "tester/storm/log_clients.hpp"
#include "tester/storm/promises/group_events.hpp"

namespace tester::storms {

Bytes young_batch(Dice& dice, protocol::BatchHeader header) {
  header.base_timestamp = 4'102'444'800'000;
  return unique_batch(dice, dice.between(1, 3), 12, header);
}

Task<> ask_until_ready(Storm& storm, Client& client, Move move) {
  Task<const Operation*> wait = repeat_until(storm, client, std::move(move), has_succeeded,
                                             "A broker that has started again serves its clients.");
  co_await wait;
}

}  // namespace tester::storms
