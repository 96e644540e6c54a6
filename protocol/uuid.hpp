// Kafka's 16-byte ids: of topics, log directories and clusters.
#pragma once

#include <array>
#include <compare>
#include <functional>

#include "protocol/bytes.hpp"

namespace protocol {

struct Uuid {
  std::array<std::uint8_t, 16> bytes{};

  auto operator<=>(const Uuid&) const = default;

  // All zeros stands for "no id".
  bool is_zero() const { return *this == Uuid{}; }

  // 00000000-0000-4000-8000-000000000091: the bytes as they are on the wire.
  std::string to_string() const;
  static std::optional<Uuid> from_string(std::string_view text);

  // AAAAAAAAQACAAAAAAAAAkQ: as Kafka writes an id in its files and tools.
  std::string to_base64() const;
  static std::optional<Uuid> from_base64(std::string_view text);

  // Never zero, and never starts with a dash in base64, where a tool would take it for an option.
  static Uuid random();
  static Uuid random(const std::function<std::uint32_t()>& random_bits);
};

using TopicId = Uuid;

}  // namespace protocol

template <>
struct std::hash<protocol::Uuid> {
  std::size_t operator()(const protocol::Uuid& id) const {
    return std::hash<std::string_view>{}(protocol::as_text(id.bytes));
  }
};
