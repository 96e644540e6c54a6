// Prints how long the log's checker takes on histories of a simulated broker. docs/storms.md has the figures.
#include <fmt/format.h>

#include <ctime>

#include "tester/storm/promises/promises.hpp"
#include "tests/storm/simulated_log.hpp"

int main() {
  using namespace tester::storms;
  constexpr int runs = 5;
  for (const std::size_t operations : {10'000, 100'000}) {
    const History history = simulated_history(1, operations);
    std::vector<double> millis;
    for (int run = 0; run < runs; ++run) {
      // Processor time, which other work on the machine disturbs less.
      const std::clock_t start = std::clock();
      if (const Finding found = check_log(history)) {
        fmt::print(stderr, "the checker fails a right history: {}\n", found->how);
        return 1;
      }
      millis.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(millis);
    fmt::print("{:>7} operations: {:7.1f} ms, {:.1f} µs each\n", history.operations.size(), millis[runs / 2],
               1000 * millis[runs / 2] / static_cast<double>(history.operations.size()));
  }
}
