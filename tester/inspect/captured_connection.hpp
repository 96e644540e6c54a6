// One captured connection: cuts its two streams into frames, and pairs each response with its request. Its frames
// are kept back until one of them shows that the protocol is Kafka's.
#pragma once

#include <list>
#include <set>

#include "tester/client/tcp_event.hpp"
#include "tester/inspect/partial_frame.hpp"
#include "tester/inspect/recognition.hpp"

namespace tester {

// What could not be shown, for the warnings.
struct TrafficLosses {
  std::size_t cut_frames = 0;
  std::size_t oversize_frames = 0;
  std::size_t unasked_responses = 0;
  std::size_t outrun_responses = 0;  // whose requests were forgotten, as too many later ones were open
  std::size_t wrong_correlation_ids = 0;
  std::uint64_t missing_bytes = 0;
  std::uint64_t unplaced_bytes = 0;  // on a broker's port, but in no frame
  std::size_t tls_connections = 0;
  std::size_t other_connections = 0;
  std::set<Port> other_ports;
};

using OnFrame = std::function<void(const SeenFrame&, const TcpConnection&, CaptureTime)>;

// What the connections of a capture share.
struct TrafficState {
  OnFrame on_frame;
  bool port_is_given = false;
  std::set<Port> broker_ports;
  CaptureTime now{};
  // Counted apart, so that the sizes which other protocols seem to claim cannot crowd out Kafka's messages.
  std::size_t held_bytes = 0;
  std::size_t doubtful_held_bytes = 0;
  TrafficLosses losses;
};

class CapturedConnection {
 public:
  // There must be a limit, since a producer with acks=0 is never answered.
  static constexpr std::size_t max_open_requests = 10'000;

  CapturedConnection(const TcpEvent& first, TrafficState& traffic);

  void add(const TcpEvent& event);

  // Ends the frames that are unfinished.
  void flush();

  // Nothing more will come. If it has not proved to be Kafka's, counts it among the losses.
  void finish();

 private:
  struct Side {
    bool in_step = false;   // the next byte is known to start a frame, or to continue `frame`
    bool is_whole = false;  // it is seen from the handshake, and has never been out of step
    protocol::Bytes start;  // the first bytes of what may be a frame, until there are enough to tell
    std::unique_ptr<PartialFrame> frame;
  };

  struct EndedFrame {
    std::unique_ptr<PartialFrame> frame;
    CaptureTime time;
    bool is_request = true;
    AskedFor asked;
    bool has_wrong_correlation_id = false;

    SeenFrame seen() const { return {is_request, asked, frame->bytes(), frame->known_bytes()}; }
  };

  enum class Start { too_few_bytes, frame, no_frame };

  Side& side_of(TcpDirection direction) { return sides_.at(static_cast<std::size_t>(direction)); }
  bool is_on_broker_port() const { return traffic_.broker_ports.contains(connection_.server.port); }
  bool port_speaks_for_it() const { return is_on_broker_port() && !opened_with_no_request_; }

  void add_data(TcpDirection direction, protocol::ByteView data);
  void add_gap(TcpDirection direction, std::uint64_t bytes);
  Start judge_start(TcpDirection direction, protocol::ByteView start);
  bool may_start_request(TcpDirection direction, protocol::ByteView start);
  void turn_round();
  void pass_over(TcpDirection direction, std::uint64_t bytes);

  void end_frame(TcpDirection direction);
  bool open_request(EndedFrame& request);
  bool close_request_of(EndedFrame& response);
  std::list<AskedFor>::iterator request_of(protocol::ByteView response);

  bool proves_kafka(const EndedFrame& ended);
  void show_doubtful();
  void drop_doubtful();
  void show(const EndedFrame& ended);

  TrafficState& traffic_;
  TcpConnection connection_;
  TcpDirection asking_ = TcpDirection::to_server;  // in mid-connection, the events' idea of the server is a guess
  bool is_kafka_ = false;
  bool is_tls_ = false;
  bool opened_with_no_request_ = false;
  bool client_has_name_ = false;
  bool has_forgotten_requests_ = false;
  std::uint8_t named_in_a_row_ = 0;
  std::uint8_t fins_ = 0;
  SaslTokens sasl_tokens_;
  std::array<Side, 2> sides_;
  std::list<AskedFor> open_requests_;
  std::vector<EndedFrame> doubtful_;
  std::uint64_t missing_bytes_ = 0;
  std::uint64_t unplaced_bytes_ = 0;
};

}  // namespace tester
