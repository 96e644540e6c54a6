// Mistakes in a reply's first eight bytes: its size and its correlation id.
#include <fmt/format.h>

#include "protocol/header.hpp"
#include "tester/diagnose/diagnose.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t id_at = protocol::frame_size_bytes;

std::int32_t int32_at(ByteView bytes, std::size_t position) {
  protocol::Reader in(bytes);
  in.take(position);
  return in.integer<std::int32_t>();
}

Bytes framed(ByteView content) {
  protocol::Writer out;
  out.sized(protocol::LengthKind::int32, content);
  return std::move(out.bytes);
}

Bytes with_reversed_int32(Bytes bytes, std::size_t position) {
  std::ranges::reverse(std::span(bytes).subspan(position, sizeof(std::int32_t)));
  return bytes;
}

std::string why_this_size(const Bytes& sent, std::int32_t right) {
  const std::int32_t size = int32_at(sent, 0);
  if (int32_at(with_reversed_int32(sent, 0), 0) == right)
    return "Your size is little-endian; Kafka's integers are all big-endian.";
  if (size == right + 4) return "Your size counts itself; it should count only the bytes after it.";
  if (size == right - 4 || size == right - 5)
    return "Your size leaves out the header, which it should count along with the body.";
  return "The size is the number of bytes after it: work it out from the finished reply.";
}

// `sent` is all that the broker sent.
Diagnosis wrong_size(const Evidence& evidence, const Bytes& sent) {
  for (const std::size_t width : {0, 2, 4, 8}) {
    if (sent.size() < width) break;
    const Repair repair{framed(ByteView(sent).subspan(width)), 0};
    if (repair.frame == sent || !evidence.would_pass(repair.frame)) continue;
    if (width == 0) {
      return {
          "With a size put before it, the whole reply matches. Every reply starts with an INT32 that says how many "
          "bytes follow.",
          repair};
    }
    if (width != id_at)
      return {fmt::format("Your size takes {} bytes, and all the rest matches. It is an INT32: 4 bytes.", width),
              repair};
    const std::int32_t right = int32_at(repair.frame, 0);
    return {fmt::format("With a size of {}, the whole reply matches. {}", right, why_this_size(sent, right)), repair};
  }
  return {};
}

// The first stages read only the start of a reply, so the rest of it cannot be decoded.
std::string reversed_in_first_bytes(const Evidence& evidence) {
  const Event& event = evidence.event();
  const auto span = std::ranges::find(event.reply.spans, evidence.mismatch.path, &protocol::Span::path);
  if (span == event.reply.spans.end()) return "";
  Bytes repaired = event.received;
  std::ranges::reverse(std::span(repaired).subspan(span->begin, span->end - span->begin));
  if (!evidence.would_pass(repaired)) return "";
  return fmt::format(
      "With the bytes of {} reversed, the reply matches. Yours are little-endian; Kafka's integers are "
      "all big-endian.",
      span->path);
}

std::string wrong_correlation_id(const Evidence& evidence, const Bytes& sent) {
  const Event& event = evidence.event();
  const Request& request = *event.request;
  const std::int32_t echoed = int32_at(sent, id_at);
  if (int32_at(with_reversed_int32(sent, id_at), id_at) == request.correlation_id) {
    return "Your correlation id is the request's with its bytes reversed: little-endian. Kafka's integers are all "
           "big-endian.";
  }
  for (const Event& other : evidence.transcript) {
    if (!other.request || other.request->correlation_id != echoed) continue;
    if (other.request->body.value("Acks", Json()) == 0)
      return "That is the id of the Produce with acks=0, which must get no reply at all.";
    if (other.connection != event.connection)
      return fmt::format(
          "That is the id of a request on another connection, \"{}\". Keep each connection's state apart.",
          other.connection);
    const bool was_answered = std::ranges::any_of(evidence.transcript, [&](const Event& each) {
      return &each != &event && each.outcome == Outcome::reply && each.request->correlation_id == echoed;
    });
    if (was_answered)
      return "That id is stale: it is that of an earlier request, which was answered already. Read each request's own "
             "header.";
    if (other.request->sent_at >= request.sent_at)
      return "That is the id of a later request. On one connection, every request is answered, and in the order in "
             "which they came.";
  }
  for (std::size_t at = 0; at <= 12 && at + sizeof echoed <= request.frame.size(); ++at) {
    if (int32_at(request.frame, at) != echoed || echoed == 0) continue;
    return fmt::format(
        "Those are bytes {}-{} of the request. The correlation id is bytes 8-11: after the size (4), the API key (2) "
        "and the version (2).",
        at, at + 3);
  }
  return echoed == 7 ? "7 is the id that the first-reply stage let you hard-code. Echo the request's." : "";
}

}  // namespace

Diagnosis diagnose_framing(const Evidence& evidence) {
  const Event& event = evidence.event();
  if (event.received.empty()) return {};
  Bytes sent = event.received;
  protocol::append(sent, event.surplus);
  if (!evidence.step.reply().read_bytes) {
    if (event.outcome == Outcome::reply && !event.surplus.empty() && evidence.would_pass(event.received)) {
      if (event.surplus == event.received) return {"The reply is right, but it was sent twice."};
      return {fmt::format(
                  "The reply is right, but {} it. Send exactly the bytes that the size counts, not the whole buffer.",
                  counted(event.surplus.size(), "byte follows", "bytes follow")),
              Repair{event.received, event.received.size()}};
    }
    if (Diagnosis found = wrong_size(evidence, sent); !found.cause.empty()) return found;
  }
  const bool has_id = event.received.size() >= id_at + sizeof(std::int32_t);
  if (has_id && evidence.mismatch.path == "Header.CorrelationId") return {wrong_correlation_id(evidence, sent)};
  return {evidence.step.reply().read_bytes ? reversed_in_first_bytes(evidence) : ""};
}

}  // namespace tester
