// A storm's choices, which all come from the run's seed.
#pragma once

#include <vector>

#include "tester/identity/draw.hpp"

namespace tester::storms {

class Dice : public Draw {
 public:
  using Draw::Draw;

  // Both ends are included.
  std::int64_t between(std::int64_t least, std::int64_t most) {
    return least + static_cast<std::int64_t>(next() % static_cast<std::uint64_t>(most - least + 1));
  }

  bool one_in(std::int64_t count) { return between(1, count) == 1; }

  template <class Values>
  auto& pick(Values& values) {
    return values[next() % values.size()];
  }

  template <class Value>
  std::vector<Value> shuffled(std::vector<Value> values) {
    for (std::size_t left = values.size(); left > 1; --left) std::swap(values[left - 1], values[next() % left]);
    return values;
  }

  // At least one of them, and at most so many, in any order.
  template <class Value>
  std::vector<Value> some_of(std::vector<Value> values, std::int64_t most) {
    values = shuffled(std::move(values));
    values.erase(values.begin() + between(1, std::min<std::int64_t>(most, std::ssize(values))), values.end());
    return values;
  }
};

}  // namespace tester::storms
