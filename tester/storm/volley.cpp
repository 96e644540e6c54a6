#include "tester/storm/volley.hpp"

namespace tester::storms {

Task<> Volley::fire() {
  Dice& dice = storm_.dice();
  const bool is_spread = dice.one_in(4);
  if (!is_spread && sends_.size() > 1) storm_.burst();
  const std::vector<std::function<void()>> sends = dice.shuffled(std::exchange(sends_, {}));
  for (const auto& send : sends) {
    if (is_spread && &send != &sends.front()) co_await storm_.sleep(Micros(dice.between(0, 2'000 / std::ssize(sends))));
    send();
  }
}

Task<> await_any(Storm& storm, std::vector<Call> calls) {
  std::vector<Micros> allowed;
  for (const Call& call : calls) {
    allowed.push_back(call.operation().may_wait);
    call.expect_now();
  }
  Scheduler::Until one_has_ended =
      storm.until([&] { return calls.empty() || std::ranges::any_of(calls, &Call::has_ended); });
  co_await one_has_ended;
  for (std::size_t index = 0; index < calls.size(); ++index) calls[index].allow_wait(allowed[index]);
}

}  // namespace tester::storms
