#include "tester/capture/reassembler.hpp"

#include <limits>

namespace tester {
namespace {

constexpr std::int64_t every_hole = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t no_hole = std::numeric_limits<std::int64_t>::min();

// What a waiting piece costs besides its payload, so that a flood of tiny ones is bounded too.
constexpr std::size_t piece_overhead_bytes = 128;

}  // namespace

std::int64_t Reassembler::Stream::position_of(std::uint32_t sequence) const {
  const std::int64_t near = next.value_or(sequence);
  return near + static_cast<std::int32_t>(sequence - static_cast<std::uint32_t>(near));
}

void Reassembler::add(const TcpSegment& segment, CaptureTime time) {
  now_ = time;
  if (conversations_.size() >= max_connections) forget_quiet_connections();
  Conversation& conversation = conversation_of(segment);
  conversation.last_segment = ++segments_;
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
  for (auto& [endpoints, conversation] : conversations_) flush(conversation);
}

Reassembler::Conversation& Reassembler::conversation_of(const TcpSegment& segment) {
  const auto [found, is_new] = conversations_.try_emplace(std::minmax(segment.from, segment.to));
  Conversation& conversation = found->second;
  std::optional<std::uint32_t> syn_sequence;
  if (segment.syn) syn_sequence = segment.acknowledged ? *segment.acknowledged - 1 : segment.sequence;
  const bool was_refused = !conversation.numbered && conversation.to_server.closed;
  const bool ports_reused = segment.syn && (syn_sequence != conversation.syn_sequence || was_refused);
  if (is_new || ports_reused) {
    flush(conversation);
    const bool from_client = segment.syn ? !segment.acknowledged : segment.from.port > segment.to.port;
    conversation = {.connection = {.client = from_client ? segment.from : segment.to,
                                   .server = from_client ? segment.to : segment.from,
                                   .saw_handshake = segment.syn},
                    .syn_sequence = syn_sequence};
  }
  return conversation;
}

void Reassembler::add_payload(Conversation& conversation, Stream& stream, const TcpSegment& segment) {
  const bool is_empty = segment.payload.empty() && segment.cut_bytes == 0 && !segment.fin;
  // A keep-alive stands one byte early, so a bare acknowledgement does not say where a stream starts.
  if (is_empty && !segment.syn) return;
  const std::int64_t position = stream.position_of(segment.sequence + (segment.syn ? 1 : 0));
  if (!stream.next) stream.next = position;
  if (is_empty) return;
  if (position <= *stream.next) {
    deliver(conversation, stream, position, segment);
  } else {
    stream.waiting.emplace(position, Piece{protocol::copy_of(segment.payload), segment.cut_bytes, segment.fin});
    waiting_bytes_ += segment.payload.size() + piece_overhead_bytes;
  }
  deliver_waiting(conversation, stream, no_hole);
  if (waiting_bytes_ > max_waiting_bytes) finish();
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

void Reassembler::forget_quiet_connections() {
  for (auto entry = conversations_.begin(); entry != conversations_.end();) {
    const bool is_quiet = entry->second.last_segment + max_connections / 2 < segments_;
    if (is_quiet) flush(entry->second);
    entry = is_quiet ? conversations_.erase(entry) : std::next(entry);
  }
}

void Reassembler::emit(Conversation& conversation, const Stream& stream, TcpEvent event) {
  if (!std::exchange(conversation.numbered, true)) conversation.connection.number = numbered_++;
  event.connection = conversation.connection;
  event.direction = stream.direction;
  event.time = now_;
  listener_(event);
}

}  // namespace tester
