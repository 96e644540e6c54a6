// One end of a TCP connection.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>

namespace tester {

using Port = std::uint16_t;

struct Endpoint {
  std::array<std::uint8_t, 16> address{};  // IPv4 takes the first four
  bool is_ipv6 = false;
  Port port = 0;

  auto operator<=>(const Endpoint&) const = default;

  // "127.0.0.1:9092", "[::1]:9092"
  std::string to_string() const;
};

}  // namespace tester
