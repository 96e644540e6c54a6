// Turns captured segments into each connection's two streams of bytes, in bounded memory.
#pragma once

#include <list>
#include <map>

#include "tester/capture/packet.hpp"
#include "tester/client/tcp_event.hpp"

namespace tester {

class Reassembler {
 public:
  // Past this many bytes that wait behind holes, a hole is given up as a gap.
  static constexpr std::size_t max_waiting_bytes = std::size_t{16} << 20U;
  // Past this many, the connection that has been quiet longest is forgotten.
  static constexpr std::size_t max_open_connections = 250'000;
  // Those that have ended are remembered only so that a late copy of a packet is not taken for a new connection.
  static constexpr std::size_t max_ended_connections = 20'000;

  // Gets the number of a connection that will have no more events.
  using OnForgotten = std::function<void(std::size_t)>;

  explicit Reassembler(TcpListener listener, OnForgotten on_forgotten = {})
      : listener_(std::move(listener)), on_forgotten_(std::move(on_forgotten)) {}

  void add(const TcpSegment& segment, CaptureTime time);

  // The capture is over: delivers what still waits behind holes.
  void finish();

  // What the limits have cost.
  std::size_t forgotten_connections() const { return forgotten_connections_; }
  std::size_t abandoned_holes() const { return abandoned_holes_; }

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
    bool has_ended = false;  // which says in which list it is
    Stream to_server{TcpDirection::to_server};
    Stream to_client{TcpDirection::to_client};
  };

  // The one that has been quiet longest comes first.
  using Conversations = std::list<Conversation>;

  Conversations::iterator conversation_of(const TcpSegment& segment);
  void add_to(Conversation& conversation, const TcpSegment& segment);
  void add_payload(Conversation& conversation, Stream& stream, const TcpSegment& segment);
  void deliver(Conversation& conversation, Stream& stream, std::int64_t position, const TcpSegment& part);
  void deliver_waiting(Conversation& conversation, Stream& stream, std::int64_t give_up_before);
  void skip_to(Conversation& conversation, Stream& stream, std::int64_t position);
  void flush(Conversation& conversation);
  void abandon_holes();
  void forget(Conversations::iterator conversation);
  void emit(Conversation& conversation, const Stream& stream, TcpEvent event);

  TcpListener listener_;
  OnForgotten on_forgotten_;
  Conversations open_;
  Conversations ended_;
  std::map<std::pair<Endpoint, Endpoint>, Conversations::iterator> by_endpoints_;
  CaptureTime now_{};
  std::size_t numbered_ = 0;
  std::size_t waiting_bytes_ = 0;
  std::size_t forgotten_connections_ = 0;
  std::size_t abandoned_holes_ = 0;
};

}  // namespace tester
