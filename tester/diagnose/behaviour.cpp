// Mistakes in what a broker does rather than in how it writes: the evidence is what it did earlier in the case.
#include <fmt/format.h>

#include "protocol/record_batch.hpp"
#include "tester/course/paths.hpp"
#include "tester/diagnose/checksums.hpp"
#include "tester/diagnose/diagnose.hpp"

namespace tester {
namespace {

constexpr const char* stream_advice =
    "One read is not one request: TCP is a stream. Read 4 bytes of size, then read until you have that many more, and "
    "keep the rest.";

bool was_answered_on(const Transcript& transcript, const std::string& connection) {
  return std::any_of(transcript.begin(), transcript.end() - 1, [&](const Event& each) {
    return each.connection == connection && each.outcome == Outcome::reply;
  });
}

// Whether the request went out in one write with the one before it.
bool shared_a_write(const Transcript& transcript) {
  const Event& failed = transcript.back();
  const Event* before = nullptr;
  for (const Event& each : transcript) {
    if (each.action != Action::send || each.connection != failed.connection) continue;
    if (each.request->correlation_id == failed.request->correlation_id) break;
    before = &each;
  }
  return before != nullptr && before->is_held;
}

// A connection that came earlier and is still open.
const Event* other_open_connection(const Transcript& transcript) {
  for (auto opened = transcript.begin(); opened != transcript.end(); ++opened) {
    if (opened->action != Action::connect) continue;
    if (opened->connection == transcript.back().connection) break;
    const bool has_closed = std::any_of(opened, transcript.end(), [&](const Event& each) {
      const bool ends =
          each.action == Action::disconnect || each.action == Action::reset || each.outcome == Outcome::closed;
      return (each.connection == opened->connection && ends) || each.action == Action::start;
    });
    if (!has_closed) return &*opened;
  }
  return nullptr;
}

std::string no_reply(const Evidence& evidence) {
  const Transcript& transcript = evidence.transcript;
  const Event& event = evidence.event();
  const auto is_like_it = [&](const Event& each) {
    return each.outcome == Outcome::reply && each.request->schema == event.request->schema &&
           each.request->version == event.request->version;
  };
  const bool serves_its_like = std::ranges::any_of(transcript, is_like_it);
  if (event.outcome == Outcome::silent && shared_a_write(transcript) && was_answered_on(transcript, event.connection)) {
    return fmt::format("This request came in one write with the one before it, and only that one was answered. {}",
                       stream_advice);
  }
  if (!serves_its_like) return "";  // then it may be the request itself that the broker cannot take
  if (!evidence.step.pieces.empty()) {
    return fmt::format("This request came in {} pieces, and one that came whole was answered. {}",
                       evidence.step.pieces.size() + 1, stream_advice);
  }
  if (constexpr std::size_t usual_buffer = 1024;
      event.request->frame.size() > usual_buffer && std::ranges::any_of(transcript, [&](const Event& each) {
        return is_like_it(each) && each.request->frame.size() <= usual_buffer;
      })) {
    return fmt::format("This request has {} bytes, and a smaller one was answered. {}", event.request->frame.size(),
                       stream_advice);
  }
  // ApiVersions is answered alike whatever it holds, so only the circumstances can differ.
  if (event.request->api() != protocol::ApiKey::api_versions) return "";
  const auto is_answer_here = [&](const Event& each) {
    return each.connection == event.connection && each.outcome == Outcome::reply;
  };
  const auto is_connect = [](const Event& each) { return each.action == Action::connect; };
  if (std::ranges::count_if(transcript, is_answer_here) == 1 && std::ranges::count_if(transcript, is_connect) == 1) {
    return "The first request on this connection was answered, and the second was not. Keep reading requests until "
           "the client disconnects.";
  }
  const Event* other = other_open_connection(transcript);
  if (event.outcome == Outcome::silent && other != nullptr && !was_answered_on(transcript, event.connection)) {
    return fmt::format(
        "Nothing was answered on this connection while an earlier one, \"{}\", was open. Serve each connection without "
        "waiting for the others: a thread each, or an event loop.",
        other->connection);
  }
  return "";
}

Bytes bytes_at(const Json& body, const std::string& path) {
  const auto found = select(body, path);
  return found.empty() || !found[0]->is_string() ? Bytes()
                                                 : protocol::from_hex(plain_text(*found[0])).value_or(Bytes());
}

std::string refused_a_sound_batch(const Event& event) {
  const auto sent = select(event.request->body, "TopicData.PartitionData.Records");
  const Bytes batch = sent.size() == 1 ? bytes_at(event.request->body, "TopicData.PartitionData.Records") : Bytes();
  if (batch.size() < protocol::batch_layout::header_bytes) return "";
  const std::uint32_t crc = protocol::read_batch_header(batch).crc;
  if (crc != protocol::compute_batch_crc(batch)) return "";
  return fmt::format(
      "The batch that you call corrupt has the right CRC, {:08x}: CRC-32C of byte 21 to the end. If you computed one "
      "of these, that is the cause:{}",
      crc, list_wrong_checksums(batch));
}

}  // namespace

std::string diagnose_behaviour(const Evidence& evidence) {
  const Event& event = evidence.event();
  if (event.request->schema == nullptr || event.kafka_reply.empty()) return "";
  if (event.received.empty()) return no_reply(evidence);
  if (!event.is_reply_to(event.request->api())) return "";
  const std::string& path = evidence.mismatch.path;
  if (path.ends_with(".Records")) {
    Event kafkas{.request = event.request, .received = event.kafka_reply};
    dissect_reply(kafkas);
    return diagnose_batches(bytes_at(event.reply.body, path),
                            bytes_at(kafkas.reply.body, evidence.mismatch.kafka_path));
  }
  const Json corrupt = static_cast<int>(protocol::ErrorCode::corrupt_message);
  const bool calls_it_corrupt = path.ends_with("ErrorCode") && all_hold({{path, corrupt}}, event.reply.body);
  return event.request->api() == protocol::ApiKey::produce && calls_it_corrupt ? refused_a_sound_batch(event) : "";
}

}  // namespace tester
