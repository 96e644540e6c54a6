#include "tester/capture/reassembler.hpp"

#include <limits>

namespace tester {
namespace {

constexpr std::int64_t every_hole = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t no_hole = std::numeric_limits<std::int64_t>::min();

// What a waiting piece costs besides its payload, so that a flood of tiny ones is bounded too.
constexpr std::size_t piece_overhead_bytes = 128;

bool is_empty(const TcpSegment& segment) { return segment.payload.empty() && segment.cut_bytes == 0 && !segment.fin; }

}  // namespace

std::int64_t Reassembler::Stream::position_of(std::uint32_t sequence) const {
  const std::int64_t near = next.value_or(sequence);
  return near + static_cast<std::int32_t>(sequence - static_cast<std::uint32_t>(near));
}

void Reassembler::add(const TcpSegment& segment, CaptureTime time) {
  now_ = time;
  const bool is_bare = is_empty(segment) && !segment.syn && !segment.rst;
  // Such as the last acknowledgement of a connection that is forgotten already.
  if (is_bare && !by_endpoints_.contains(std::minmax(segment.from, segment.to))) return;
  const auto conversation = conversation_of(segment);
  add_to(*conversation, segment);
  Conversations& from = conversation->has_ended ? ended_ : open_;
  conversation->has_ended = conversation->to_server.closed && conversation->to_client.closed;
  Conversations& to = conversation->has_ended ? ended_ : open_;
  to.splice(to.end(), from, conversation);
  if (ended_.size() > max_ended_connections) forget(ended_.begin());
  if (open_.size() > max_open_connections) {
    if (open_.front().numbered) ++forgotten_connections_;
    forget(open_.begin());
  }
}

void Reassembler::add_to(Conversation& conversation, const TcpSegment& segment) {
  const bool from_client = segment.from == conversation.connection.client;
  Stream& stream = from_client ? conversation.to_server : conversation.to_client;
  Stream& other = from_client ? conversation.to_client : conversation.to_server;

  if (segment.rst) {
    flush(conversation);
    const bool was_open = conversation.numbered && !(stream.closed && other.closed);
    if (was_open) emit(conversation, stream, {.kind = TcpEvent::Kind::closed, .reset = true});
    stream.closed = other.closed = true;
    return;
  }
  if (segment.syn && segment.acknowledged && !conversation.numbered) {
    if (!other.next) other.next = *segment.acknowledged;
    emit(conversation, stream, {.kind = TcpEvent::Kind::opened});
  }
  // Bytes that the other end has received will not be sent again, so there is no use in waiting for them.
  // One byte alone may be no byte at all: a FIN takes a sequence number too.
  if (segment.acknowledged && other.next && !other.closed) {
    const std::int64_t received = other.position_of(*segment.acknowledged);
    deliver_waiting(conversation, other, received);
    if (!other.closed && received > *other.next + 1) skip_to(conversation, other, received);
  }
  add_payload(conversation, stream, segment);
}

void Reassembler::finish() {
  for (const auto& [endpoints, conversation] : by_endpoints_) flush(*conversation);
}

Reassembler::Conversations::iterator Reassembler::conversation_of(const TcpSegment& segment) {
  const std::pair<Endpoint, Endpoint> endpoints = std::minmax(segment.from, segment.to);
  std::optional<std::uint32_t> syn_sequence;
  if (segment.syn) syn_sequence = segment.acknowledged ? *segment.acknowledged - 1 : segment.sequence;
  if (const auto found = by_endpoints_.find(endpoints); found != by_endpoints_.end()) {
    const auto known = found->second;
    const bool was_refused = !known->numbered && known->to_server.closed;
    const bool ports_reused = segment.syn && (syn_sequence != known->syn_sequence || was_refused);
    if (!ports_reused) return known;
    forget(known);
  }
  const bool from_client = segment.syn ? !segment.acknowledged : segment.from.port > segment.to.port;
  open_.push_back({.connection = {.client = from_client ? segment.from : segment.to,
                                  .server = from_client ? segment.to : segment.from,
                                  .saw_handshake = segment.syn},
                   .syn_sequence = syn_sequence});
  return by_endpoints_[endpoints] = std::prev(open_.end());
}

void Reassembler::add_payload(Conversation& conversation, Stream& stream, const TcpSegment& segment) {
  // A keep-alive stands one byte early, so a bare acknowledgement does not say where a stream starts.
  if (is_empty(segment) && !segment.syn) return;
  const std::int64_t position = stream.position_of(segment.sequence + (segment.syn ? 1 : 0));
  if (!stream.next) stream.next = position;
  if (is_empty(segment)) return;
  if (position <= *stream.next) {
    deliver(conversation, stream, position, segment);
  } else {
    stream.waiting.emplace(position, Piece{protocol::copy_of(segment.payload), segment.cut_bytes, segment.fin});
    waiting_bytes_ += segment.payload.size() + piece_overhead_bytes;
  }
  deliver_waiting(conversation, stream, no_hole);
  if (waiting_bytes_ > max_waiting_bytes) abandon_holes();
}

// Delivers whatever is new in a part that starts at or before the next byte.
void Reassembler::deliver(Conversation& conversation, Stream& stream, std::int64_t position, const TcpSegment& part) {
  const std::int64_t captured_end = position + std::ssize(part.payload);
  const std::int64_t next = stream.next.value_or(position);
  if (captured_end > next) {
    stream.next = captured_end;
    emit(conversation, stream, {.data = part.payload.last(static_cast<std::size_t>(captured_end - next))});
  }
  skip_to(conversation, stream, captured_end + static_cast<std::int64_t>(part.cut_bytes));
  if (part.fin && !std::exchange(stream.closed, true)) emit(conversation, stream, {.kind = TcpEvent::Kind::closed});
}

void Reassembler::deliver_waiting(Conversation& conversation, Stream& stream, std::int64_t give_up_before) {
  while (!stream.waiting.empty()) {
    const std::int64_t position = stream.waiting.begin()->first;
    if (position > stream.next && position > give_up_before) return;
    const Piece piece = std::move(stream.waiting.extract(stream.waiting.begin()).mapped());
    waiting_bytes_ -= piece.payload.size() + piece_overhead_bytes;
    skip_to(conversation, stream, position);
    deliver(conversation, stream, position, {.fin = piece.fin, .payload = piece.payload, .cut_bytes = piece.cut_bytes});
  }
}

void Reassembler::skip_to(Conversation& conversation, Stream& stream, std::int64_t position) {
  const std::int64_t missing = position - stream.next.value_or(position);
  if (missing <= 0) return;
  stream.next = position;
  emit(conversation, stream, {.kind = TcpEvent::Kind::gap, .gap_bytes = static_cast<std::uint64_t>(missing)});
}

void Reassembler::flush(Conversation& conversation) {
  deliver_waiting(conversation, conversation.to_server, every_hole);
  deliver_waiting(conversation, conversation.to_client, every_hole);
}

void Reassembler::abandon_holes() {
  for (const auto& [endpoints, conversation] : by_endpoints_) {
    for (const Stream* stream : {&conversation->to_server, &conversation->to_client}) {
      if (!stream->waiting.empty()) ++abandoned_holes_;
    }
    flush(*conversation);
  }
}

void Reassembler::forget(Conversations::iterator conversation) {
  flush(*conversation);
  const TcpConnection& connection = conversation->connection;
  if (conversation->numbered && on_forgotten_) on_forgotten_(connection.number);
  by_endpoints_.erase(std::minmax(connection.client, connection.server));
  (conversation->has_ended ? ended_ : open_).erase(conversation);
}

void Reassembler::emit(Conversation& conversation, const Stream& stream, TcpEvent event) {
  if (!std::exchange(conversation.numbered, true)) conversation.connection.number = numbered_++;
  event.connection = conversation.connection;
  event.direction = stream.direction;
  event.time = now_;
  listener_(event);
}

}  // namespace tester
