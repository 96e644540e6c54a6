#include "tester/storm/races.hpp"

#include <fmt/format.h>

#include <numeric>

namespace tester::storms {
namespace {

Task<> make_move(Storm& storm, Client& racer, const Move& move, Micros delay, const Operation*& operation) {
  if (delay > Micros(0)) co_await storm.sleep(delay);
  const Call call = send_move(racer, move);
  operation = &call.operation();
  co_await call;
}

}  // namespace

Call send_move(Client& client, const Move& move) { return client.send(move.api, move.body); }

Task<std::vector<const Operation*>> race(Storm& storm, std::vector<Move> moves) {
  Dice& dice = storm.dice();
  const std::vector<Client*> racers = storm.clients("racer", std::ssize(moves));
  std::vector<std::size_t> order(moves.size());
  std::iota(order.begin(), order.end(), 0);
  const bool is_staggered = dice.one_in(3);
  std::vector<const Operation*> operations(moves.size());
  std::vector<Task<>> tasks;
  for (const std::size_t index : dice.shuffled(order)) {
    const Micros delay(is_staggered && dice.one_in(2) ? dice.between(1, 2'000) : 0);
    tasks.push_back(make_move(storm, *racers[tasks.size()], moves[index], delay, operations[index]));
  }
  storm.burst();
  co_await storm.all(std::move(tasks));
  co_return operations;
}

// The pauses grow, so that a broker that never gets there leaves a short history.
Task<const Operation*> repeat_until(Storm& storm, Client& client, Move move,
                                    std::function<bool(const Operation&)> will_do, const char* promise) {
  Millis paused{};
  for (Millis pause{1};; paused += pause++) {
    const Call call = send_move(client, move);
    const Operation& operation = co_await call;
    if (will_do(operation)) co_return &operation;
    if (paused > 3 * storm.history().reply_timeout) {
      const std::string how =
          fmt::format("{} still got this reply, at its client's attempt number {}", operation.name(), pause.count());
      Storm::fail({promise, how, {&operation}});
    }
    co_await storm.sleep(pause);
  }
}

}  // namespace tester::storms
