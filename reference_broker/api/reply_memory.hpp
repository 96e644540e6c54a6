// Counts the memory of all connections' unsent replies. A client that stops reading leaves its reply with the broker.
#pragma once

#include <algorithm>
#include <utility>

namespace broker {

class ReplyMemory {
 public:
  explicit ReplyMemory(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  std::size_t max_bytes() const { return max_bytes_; }
  bool is_over_limit() const { return held_bytes_ > max_bytes_; }

  // Brings one connection's share up to date. That is never all of the limit, so even a larger reply can be sent,
  // and others beside it.
  void count(std::size_t& share, std::size_t bytes) {
    held_bytes_ -= std::exchange(share, std::min(bytes, max_bytes_ / 4 * 3));
    held_bytes_ += share;
  }

  // For a reply that can be cut short, as a fetch's can. Such replies shrink as the first half of the limit fills,
  // which leaves the second for many small ones. So a crowd of slow consumers is slowed further, and not sent away.
  std::size_t allowance() const {
    constexpr std::size_t min_bytes = std::size_t{256} << 10U;
    const std::size_t half = max_bytes_ / 2;
    return std::max(min_bytes, (half - std::min(half, held_bytes_)) / 4);
  }

 private:
  std::size_t max_bytes_;
  std::size_t held_bytes_ = 0;
};

}  // namespace broker
