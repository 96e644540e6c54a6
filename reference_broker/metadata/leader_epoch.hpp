// A client may say which leader it takes us for (KIP-320). If that is not who we are, one of us is behind.
#pragma once

#include <cstdint>

#include "protocol/codes.hpp"

namespace broker {

constexpr protocol::ErrorCode check_leader_epoch(std::int32_t expected, std::int32_t actual) {
  constexpr std::int32_t any_epoch = -1;
  if (expected == any_epoch || expected == actual) return protocol::ErrorCode::none;
  return expected < actual ? protocol::ErrorCode::fenced_leader_epoch : protocol::ErrorCode::unknown_leader_epoch;
}

}  // namespace broker
