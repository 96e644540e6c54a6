#include "tester/client/endpoint.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

namespace tester {

std::string Endpoint::to_string() const {
  std::array<char, INET6_ADDRSTRLEN> text{};
  inet_ntop(is_ipv6 ? AF_INET6 : AF_INET, address.data(), text.data(), text.size());
  return is_ipv6 ? fmt::format("[{}]:{}", text.data(), port) : fmt::format("{}:{}", text.data(), port);
}

}  // namespace tester
