#include "reference_broker/net/outbox.hpp"

#include <unistd.h>

#include <system_error>

#include "reference_broker/net/send_file.hpp"

namespace broker {

void Outbox::push(protocol::Writer frame) {
  memory_bytes_ += frame.bytes.size();
  if (pieces_.empty() && frame.splices.empty()) {
    unsent_bytes_ += frame.bytes.size();
    pieces_.push_back({std::move(frame.bytes)});
    return;
  }
  std::size_t done = 0;
  const auto push_bytes_before = [&](std::size_t end) {
    if (end > done) protocol::append(open_piece().bytes, protocol::ByteView(frame.bytes).subspan(done, end - done));
    unsent_bytes_ += end - done;
    done = end;
  };
  for (protocol::Splice& splice : frame.splices) {
    push_bytes_before(splice.position);
    push_range(std::move(splice.range));
  }
  push_bytes_before(frame.bytes.size());
}

// A piece that is partly sent takes no more, or a slow reader could keep it growing for ever.
Outbox::Piece& Outbox::open_piece() {
  if (pieces_.empty() || pieces_.back().range.size > 0 || pieces_.back().sent > 0) pieces_.emplace_back();
  return pieces_.back();
}

void Outbox::push_range(protocol::FileRange range) {
  // A range parts its reply into three writes, each a packet that wakes the client. Up to here a copy costs less.
  constexpr std::size_t max_copied_bytes = std::size_t{64} << 10U;
  const bool copy = range.size <= max_copied_bytes && !full();
  unsent_bytes_ += range.size;
  Piece& piece = open_piece();
  if (copy) {
    const std::size_t start = piece.bytes.size();
    piece.bytes.resize(start + range.size);
    const ssize_t size =
        ::pread(*range.descriptor, piece.bytes.data() + start, range.size, static_cast<off_t>(range.position));
    if (size == static_cast<ssize_t>(range.size)) {
      memory_bytes_ += range.size;
      return;
    }
    piece.bytes.resize(start);  // sending the range will meet the same trouble, and report it
  }
  piece.range = std::move(range);
}

void Outbox::send_to(int socket) {
  while (!pieces_.empty()) {
    Piece& piece = pieces_.front();
    if (piece.sent == piece.bytes.size() && piece.range.size == 0) {
      memory_bytes_ -= piece.bytes.size();
      pieces_.pop_front();
    } else if (!send_some(socket, piece)) {
      return;
    }
  }
}

// False if the socket is full.
bool Outbox::send_some(int socket, Piece& piece) {
  const protocol::ByteView bytes = protocol::ByteView(piece.bytes).subspan(piece.sent);
  ssize_t result = 0;
  if (bytes.empty()) {
    result = send_file(socket, piece.range);
  } else {
    result = piece.range.size > 0 ? send_with_more_to_come(socket, bytes) : ::write(socket, bytes.data(), bytes.size());
  }
  if (result < 0 && (errno == EAGAIN || errno == EINTR)) return false;
  if (result <= 0) throw std::system_error(result < 0 ? errno : EIO, std::generic_category(), "cannot send a reply");

  const auto sent = static_cast<std::size_t>(result);
  unsent_bytes_ -= sent;
  if (bytes.empty()) {
    piece.range.position += sent;
    piece.range.size -= sent;
  } else {
    piece.sent += sent;
  }
  return true;
}

}  // namespace broker
