// Collects one frame from a captured stream, in which any bytes may be missing.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "protocol/bytes.hpp"

namespace tester {

class PartialFrame {
 public:
  // Of all the frames that are being collected at one time. A frame that does not fit keeps only its start.
  static constexpr std::size_t max_held_bytes = std::size_t{64} << 20U;
  static constexpr std::size_t kept_start_bytes = 512;

  // `held_bytes` is the count that all such frames share.
  PartialFrame(std::size_t size, std::size_t& held_bytes)
      : size_(size),
        is_oversize_(size > 2 * kept_start_bytes && held_bytes + size > max_held_bytes),
        capacity_(is_oversize_ ? 2 * kept_start_bytes : size),
        bytes_(static_cast<std::uint8_t*>(std::calloc(capacity_, 1)), std::free),
        held_bytes_(held_bytes) {
    if (!bytes_) throw std::bad_alloc();
    held_bytes_ += capacity_;
  }
  ~PartialFrame() { held_bytes_ -= capacity_; }
  PartialFrame(const PartialFrame&) = delete;
  PartialFrame& operator=(const PartialFrame&) = delete;

  // Each gives what belongs to later frames. What comes after a gap cannot be decoded, so it is only counted.
  protocol::ByteView add(protocol::ByteView data) {
    const std::size_t own = std::min(data.size(), size_ - passed_);
    if (known_ == passed_) {
      const std::size_t kept = is_oversize_ ? std::min(own, kept_start_bytes - known_) : own;
      std::copy_n(data.data(), kept, bytes_.get() + known_);
      known_ += kept;
    }
    passed_ += own;
    return data.subspan(own);
  }

  std::uint64_t skip(std::uint64_t gap_bytes) {
    const std::uint64_t own = std::min<std::uint64_t>(gap_bytes, size_ - passed_);
    passed_ += own;
    return gap_bytes - own;
  }

  bool has_ended() const { return passed_ == size_; }
  bool is_oversize() const { return is_oversize_; }
  protocol::ByteView bytes() const { return {bytes_.get(), capacity_}; }  // zeros from `known_bytes` on
  std::size_t known_bytes() const { return known_; }

 private:
  std::size_t size_;
  bool is_oversize_;
  std::size_t capacity_;
  // A size is only a claim. Unlike a vector's, calloc's zeros cost nothing until they are touched.
  std::unique_ptr<std::uint8_t, void (*)(void*)> bytes_;
  std::size_t& held_bytes_;
  std::size_t passed_ = 0;
  std::size_t known_ = 0;
};

}  // namespace tester
