// What a storm that failed has to show: the promise, and the few operations that prove it broken.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace tester {

// Times in a storm count from its start.
using Micros = std::chrono::microseconds;

// Something that the tester did to the broker's process.
struct StormMark {
  enum class Kind { burst, pause, kill, stop };

  Kind kind = Kind::burst;
  Micros from{};
  Micros to{};  // after a kill or a stop, when the broker had been launched again

  bool is_restart() const { return kind == Kind::kill || kind == Kind::stop; }
};

struct ShownOperation {
  std::size_t number = 0;  // in its storm, from 1
  std::string client;
  std::string request;  // `Produce v11 ("amber-otter" partition 0: 2 records)`
  std::string reply;    // or why there is none
  Micros sent{};
  Micros ended{};  // when it was answered, or its client stopped waiting
  bool is_answered = false;
};

// Text here may come from the broker under test: escape it wherever it is shown.
struct BrokenPromise {
  std::string promise;                 // "An offset has one value."
  std::string how;                     // it names operations as #17
  std::vector<ShownOperation> proof;   // in the order of sending
  std::vector<ShownOperation> around;  // some others of that time, without their texts
  std::vector<StormMark> marks;        // of that time
  std::size_t operations = 0;          // in the whole storm
};

}  // namespace tester
