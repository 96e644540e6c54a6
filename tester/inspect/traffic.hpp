// Finds Kafka's messages in the TCP events of a capture, and pairs each response with its request.
#pragma once

#include <deque>
#include <map>
#include <set>

#include "tester/capture/tcp_event.hpp"
#include "tester/inspect/frames.hpp"
#include "tester/inspect/partial_frame.hpp"

namespace tester {

// What could not be shown, for the warnings.
struct TrafficLosses {
  std::size_t cut_frames = 0;
  std::size_t oversize_frames = 0;
  std::size_t unasked_responses = 0;
  std::size_t wrong_correlation_ids = 0;
  std::uint64_t missing_bytes = 0;
  std::uint64_t unplaced_bytes = 0;  // on a broker's port, but in no frame
  bool saw_tls = false;
};

class Traffic {
 public:
  using OnFrame = std::function<void(const SeenFrame&, const TcpConnection&, CaptureTime)>;

  // Without a port, each port to which something like a request is sent is a broker's.
  Traffic(std::optional<Port> port, OnFrame on_frame);

  void add(const TcpEvent& event);
  TrafficLosses finish();

  // The ports that were served, whatever their protocol.
  std::vector<Port> server_ports() const;

 private:
  struct Side {
    bool in_step = false;   // the next byte is known to start a frame, or to continue `frame`
    protocol::Bytes start;  // the first bytes of what may be a frame, until there are enough to tell
    std::optional<PartialFrame> frame;
  };

  struct Talk {
    TcpConnection connection;
    bool is_fresh = false;      // it is seen from its handshake, and nothing has been lost or passed over
    bool is_confirmed = false;  // it is Kafka's protocol, and `connection` has client and server right
    Side requests;
    Side responses;
    std::deque<AskedFor> unanswered;
    std::size_t fins = 0;
    std::uint64_t last_event = 0;
  };

  Talk& talk_of(const TcpEvent& event);
  void add_data(Talk& talk, Side* side, protocol::ByteView data);
  void add_gap(Talk& talk, Side& side, std::uint64_t bytes);
  Side* open_frame(Talk& talk, Side& side, protocol::ByteView following);
  Side* side_that_starts(Talk& talk, Side& side, protocol::ByteView start);
  void pass_over(Talk& talk, Side& side, std::uint64_t bytes);
  void end_frame(Talk& talk, Side& side);
  std::optional<AskedFor> take_request_of(Talk& talk, protocol::ByteView response);
  void end_talk(Talk& talk);

  bool port_is_given_;
  std::set<Port> broker_ports_;
  OnFrame on_frame_;
  std::size_t held_bytes_ = 0;
  std::map<std::size_t, Talk> talks_;
  std::map<Port, std::uint64_t> unplaced_by_port_;
  TrafficLosses losses_;
  CaptureTime now_{};
  std::uint64_t events_ = 0;
};

}  // namespace tester
