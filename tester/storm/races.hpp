// Rounds in which requests of several kinds collide.
#pragma once

#include "tester/storm/storm.hpp"

namespace tester::storms {

struct Move {
  const char* api = nullptr;
  Json body;
};

Call send_move(Client& client, const Move& move);

// Sends them as a volley, each on a connection of its own, and gives the operations in the order of the moves.
Task<std::vector<const Operation*>> race(Storm& storm, std::vector<Move> moves);

// Sends it until a reply will do. The promise is broken if none has within three reply timeouts.
Task<const Operation*> repeat_until(Storm& storm, Client& client, Move move,
                                    std::function<bool(const Operation&)> will_do, const char* promise);

}  // namespace tester::storms
