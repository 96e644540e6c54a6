#include "tester/cli/command.hpp"

namespace tester {

#define ENTRY(name) Command name##_command();
#include "commands.inc"
#undef ENTRY

std::vector<Command> all_commands() {
  return {
#define ENTRY(name) name##_command(),
#include "commands.inc"
#undef ENTRY
  };
}

}  // namespace tester
