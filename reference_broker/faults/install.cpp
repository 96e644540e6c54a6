// Reads the script, at the start and at each SIGHUP.
#include "reference_broker/faults/install.hpp"

#include "reference_broker/faults/test_double.hpp"

namespace broker::faults {
namespace {

class FaultsFromFile final : public ScriptedFaults {
 public:
  FaultsFromFile(std::filesystem::path file, Node& node, SocketServer& server)
      : file_(std::move(file)), facts_{.node_id = node.identity.node_id}, test_double_(node, server) {
    for (const auto& [key, api] : server.apis().all()) facts_.served.insert(key);
    // It is taken up once the broker listens.
    first_turn_ = node.scheduler.soon([this, script = prepared_script()] { test_double_.take_up(script); });
  }

  void reload() override {
    try {
      test_double_.take_up(prepared_script());
    } catch (const std::runtime_error& error) {
      spdlog::error("the old script stays: {}", error.what());
      test_double_.log({{"script", "refused"}, {"message", error.what()}});
    }
  }

 private:
  Script prepared_script() {
    Script script = read_script(file_, facts_);
    test_double_.prepare(script, file_);
    return script;
  }

  std::filesystem::path file_;
  BrokerFacts facts_;
  TestDouble test_double_;
  Timer first_turn_;
};

}  // namespace

std::unique_ptr<ScriptedFaults> install(const std::filesystem::path& file, Node& node, SocketServer& server) {
  return std::make_unique<FaultsFromFile>(file, node, server);
}

}  // namespace broker::faults
