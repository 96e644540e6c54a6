// Rounds in which requests of several kinds collide.
#pragma once

#include "tester/storm/storm.hpp"

namespace tester::storms {

struct Move {
  const char* api = nullptr;
  Json body;
};

Call send_move(Client& client, const Move& move);

// Sends each on a connection of its own, in any order, and gives the operations in the order of the moves. Most go in
// one burst. In some rounds a few follow up to 2 ms later, to meet a broker that has begun its work on the others.
Task<std::vector<const Operation*>> race(Storm& storm, std::vector<Move> moves);

// Sends it until a reply will do. The promise is broken if none has within three reply timeouts.
Task<const Operation*> repeat_until(Storm& storm, Client& client, Move move,
                                    std::function<bool(const Operation&)> will_do, const char* promise);

}  // namespace tester::storms
