#include "reference_broker/net/inbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "protocol/header.hpp"

namespace broker {

std::span<std::uint8_t> Inbox::room() {
  const std::size_t missing = missing_bytes();
  // A size is only a claim, so the buffer grows in step with what has really come. It ends where a large frame
  // does, so that nothing of the next one has to be moved out of it.
  constexpr std::size_t growth = 16;
  const bool large = missing > 0 && size() + missing > read_bytes;
  const std::size_t wanted = large ? std::min(missing, std::max(read_bytes, growth * size())) : read_bytes;
  if (capacity_ - end_ < std::min(wanted, read_bytes / 2)) resize_buffer(size() + wanted);
  return {buffer_.get() + end_, capacity_ - end_};
}

// A vector would copy the bytes and fill the rest with zeros. `realloc` can usually extend a buffer where it lies.
void Inbox::resize_buffer(std::size_t capacity) {
  if (begin_ > 0) std::memmove(buffer_.get(), buffer_.get() + begin_, size());
  end_ = size();
  begin_ = 0;
  std::uint8_t* const old = buffer_.release();
  auto* const resized = static_cast<std::uint8_t*>(std::realloc(old, capacity));
  buffer_.reset(resized == nullptr ? old : resized);
  if (resized == nullptr) throw std::bad_alloc();
  capacity_ = capacity;
}

std::optional<protocol::ByteView> Inbox::take_frame() {
  const std::optional<std::int32_t> claimed = claimed_size();
  if (!claimed) return std::nullopt;
  if (!allows(*claimed)) {
    throw std::runtime_error(
        fmt::format("a frame's size is {}, outside 1 to {} (socket.request.max.bytes)", *claimed, max_frame_bytes_));
  }
  if (missing_bytes() > 0) return std::nullopt;
  const protocol::ByteView frame(buffer_.get() + begin_ + protocol::frame_size_bytes,
                                 static_cast<std::size_t>(*claimed));
  begin_ += protocol::frame_size_bytes + frame.size();
  return frame;
}

void Inbox::shrink() {
  if (size() > 0) return;
  buffer_.reset();
  capacity_ = begin_ = end_ = 0;
}

std::optional<std::int32_t> Inbox::claimed_size() const {
  if (size() < protocol::frame_size_bytes) return std::nullopt;
  return protocol::load_big_endian<std::int32_t>(buffer_.get() + begin_);
}

// Of the first frame; 0 also while its size is unknown or wrong.
std::size_t Inbox::missing_bytes() const {
  const std::optional<std::int32_t> claimed = claimed_size();
  if (!claimed || !allows(*claimed)) return 0;
  const std::size_t whole = protocol::frame_size_bytes + static_cast<std::size_t>(*claimed);
  return whole - std::min(whole, size());
}

}  // namespace broker
