// Values drawn from a run's seed. They are the same on every platform, which those of <random> are not.
#pragma once

#include "protocol/uuid.hpp"

namespace tester {

using Seed = std::uint64_t;

// The seed under which Kafka is recorded.
constexpr Seed recording_seed = 0;

// Never the recording's.
Seed fresh_seed();

class Draw {
 public:
  // Each purpose has a sequence of its own, so adding a case or a step changes no other's values.
  Draw(Seed seed, std::string_view purpose);

  std::uint64_t next();
  std::string letters(std::size_t count);

  // Such as "amber-otter-7f3a": always name_length characters.
  static constexpr std::size_t name_length = 16;
  std::string name();

  protocol::Uuid uuid();

  // Positive, and its four bytes differ and are not zero, so that any other order of them shows.
  std::int32_t correlation_id();

 private:
  std::uint64_t state_;
};

}  // namespace tester
