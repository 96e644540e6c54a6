// The world of --bootstrap-server: a broker that is running already, and is seeded through its own APIs.
#pragma once

#include "tester/admin/address.hpp"
#include "tester/identity/symbols.hpp"
#include "tester/play/socket_world.hpp"
#include "tester/remote/broker_settings.hpp"

namespace tester {

struct RemoteBroker {
  BrokerAddress address;
  Millis reply_timeout;
};

// Empty if the broker accepts a connection.
std::string why_unreachable(const RemoteBroker& broker);

// Why no broker that is running already can be given the case; empty if some can.
std::string why_never_remote(const Case& each);

bool needs_empty_broker(const Case& each);

// One for each case. It removes that case's topics and groups when it ends, and never names any others.
class RemoteWorld : public SocketWorld {
 public:
  // Throws BrokerFault if the broker does not describe itself, and RigError if it is one of several.
  explicit RemoteWorld(const RemoteBroker& remote);
  ~RemoteWorld() override;

  // Why the case cannot be run against this broker; empty if it can.
  std::string why_not(const StageCases& stage, const Case& each);

  bool has_topics();

  // The reply to DescribeConfigs; empty if the broker gives none.
  Json described_settings();

  // Creates the case's topics, configs and records. Throws BrokerFault.
  Symbols& seed(const StageCases& stage, const Case& each, Seed seed);

  Link connect() override;

  // why_not keeps a case from these steps, and the disk is not judged.
  void stop_broker(bool /*kill*/) override { throw RigError("a broker that was not launched cannot be stopped"); }
  void start_broker() override { throw RigError("a broker that was not launched cannot be started"); }
  void damage(const DamageStep& /*step*/, const std::string& /*directory*/) override {
    throw RigError("the broker's disk is out of reach");
  }
  PartitionFiles read_partition(const Case& /*owner*/, const Step& /*step*/,
                                const std::string& /*directory*/) override {
    return {};
  }

 private:
  BrokerAddress address_;
  BrokerIdentity identity_;
  std::optional<Symbols> symbols_;  // set once it is sure that none of its names was in use
};

}  // namespace tester
