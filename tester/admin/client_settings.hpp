// The admin client's settings, under the names and with the defaults of Kafka's own client.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace tester {

struct ClientSettings {
  using Duration = std::chrono::milliseconds;
  static constexpr Duration longest{INT32_MAX};

  std::string client_id = "brokerlab";
  Duration api_timeout{60'000};      // for a whole call, with its retries
  Duration request_timeout{30'000};  // for one reply
  Duration setup_timeout{10'000};    // for connecting and ApiVersions
  Duration first_backoff{100};
  Duration max_backoff{1'000};
  bool rebootstrap = true;
  Duration rebootstrap_trigger{300'000};

  // Takes KEY=VALUE. Throws RigError for a key or value that it does not know.
  void set(std::string_view property);
};

}  // namespace tester
