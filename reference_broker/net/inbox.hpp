// Cuts a connection's byte stream into frames. One read may bring many frames, or a small part of one.
#pragma once

#include <cstdlib>
#include <memory>

#include "protocol/bytes.hpp"

namespace broker {

class Inbox {
 public:
  explicit Inbox(std::size_t max_frame_bytes) : max_frame_bytes_(max_frame_bytes) {}

  // Where to read to, and then how much came. This may move what is there, and so ends the life of earlier frames.
  std::span<std::uint8_t> room();
  void received(std::size_t size) { end_ += size; }

  // The next whole frame, without its size. Throws std::runtime_error for a size that is not allowed.
  std::optional<protocol::ByteView> take_frame();

  // Frees the buffer if nothing waits in it, so that an idle connection costs next to nothing.
  void shrink();

  // Whether to stop reading until some frames have been taken.
  bool full() const { return size() >= read_bytes && missing_bytes() == 0; }

  std::size_t capacity() const { return capacity_; }

 private:
  static constexpr std::size_t read_bytes = std::size_t{64} << 10U;

  struct Free {
    void operator()(std::uint8_t* bytes) const { std::free(bytes); }
  };

  std::size_t size() const { return end_ - begin_; }
  void resize_buffer(std::size_t capacity);
  std::optional<std::int32_t> claimed_size() const;
  bool allows(std::int32_t size) const { return size > 0 && static_cast<std::size_t>(size) <= max_frame_bytes_; }
  std::size_t missing_bytes() const;

  std::size_t max_frame_bytes_;
  std::unique_ptr<std::uint8_t, Free> buffer_;
  std::size_t capacity_ = 0;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
};

}  // namespace broker
