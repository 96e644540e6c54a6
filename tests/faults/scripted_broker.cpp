#include "tests/faults/scripted_broker.hpp"

#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "protocol/messages/metadata.hpp"
#include "tester/launch/ports.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere

namespace faults_test {

tester::Network::Time patiently() { return std::chrono::steady_clock::now() + std::chrono::seconds(60); }

void wait_until(const std::function<bool()>& condition) {
  for (const auto deadline = patiently(); !condition(); std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("the wait never ended");
  }
}

ScriptedBroker::ScriptedBroker(const std::string& script) : address_{"127.0.0.1", tester::free_port()} {
  tester::write_file(directory_ / "faults.yml", script);
  tester::write_file(directory_ / "server.properties", "node.id=1\nbrokerlab.log.level=warn\nlisteners=PLAINTEXT://" +
                                                           address_.to_string() +
                                                           "\nlog.dirs=" + (directory_ / "data").string() + "\n");
  std::vector<std::string> words = {support::program("brokerlab-broker"), directory_ / "server.properties", "--faults",
                                    directory_ / "faults.yml"};
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  if (::posix_spawn(&process_, arguments[0], nullptr, nullptr, arguments.data(), environ) != 0) {
    throw std::runtime_error("cannot run " + words[0]);
  }
  wait_until([this] {
    if (::waitpid(process_, nullptr, WNOHANG) != 0) throw std::runtime_error("the broker did not start");
    return !log("script").empty();
  });
}

ScriptedBroker::~ScriptedBroker() {
  ::kill(process_, SIGKILL);
  ::waitpid(process_, nullptr, 0);
}

std::string ScriptedBroker::reload(const std::string& script) {
  const std::size_t readings = log("script").size();
  tester::write_file(directory_ / "faults.yml", script);
  ::kill(process_, SIGHUP);
  wait_until([&] { return log("script").size() > readings; });
  return log("script").back().value("message", "");
}

tester::BrokerAddress ScriptedBroker::address_of(protocol::NodeId node) const {
  if (node == 1) return address_;
  tester::BrokerConnection own(tester::real_network(), address_, "lookup", patiently());
  for (const auto& broker : own.call(protocol::MetadataRequest{}, patiently()).brokers) {
    if (broker.node_id == node) return {broker.host, static_cast<std::uint16_t>(broker.port)};
  }
  throw std::runtime_error("Metadata does not list node " + std::to_string(node));
}

tester::BrokerConnection ScriptedBroker::connect(protocol::NodeId node, const std::string& client_id) const {
  return {tester::real_network(), address_of(node), client_id, patiently()};
}

std::vector<protocol::Json> ScriptedBroker::log(const std::string& key) const {
  std::vector<protocol::Json> entries;
  std::ifstream file(directory_ / "requests.jsonl");
  for (std::string line; std::getline(file, line) && !file.eof();) {
    if (protocol::Json entry = protocol::Json::parse(line); entry.contains(key)) entries.push_back(std::move(entry));
  }
  return entries;
}

}  // namespace faults_test
