#include "tester/storm/races.hpp"

#include <fmt/format.h>

#include "tester/storm/volley.hpp"

namespace tester::storms {

Call send_move(Client& client, const Move& move) { return client.send(move.api, move.body); }

Task<std::vector<const Operation*>> race(Storm& storm, std::vector<Move> moves) {
  const std::vector<Client*> racers = storm.clients("racer", std::ssize(moves));
  std::vector<const Operation*> operations(moves.size());
  std::vector<Call> calls;
  Volley volley(storm);
  for (std::size_t index = 0; index < moves.size(); ++index) {
    volley.add([&, index] {
      calls.push_back(send_move(*racers[calls.size()], moves[index]));
      operations[index] = &calls.back().operation();
    });
  }
  co_await volley.fire();
  for (const Call& call : calls) co_await call;
  co_return operations;
}

Task<const Operation*> repeat_until(Storm& storm, Client& client, Move move,
                                    std::function<bool(const Operation&)> will_do, const char* promise) {
  Patience patience(storm, 3);  // It is often the first to ask for a coordinator, which Kafka is slow to load.
  for (int attempt = 1;; ++attempt) {
    const Call call = send_move(client, move);
    const Operation& operation = co_await call;
    if (will_do(operation)) co_return &operation;
    if (patience.has_run_out()) {
      const std::string how =
          fmt::format("{} still got this reply, at its client's attempt number {}", operation.name(), attempt);
      Storm::fail({promise, how, {&operation}});
    }
    co_await patience.pause();
  }
}

}  // namespace tester::storms
