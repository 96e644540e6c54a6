// Randomness is handed in, as time is, so that a node under one seed makes the same ids.
#pragma once

#include <random>

#include "protocol/uuid.hpp"

namespace broker {

class Random {
 public:
  explicit Random(std::initializer_list<std::uint32_t> seed) {
    std::seed_seq sequence(seed);
    engine_.seed(sequence);
  }

  static Random seeded_by_the_system() {
    std::random_device source;
    return Random({source(), source(), source(), source()});
  }

  std::uint32_t bits() { return static_cast<std::uint32_t>(engine_()); }

  protocol::Uuid uuid() {
    return protocol::Uuid::random([this] { return bits(); });
  }

 private:
  std::mt19937 engine_;
};

}  // namespace broker
