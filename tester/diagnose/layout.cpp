// Mistakes in how a reply's body is written. Each usual one is undone in turn, and the judge is asked again.
#include <fmt/format.h>

#include <set>

#include "protocol/header.hpp"
#include "protocol/reflect/compose.hpp"
#include "tester/course/paths.hpp"
#include "tester/diagnose/diagnose.hpp"
#include "tester/diagnose/suspects.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// A swap can also move a wrong value into a field that is not compared. It is evidence only if it puts both right.
bool puts_both_right(const Suspect& swap, const Json& repaired, const Json& kafkas) {
  const auto values_at = [](const Json& body, const std::string& path) {
    std::multiset<std::string> values;
    for (const Json* value : select(body, path)) values.insert(value->is_structured() ? "" : to_text(*value));
    return values;
  };
  return std::ranges::all_of(std::array{swap.slip.path, swap.next_path}, [&](const std::string& path) {
    return std::ranges::includes(values_at(kafkas, path), values_at(repaired, path));
  });
}

// `into` gets each value that `from` has for the same field. Entries of arrays that Kafka's lacks are kept whole.
void overlay(Json& into, const Json& from) {
  if (into.is_object() && from.is_object()) {
    for (const auto& item : from.items()) overlay(into[item.key()], item.value());
  } else if (into.is_array() && from.is_array() && into.size() == from.size()) {
    for (std::size_t i = 0; i < from.size(); ++i) overlay(into[i], from[i]);
  } else {
    into = from;
  }
}

std::size_t first_difference(const Bytes& one, const Bytes& other) {
  const auto after_size = [](const Bytes& frame) { return ByteView(frame).subspan(protocol::frame_size_bytes); };
  return std::ranges::mismatch(after_size(one), after_size(other)).in1 - ByteView(one).begin();
}

// It gives no repair to show: the two layouts differ all through, so their fields do not line up.
std::string other_version(const Evidence& evidence, protocol::Version version, const Json& kafkas) {
  const Event& event = evidence.event();
  const protocol::ApiKey api = event.request->api();
  const protocol::MessageSchema& schema = *protocol::response_schema(api);
  std::vector<protocol::Version> fitting;
  for (protocol::Version other = schema.versions.first; other <= schema.versions.last; ++other) {
    const protocol::Dissection read = protocol::dissect_response(api, other, event.received);
    if (other == version || read.error) continue;
    Json body = kafkas;
    overlay(body, read.body);
    try {
      if (evidence.would_pass(protocol::compose_response(api, version, read.header, body))) fitting.push_back(other);
    } catch (const protocol::ComposeError&) {
      continue;  // it has a null that this version cannot carry
    }
  }
  if (fitting.empty()) return "";
  const std::string versions = fitting.size() == 1 ? fmt::format("version {}", fitting[0])
                                                   : fmt::format("versions {} to {}", fitting.front(), fitting.back());
  return fmt::format(
      "Your reply is right in the layout of {}, but this one must be in that of version {}. {}", versions, version,
      version == event.request->version ? "Answer in the version that the request names."
                                        : "Error 35 is always sent in it, since the client may know no other.");
}

Diagnosis left_over_bytes(const Evidence& evidence) {
  const Event& event = evidence.event();
  if (!event.reply.error || !event.reply.error->path.empty()) return {};
  protocol::Writer shorter{protocol::copy_of(ByteView(event.received).first(event.reply.error->position))};
  protocol::finish_frame(shorter);
  if (!evidence.would_pass(shorter.bytes)) return {};
  return {fmt::format("Without its last {}, the whole reply matches. Nothing may follow the last field.",
                      counted(event.received.size() - shorter.bytes.size(), "byte")),
          Repair{shorter.bytes, shorter.bytes.size()}};
}

// Among zeros a byte may be missing from any of several fields. Then the likeliest is named, and the next.
Diagnosis likeliest_slip(const Evidence& evidence, protocol::Version version, const Json& kafkas) {
  const Event& event = evidence.event();
  const protocol::ApiKey api = event.request->api();
  Diagnosis found;
  for (const Suspect& suspect : usual_suspects(*protocol::response_schema(api), version)) {
    // That a reply lacks a field and still decodes to its last byte is less likely than a wrong value.
    if (suspect.slip.kind == Slip::Kind::missing && !event.reply.error) continue;
    auto repair = undo_slip(suspect.slip, api, version, event.received, kafkas);
    if (!repair || repair->frame == event.received || !evidence.would_pass(repair->frame)) continue;
    if (!suspect.next_path.empty() &&
        !puts_both_right(suspect, protocol::dissect_response(api, version, repair->frame).body, kafkas))
      continue;
    if (found.repair)
      return {fmt::format("{} It would also match with {}.", found.cause, suspect.change), found.repair};
    if (repair->frame.size() == event.received.size())
      repair->position = first_difference(event.received, repair->frame);
    found = {fmt::format("With {}, all the rest matches. {}", suspect.change, suspect.lesson), repair};
    if (suspect.slip.kind < Slip::Kind::width) break;
  }
  return found;
}

}  // namespace

Diagnosis diagnose_layout(const Evidence& evidence) {
  const Event& event = evidence.event();
  if (event.outcome != Outcome::reply || event.kafka_reply.empty() || event.request->schema == nullptr ||
      evidence.step.reply().read_bytes || event.received.size() <= protocol::frame_size_bytes)
    return {};
  if (evidence.mismatch.path.empty() && !event.reply.error) return {};  // an invariant or the timing, so not the layout
  const protocol::ApiKey api = event.request->api();
  const protocol::Version version = protocol::response_layout(api, event.request->version, event.kafka_reply);
  const Json kafkas = protocol::dissect_response(api, version, event.kafka_reply).body;
  // Error 35 in a newer layout is read as version 0, where it may happen to decode.
  if (event.reply.error || version != event.request->version) {
    if (std::string cause = other_version(evidence, version, kafkas); !cause.empty()) return {cause};
    if (Diagnosis found = left_over_bytes(evidence); found.repair) return found;
  }
  return likeliest_slip(evidence, version, kafkas);
}

}  // namespace tester
