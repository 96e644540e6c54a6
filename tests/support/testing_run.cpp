#include "tests/support/testing_run.hpp"

#include "tester/text.hpp"

namespace support {

Finished brokerlab_test(std::vector<std::string> arguments, const std::string& directory) {
  const ScratchDirectory scratch;
  arguments.insert(arguments.begin(), {program("brokerlab"), "test", "--port", std::to_string(free_port()), "--log-dir",
                                       scratch / "logs"});
  return run(arguments, directory);
}

std::string reference_broker(const std::string& stage) {
  return tester::shell_quote(program("brokerlab-broker").string()) + (stage.empty() ? "" : " --stage " + stage);
}

}  // namespace support
