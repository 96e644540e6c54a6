// Where a broker listens, and the list of such places that --bootstrap-server takes.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tester {

struct BrokerAddress {
  std::string host;
  std::uint16_t port = 0;

  auto operator<=>(const BrokerAddress&) const = default;
  std::string to_string() const;
};

// "a:9092, [::1]:9093, PLAINTEXT://b:9094". Throws RigError for anything else, or for no address at all.
std::vector<BrokerAddress> parse_bootstrap_list(std::string_view text);

}  // namespace tester
