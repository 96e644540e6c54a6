// brokerlab-broker. It exits with 0 after a clean stop, 1 if it cannot start or go on, and 2 for a wrong call.
#include <cstdio>

#include "reference_broker/run_broker.hpp"

int main(int count, char** words) {
  try {
    const broker::CommandLine line = broker::parse_command_line({words + 1, words + count});
    if (line.help) {
      std::fputs(broker::usage, stdout);
    } else {
      broker::run_broker(line);
    }
    return 0;
  } catch (const broker::UsageError& error) {
    std::fprintf(stderr, "brokerlab-broker: %s\nSee brokerlab-broker --help.\n", error.what());
    return 2;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "brokerlab-broker: %s\n", error.what());
    return 1;
  }
}
