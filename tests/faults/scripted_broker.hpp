// brokerlab-broker --faults, run as its users run it, on a free port and a scratch directory.
#pragma once

#include <sys/types.h>

#include "protocol/reflect/value.hpp"
#include "tester/admin/broker_connection.hpp"
#include "tests/support/paths.hpp"

namespace faults_test {

// Long enough for the slowest machine: no test expects to reach it.
tester::Network::Time patiently();

// Throws if the condition has not come true by then.
void wait_until(const std::function<bool()>& condition);

class ScriptedBroker {
 public:
  // The script must have `log: requests.jsonl`. Returns once the broker follows it.
  explicit ScriptedBroker(const std::string& script);
  ~ScriptedBroker();
  ScriptedBroker(const ScriptedBroker&) = delete;
  ScriptedBroker& operator=(const ScriptedBroker&) = delete;

  // Gives the broker's complaint; empty if it took the script up.
  std::string reload(const std::string& script);

  const tester::BrokerAddress& address() const { return address_; }
  tester::BrokerAddress address_of(protocol::NodeId node) const;  // as Metadata gives it
  tester::BrokerConnection connect(protocol::NodeId node = 1, const std::string& client_id = "test") const;

  // The lines of the request log that have this key.
  std::vector<protocol::Json> log(const std::string& key = "api") const;

 private:
  support::ScratchDirectory directory_;
  tester::BrokerAddress address_;
  pid_t process_ = 0;
};

}  // namespace faults_test
