// Turns captured segments into each connection's two streams of bytes, in bounded memory.
#pragma once

#include <map>

#include "tester/capture/tcp_event.hpp"

namespace tester {

class Reassembler {
 public:
  // Past this many bytes that wait behind holes, a hole is given up as a gap.
  static constexpr std::size_t max_waiting_bytes = std::size_t{16} << 20U;
  // Past this many connections, those that have been quiet longest are forgotten.
  static constexpr std::size_t max_connections = 20'000;

  explicit Reassembler(TcpListener listener) : listener_(std::move(listener)) {}

  void add(const TcpSegment& segment, CaptureTime time);

  // The capture is over: delivers what still waits behind holes.
  void finish();

 private:
  struct Piece {
    protocol::Bytes payload;
    std::size_t cut_bytes = 0;
    bool fin = false;
  };

  // Positions are sequence numbers that do not wrap around.
  struct Stream {
    TcpDirection direction;
    std::optional<std::int64_t> next;  // of the first byte not yet delivered
    std::multimap<std::int64_t, Piece> waiting;
    bool closed = false;

    std::int64_t position_of(std::uint32_t sequence) const;
  };

  struct Conversation {
    TcpConnection connection;
    std::optional<std::uint32_t> syn_sequence;
    bool numbered = false;
    std::uint64_t last_segment = 0;
    Stream to_server{TcpDirection::to_server};
    Stream to_client{TcpDirection::to_client};
  };

  Conversation& conversation_of(const TcpSegment& segment);
  void add_payload(Conversation& conversation, Stream& stream, const TcpSegment& segment);
  void deliver(Conversation& conversation, Stream& stream, std::int64_t position, const TcpSegment& part);
  void deliver_waiting(Conversation& conversation, Stream& stream, std::int64_t give_up_before);
  void skip_to(Conversation& conversation, Stream& stream, std::int64_t position);
  void flush(Conversation& conversation);
  void forget_quiet_connections();
  void emit(Conversation& conversation, const Stream& stream, TcpEvent event);

  TcpListener listener_;
  std::map<std::pair<Endpoint, Endpoint>, Conversation> conversations_;
  CaptureTime now_{};
  std::uint64_t segments_ = 0;
  std::size_t numbered_ = 0;
  std::size_t waiting_bytes_ = 0;
};

}  // namespace tester
