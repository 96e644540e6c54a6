#include "tester/inspect/traffic.hpp"

namespace tester {
namespace {

constexpr std::size_t max_open_talks = 4'000;
// A producer with acks=0 is never answered.
constexpr std::size_t max_unanswered_requests = 1'000;
// Enough to hold a client id's first letters.
constexpr std::size_t judged_start_bytes = 64;

bool starts_like_tls(protocol::ByteView start) {
  return start.size() >= 3 && (start[0] == 0x16 || start[0] == 0x17) && start[1] == 3 && start[2] <= 4;
}

}  // namespace

Traffic::Traffic(std::optional<Port> port, OnFrame on_frame)
    : port_is_given_(port.has_value()), on_frame_(std::move(on_frame)) {
  if (port) broker_ports_.insert(*port);
}

void Traffic::add(const TcpEvent& event) {
  now_ = event.time;
  const TcpConnection& seen = event.connection;
  unplaced_by_port_.try_emplace(seen.server.port);
  const bool may_be_reversed = !seen.saw_handshake && broker_ports_.contains(seen.client.port);
  if (port_is_given_ && !broker_ports_.contains(seen.server.port) && !may_be_reversed) return;

  Talk& talk = talk_of(event);
  const bool from_client = (event.direction == TcpDirection::to_server) == (talk.connection.client == seen.client);
  Side& side = from_client ? talk.requests : talk.responses;
  if (event.kind == TcpEvent::Kind::data) add_data(talk, &side, event.data);
  if (event.kind == TcpEvent::Kind::gap) add_gap(talk, side, event.gap_bytes);
  if (event.kind == TcpEvent::Kind::closed && (event.reset || ++talk.fins == 2)) {
    end_talk(talk);
    talks_.erase(seen.number);
  }
}

TrafficLosses Traffic::finish() {
  for (auto& [number, talk] : talks_) end_talk(talk);
  for (const Port port : broker_ports_)
    losses_.unplaced_bytes += unplaced_by_port_.contains(port) ? unplaced_by_port_[port] : 0;
  return losses_;
}

std::vector<Port> Traffic::server_ports() const {
  std::vector<Port> ports;
  for (const auto& [port, bytes] : unplaced_by_port_) ports.push_back(port);
  return ports;
}

Traffic::Talk& Traffic::talk_of(const TcpEvent& event) {
  if (talks_.size() >= max_open_talks) {
    for (auto entry = talks_.begin(); entry != talks_.end();) {
      const bool is_quiet = entry->second.last_event + max_open_talks / 2 < events_;
      if (is_quiet) end_talk(entry->second);
      entry = is_quiet ? talks_.erase(entry) : std::next(entry);
    }
  }
  const auto [found, is_new] = talks_.try_emplace(event.connection.number);
  Talk& talk = found->second;
  talk.last_event = ++events_;
  if (!is_new) return talk;
  talk.connection = event.connection;
  if (!event.connection.saw_handshake && broker_ports_.contains(event.connection.client.port)) {
    std::swap(talk.connection.client, talk.connection.server);
  }
  talk.is_fresh = event.kind == TcpEvent::Kind::opened;
  talk.is_confirmed = broker_ports_.contains(talk.connection.server.port);
  talk.requests.in_step = talk.responses.in_step = talk.is_fresh && talk.is_confirmed;
  return talk;
}

void Traffic::add_data(Talk& talk, Side* side, protocol::ByteView data) {
  while (!data.empty()) {
    if (side->frame) {
      data = side->frame->add(data);
    } else {
      const bool may_be_request = side == &talk.requests || !talk.is_confirmed;
      const std::size_t needed = side->in_step    ? protocol::frame_size_bytes
                                 : may_be_request ? request_start_bytes
                                                  : response_start_bytes;
      if (side->start.size() + data.size() < needed) return protocol::append(side->start, data);
      Side* opened = open_frame(talk, *side, data);
      // A message most likely starts where a packet does, so the search goes on with the next packet.
      if (opened == nullptr) return pass_over(talk, *side, data.size());
      side = opened;
    }
    if (side->frame && side->frame->has_ended()) end_frame(talk, *side);
  }
}

void Traffic::add_gap(Talk& talk, Side& side, std::uint64_t bytes) {
  if (talk.is_confirmed) losses_.missing_bytes += bytes;
  if (side.frame) {
    bytes = side.frame->skip(bytes);
    if (side.frame->has_ended()) end_frame(talk, side);
  }
  if (bytes > 0) pass_over(talk, side, 0);
}

// Gives the side that now has a frame, or null if none starts here.
Traffic::Side* Traffic::open_frame(Talk& talk, Side& side, protocol::ByteView following) {
  protocol::Bytes start = side.start;
  protocol::append(start, following.first(std::min(following.size(), judged_start_bytes)));
  losses_.saw_tls = losses_.saw_tls || starts_like_tls(start);
  const auto size = declared_frame_bytes(start);
  if (!size) return nullptr;
  Side* owner = side.in_step ? &side : side_that_starts(talk, side, start);
  if (owner == nullptr) return nullptr;
  const protocol::Bytes collected = std::exchange(side.start, {});
  owner->start.clear();
  owner->in_step = true;
  owner->frame.emplace(*size, held_bytes_).add(collected);
  return owner;
}

Traffic::Side* Traffic::side_that_starts(Talk& talk, Side& side, protocol::ByteView start) {
  if (talk.is_confirmed && &side == &talk.responses) {
    const auto id = correlation_id_of_response(start);
    const bool was_asked =
        std::ranges::any_of(talk.unanswered, [&](const AskedFor& asked) { return asked.correlation_id == id; });
    return was_asked ? &side : nullptr;
  }
  const bool is_reversed = &side == &talk.responses;
  if (is_reversed && talk.connection.saw_handshake) return nullptr;
  const bool knows_client = talk.is_confirmed || talk.connection.saw_handshake;
  const RequestLikeness needed = talk.is_fresh  ? RequestLikeness::unknown_version
                                 : knows_client ? RequestLikeness::anonymous
                                                : RequestLikeness::named;
  if (request_likeness(start) < needed) return nullptr;
  if (is_reversed) {
    std::swap(talk.connection.client, talk.connection.server);
    unplaced_by_port_[talk.connection.server.port] += std::exchange(unplaced_by_port_[talk.connection.client.port], 0);
  }
  talk.is_confirmed = true;
  talk.responses.in_step = talk.responses.in_step || talk.is_fresh;
  broker_ports_.insert(talk.connection.server.port);
  return &talk.requests;
}

void Traffic::pass_over(Talk& talk, Side& side, std::uint64_t bytes) {
  unplaced_by_port_[talk.connection.server.port] += std::exchange(side.start, {}).size() + bytes;
  side.in_step = false;
  talk.is_fresh = false;
}

void Traffic::end_frame(Talk& talk, Side& side) {
  if (!side.frame) return;
  const PartialFrame& frame = *side.frame;
  const protocol::ByteView known = frame.bytes().first(frame.known_bytes());
  const bool is_request = &side == &talk.requests;
  if (const auto asked = is_request ? asked_by(known) : take_request_of(talk, known)) {
    if (is_request) talk.unanswered.push_back(*asked);
    if (talk.unanswered.size() > max_unanswered_requests) talk.unanswered.pop_front();
    if (known.size() < frame.bytes().size()) ++(frame.is_oversize() ? losses_.oversize_frames : losses_.cut_frames);
    on_frame_({is_request, *asked, frame.bytes(), known.size()}, talk.connection, now_);
  } else if (is_request) {
    losses_.unplaced_bytes += known.size();
  } else {
    ++losses_.unasked_responses;
  }
  side.frame.reset();
}

// A broker answers in order, so earlier requests that are still open will get no answer.
std::optional<AskedFor> Traffic::take_request_of(Talk& talk, protocol::ByteView response) {
  const auto id = correlation_id_of_response(response);
  if (!id) return std::nullopt;
  auto found = std::ranges::find(talk.unanswered, *id, &AskedFor::correlation_id);
  if (found == talk.unanswered.end()) {
    if (!talk.is_fresh || talk.unanswered.empty()) return std::nullopt;
    ++losses_.wrong_correlation_ids;
    found = talk.unanswered.begin();
  }
  const AskedFor asked{found->api, found->version, *id};
  talk.unanswered.erase(talk.unanswered.begin(), std::next(found));
  return asked;
}

void Traffic::end_talk(Talk& talk) {
  end_frame(talk, talk.requests);
  end_frame(talk, talk.responses);
  pass_over(talk, talk.requests, 0);
  pass_over(talk, talk.responses, 0);
}

}  // namespace tester
