// The replies that a connection has yet to send, in order. Small ones gather, and leave in one write.
#pragma once

#include <list>

#include "protocol/writer.hpp"
#include "reference_broker/net/acceptor.hpp"

namespace broker {

class Outbox {
 public:
  void push(protocol::Writer frame);

  // Sends as much as the socket takes now. The error is `would_block` if that was not all.
  boost::system::error_code send_to(Tcp::socket& socket);

  bool empty() const { return pieces_.empty(); }

  // Whether to stop answering until the client has read these. This bounds what a stalled client costs.
  bool full() const { return unsent_bytes_ >= full_bytes; }

  // What is only a range of a file does not count. A piece's bytes do until the last of them is sent.
  std::size_t memory_bytes() const { return memory_bytes_ + pieces_.size() * sizeof(Piece); }

 private:
  static constexpr std::size_t full_bytes = std::size_t{256} << 10U;

  // Bytes from memory, and then bytes from a file. Either may be empty.
  struct Piece {
    protocol::Bytes bytes;
    std::size_t sent = 0;
    protocol::FileRange range;
  };

  Piece& open_piece();
  void push_range(protocol::FileRange range);  // stage: fetch-partitions

  std::list<Piece> pieces_;
  std::size_t unsent_bytes_ = 0;
  std::size_t memory_bytes_ = 0;
};

}  // namespace broker
