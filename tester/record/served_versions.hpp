// Kafka closes the connection on a request in a version that it lacks. Recorded by mistake, that would fail every
// broker that has the version.
#pragma once

#include "tester/play/world.hpp"

namespace tester {

class ServedVersions {
 public:
  // Asks the broker, whose settings have a say in this. Throws BrokerFault.
  explicit ServedVersions(World& world);

  // "step 2 sends ShareFetch v2, but this Kafka has only v1". Empty if it has all that the case sends. A step that
  // sets the version or the key in its header, or sends raw bytes, means what it sends.
  std::string lacked_by(const Case& each) const;

 private:
  std::map<std::int16_t, std::pair<protocol::Version, protocol::Version>> ranges_;  // by API key
};

}  // namespace tester
