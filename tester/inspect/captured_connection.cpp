#include "tester/inspect/captured_connection.hpp"

namespace tester {
namespace {

// Enough to hold a header and a body's first fields.
constexpr std::size_t judged_start_bytes = 128;
// So many frames that prove nothing are taken for another protocol's.
constexpr std::size_t max_doubtful_frames = 16;

bool starts_like_tls(protocol::ByteView start) {
  return start.size() >= 3 && (start[0] == 0x16 || start[0] == 0x17) && start[1] == 3 && start[2] <= 4;
}

TcpDirection opposite(TcpDirection direction) {
  return direction == TcpDirection::to_server ? TcpDirection::to_client : TcpDirection::to_server;
}

}  // namespace

CapturedConnection::CapturedConnection(const TcpEvent& first, TrafficState& traffic)
    : traffic_(traffic), connection_(first.connection) {
  for (Side& side : sides_) side.in_step = side.is_whole = first.kind == TcpEvent::Kind::opened;
  if (!connection_.saw_handshake && traffic_.broker_ports.contains(connection_.client.port)) turn_round();
}

void CapturedConnection::add(const TcpEvent& event) {
  if (event.kind == TcpEvent::Kind::data) add_data(event.direction, event.data);
  if (event.kind == TcpEvent::Kind::gap) add_gap(event.direction, event.gap_bytes);
  if (event.kind == TcpEvent::Kind::closed && (event.reset || ++fins_ == 2)) flush();
}

void CapturedConnection::flush() {
  for (const TcpDirection direction : {asking_, opposite(asking_)}) {
    end_frame(direction);
    pass_over(direction, 0);
  }
  open_requests_.clear();
}

void CapturedConnection::finish() {
  flush();
  // Another connection may have shown by now whose port this is.
  const auto is_plausible = [](const EndedFrame& ended) {
    return ended.is_request && request_likeness(ended.seen().known()) >= RequestLikeness::plausible;
  };
  if (port_speaks_for_it() && std::ranges::any_of(doubtful_, is_plausible)) show_doubtful();
  drop_doubtful();

  TrafficLosses& losses = traffic_.losses;
  const bool is_brokers = is_on_broker_port() || traffic_.broker_ports.contains(connection_.client.port);
  if (is_kafka_ || (is_brokers && !connection_.saw_handshake && !is_tls_)) {
    losses.missing_bytes += missing_bytes_;
    losses.unplaced_bytes += unplaced_bytes_;
  } else if (is_tls_) {
    ++losses.tls_connections;
  } else if (unplaced_bytes_ > 0) {
    if (is_brokers) losses.missing_bytes += missing_bytes_;
    ++losses.other_connections;
    losses.other_ports.insert(connection_.saw_handshake ? connection_.server.port
                                                        : std::min(connection_.server.port, connection_.client.port));
  }
}

void CapturedConnection::add_data(TcpDirection direction, protocol::ByteView data) {
  Side& side = side_of(direction);
  while (!data.empty()) {
    if (!side.frame) {
      protocol::Bytes start = side.start;
      protocol::append(start, data.first(std::min(data.size(), judged_start_bytes)));
      const Start judged = judge_start(direction, start);
      if (judged == Start::too_few_bytes) return protocol::append(side.start, data);
      if (judged == Start::no_frame) {
        is_tls_ = is_tls_ || starts_like_tls(start);
        if (direction == asking_ && side.is_whole) opened_with_no_request_ = true;
        // A message most likely starts where a packet does, so the search goes on with the next packet.
        return pass_over(direction, data.size());
      }
      side.in_step = true;
      side.frame = std::make_unique<PartialFrame>(declared_frame_bytes(start, true).value_or(0),
                                                  is_kafka_ ? traffic_.held_bytes : traffic_.doubtful_held_bytes);
      side.frame->add(std::exchange(side.start, {}));
    }
    data = side.frame->add(data);
    if (side.frame->has_ended()) end_frame(direction);
  }
}

void CapturedConnection::add_gap(TcpDirection direction, std::uint64_t bytes) {
  missing_bytes_ += bytes;
  if (const auto& frame = side_of(direction).frame) {
    bytes = frame->skip(bytes);
    if (frame->has_ended()) end_frame(direction);
  }
  if (bytes > 0) pass_over(direction, 0);
}

CapturedConnection::Start CapturedConnection::judge_start(TcpDirection direction, protocol::ByteView start) {
  if (start.size() < protocol::frame_size_bytes) return Start::too_few_bytes;
  const bool in_step = side_of(direction).in_step;
  const bool is_asking = direction == asking_;
  const bool may_be_token = in_step && (is_asking ? sasl_tokens_.are_expected()
                                                  : !open_requests_.empty() && open_requests_.front().is_sasl_token);
  const auto size = declared_frame_bytes(start, may_be_token);
  if (!size) return Start::no_frame;
  if (may_be_token || (in_step && is_kafka_)) return Start::frame;
  if (!is_asking) {
    if (in_step && !open_requests_.empty()) return Start::frame;
    if (start.size() < response_start_bytes) return Start::too_few_bytes;
    if (request_of(start) != open_requests_.end()) return Start::frame;
    if (is_kafka_ || connection_.saw_handshake) return Start::no_frame;
  }
  if (start.size() < std::min(request_start_bytes, *size)) return Start::too_few_bytes;
  if (!may_start_request(direction, start.first(std::min(start.size(), *size)))) return Start::no_frame;
  if (!is_asking) turn_round();
  return Start::frame;
}

bool CapturedConnection::may_start_request(TcpDirection direction, protocol::ByteView start) {
  const RequestLikeness likeness = request_likeness(start);
  if (side_of(direction).is_whole) return traffic_.port_is_given || likeness != RequestLikeness::none;
  if (client_has_name_ && likeness != RequestLikeness::named) return false;
  // A response whose correlation id is small is vaguely like a request.
  const bool is_contested = direction != asking_ && (is_on_broker_port() || !doubtful_.empty());
  return !(is_contested && likeness == RequestLikeness::vague) && starts_like_request(start);
}

void CapturedConnection::turn_round() {
  if (const auto frame = std::move(side_of(asking_).frame)) unplaced_bytes_ += frame->known_bytes();
  pass_over(asking_, 0);
  drop_doubtful();
  asking_ = opposite(asking_);
  std::swap(connection_.client, connection_.server);
}

void CapturedConnection::pass_over(TcpDirection direction, std::uint64_t bytes) {
  Side& side = side_of(direction);
  unplaced_bytes_ += std::exchange(side.start, {}).size() + bytes;
  side.in_step = side.is_whole = false;
  if (direction == asking_) named_in_a_row_ = 0;
}

void CapturedConnection::end_frame(TcpDirection direction) {
  EndedFrame ended{std::move(side_of(direction).frame), traffic_.now, direction == asking_};
  if (!ended.frame) return;
  if (!(ended.is_request ? open_request(ended) : close_request_of(ended))) {
    TrafficLosses& losses = traffic_.losses;
    if (ended.is_request || !is_kafka_) {
      unplaced_bytes_ += ended.frame->known_bytes();
    } else {
      ++(has_forgotten_requests_ ? losses.outrun_responses : losses.unasked_responses);
    }
    return;
  }
  sasl_tokens_.follow(ended.seen());
  if (!is_kafka_ && proves_kafka(ended)) show_doubtful();
  if (is_kafka_) return show(ended);
  doubtful_.push_back(std::move(ended));
  if (doubtful_.size() == max_doubtful_frames) {
    drop_doubtful();
    pass_over(asking_, 0);
  }
}

// Fills in what the request asks for. False if it is too short to say.
bool CapturedConnection::open_request(EndedFrame& request) {
  const protocol::ByteView known = request.seen().known();
  const auto asked = sasl_tokens_.is_token(known) ? AskedFor{.is_sasl_token = true} : asked_by(known);
  if (!asked) return false;
  request.asked = *asked;
  open_requests_.push_back(*asked);
  if (open_requests_.size() > max_open_requests) {
    open_requests_.pop_front();
    has_forgotten_requests_ = true;
  }
  return true;
}

// Fills in what the response answers. False if that is not known.
bool CapturedConnection::close_request_of(EndedFrame& response) {
  if (open_requests_.empty()) return false;
  const auto id = correlation_id_of_response(response.seen().known());
  auto request = request_of(response.seen().known());
  // Scripts often send one correlation id throughout, and a Produce with acks=0 gets no answer.
  while (request != open_requests_.end() && request->api == protocol::ApiKey::produce) {
    const auto later = std::next(request);
    if (later == open_requests_.end() || later->correlation_id != id) break;
    if (is_exact({false, *request, response.frame->bytes(), response.frame->known_bytes()})) break;
    request = later;
  }
  if (request == open_requests_.end()) {
    request = open_requests_.begin();
    const bool has_seen_all = sides_[0].is_whole && sides_[1].is_whole && !has_forgotten_requests_;
    if (!request->is_sasl_token && !(id && has_seen_all)) return false;
    response.has_wrong_correlation_id = !request->is_sasl_token;
  }
  response.asked = *request;
  response.asked.correlation_id = id.value_or(0);
  // A broker answers in order, so earlier requests that are still open will get no answer.
  open_requests_.erase(open_requests_.begin(), std::next(request));
  return true;
}

std::list<AskedFor>::iterator CapturedConnection::request_of(protocol::ByteView response) {
  const auto id = correlation_id_of_response(response);
  return std::ranges::find_if(
      open_requests_, [&](const AskedFor& asked) { return !asked.is_sasl_token && asked.correlation_id == id; });
}

bool CapturedConnection::proves_kafka(const EndedFrame& ended) {
  const SeenFrame frame = ended.seen();
  if (frame.asked.is_sasl_token) return false;
  if (!frame.is_request) {
    return !ended.has_wrong_correlation_id && std::ranges::any_of(doubtful_, [&](const EndedFrame& earlier) {
      return earlier.is_request && earlier.asked.correlation_id == frame.asked.correlation_id &&
             is_likely_an_exchange(earlier.seen(), frame);
    });
  }
  if (is_on_broker_port() && traffic_.port_is_given) return true;
  if (port_speaks_for_it() && request_likeness(frame.known()) >= RequestLikeness::plausible) return true;
  // The second starts just where the size of the first said.
  named_in_a_row_ = is_named_and_sound(frame) ? named_in_a_row_ + 1 : 0;
  return named_in_a_row_ == 2 || (side_of(asking_).is_whole && is_likely_an_opening_request(frame)) ||
         is_surely_a_request(frame);
}

void CapturedConnection::show_doubtful() {
  is_kafka_ = true;
  traffic_.broker_ports.insert(connection_.server.port);
  for (const EndedFrame& ended : std::exchange(doubtful_, {})) show(ended);
}

void CapturedConnection::drop_doubtful() {
  for (const EndedFrame& ended : std::exchange(doubtful_, {})) unplaced_bytes_ += ended.frame->known_bytes();
  open_requests_.clear();
}

void CapturedConnection::show(const EndedFrame& ended) {
  const SeenFrame frame = ended.seen();
  TrafficLosses& losses = traffic_.losses;
  if (frame.is_request && !frame.asked.is_sasl_token)
    client_has_name_ = request_likeness(frame.known()) == RequestLikeness::named;
  if (ended.has_wrong_correlation_id) ++losses.wrong_correlation_ids;
  if (frame.known_bytes < frame.bytes.size())
    ++(ended.frame->is_oversize() ? losses.oversize_frames : losses.cut_frames);
  traffic_.on_frame(frame, connection_, ended.time);
}

}  // namespace tester
