#include "reference_broker/net/outbox.hpp"

#include <unistd.h>

#include "reference_broker/common/stage.hpp"
#include "reference_broker/net/send_file.hpp"

namespace broker {

#ifdef MSG_MORE
constexpr int more_to_come = MSG_MORE;
#else
constexpr int more_to_come = 0;
#endif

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
  if (has(Stage::fetch_partitions)) {
    for (protocol::Splice& splice : frame.splices) {
      push_bytes_before(splice.position);
      push_range(std::move(splice.range));
    }
  }
  push_bytes_before(frame.bytes.size());
}

// A piece that is partly sent takes no more, or a slow reader could keep it growing for ever.
Outbox::Piece& Outbox::open_piece() {
  if (pieces_.empty() || pieces_.back().range.size > 0 || pieces_.back().sent > 0) pieces_.emplace_back();
  return pieces_.back();
}

// stage: fetch-partitions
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

boost::system::error_code Outbox::send_to(Tcp::socket& socket) {
  boost::system::error_code error;
  while (!pieces_.empty() && !error) {
    Piece& piece = pieces_.front();
    if (piece.sent < piece.bytes.size()) {
      // The system may hold these bytes back, to share a packet with the range that follows.
      const int flags = piece.range.size > 0 ? more_to_come : 0;
      const std::size_t sent = socket.send(boost::asio::buffer(piece.bytes) + piece.sent, flags, error);
      piece.sent += sent;
      unsent_bytes_ -= sent;
      continue;
    }
    if (has(Stage::fetch_partitions)) {
      if (piece.range.size > 0) {
        unsent_bytes_ -= send_file(socket, piece.range, error);
        continue;
      }
    }
    memory_bytes_ -= piece.bytes.size();
    pieces_.pop_front();
  }
  return error;
}

}  // namespace broker
