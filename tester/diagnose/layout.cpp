// Mistakes in how a reply's body is written. Each usual one is undone in turn, and the judge is asked again.
#include <fmt/core.h>

#include <set>

#include "protocol/header.hpp"
#include "protocol/reflect/compose.hpp"
#include "tester/course/paths.hpp"
#include "tester/diagnose/diagnose.hpp"
#include "tester/diagnose/misreading.hpp"
#include "tester/judge/fields.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

struct Suspect {
  Slip slip;
  std::string change;  // reads on from "With"
  std::string lesson;
  std::string next_path;  // of the other field, in a swap
};

// The likelier mistakes come first, and those made everywhere before those made in one field.
class Suspects {
 public:
  Suspects(const protocol::MessageSchema& schema, protocol::Version version) : dialect_(schema.dialect(version)) {
    list_.push_back({{Kind::header_tags_missing},
                     "one byte added after the correlation id",
                     "This API uses response header v1, which ends with a tagged-field count (00). Only ApiVersions "
                     "leaves it out."});
    list_.push_back({{Kind::header_tags_extra},
                     "the byte after the correlation id removed",
                     dialect_.flexible ? "ApiVersions always uses response header v0, which has no tagged-field count."
                                       : not_flexible()});
    add_length_slips(Reach::strings, "", "every string");
    add_length_slips(Reach::arrays, "", "every array");
    add_length_slips(Reach::everywhere, "", "every string and array");
    add_tag_slips(Reach::one_field, "", "the body");
    add_tag_slips(Reach::array_entries, "", "each array entry");
    add_tag_slips(Reach::everywhere, "", "the body and each array entry");
    list_.push_back({{Kind::little_endian, Reach::array_entries},
                     "the bytes of each integer in the array entries reversed",
                     byte_order});
    list_.push_back({{Kind::little_endian}, "the bytes of each integer reversed", byte_order});
    add_fields(schema.fields, "");
    std::ranges::stable_sort(list_, {},
                             [](const Suspect& each) { return std::max(each.slip.kind, Kind::little_endian); });
  }

  const std::vector<Suspect>& list() const { return list_; }

 private:
  using Kind = Slip::Kind;
  using Reach = Slip::Reach;

  static constexpr const char* byte_order = "Yours are little-endian; Kafka's integers are all big-endian.";

  std::string not_flexible() const {
    return fmt::format("Version {} is not flexible: it has no compact lengths and no tagged fields.", dialect_.version);
  }

  void add_length_slips(Reach reach, const std::string& path, const std::string& what) {
    const std::string compact = "A compact length is an unsigned varint of the length plus one, since 0 means null.";
    const auto add = [&](Kind kind, const char* how, const std::string& lesson) {
      list_.push_back({{kind, reach, path}, fmt::format("the length of {} {}", what, how), lesson});
    };
    add(Kind::length_not_plus_1, "raised by one", compact + " Yours lacks the +1.");
    add(Kind::length_plus_2, "lowered by one", compact + " Yours adds one twice.");
    add(Kind::length_fixed, "written as a varint",
        "Yours is a fixed-width integer, but this version is flexible. " + compact);
    add(Kind::length_compact, "written as a fixed-width integer", not_flexible());
    add(Kind::length_zigzag, "halved", "Yours is a zigzag varint, which only the inside of a record uses. " + compact);
    add(Kind::length_one_byte, "written as a varint",
        "Yours is a single byte, which is the same only up to 127. Past that a varint takes seven bits a byte.");
  }

  void add_tag_slips(Reach reach, const std::string& path, const std::string& what) {
    list_.push_back({{Kind::tags_missing, reach, path},
                     "one byte added at the end of " + what,
                     "In a flexible version every struct ends with a tagged-field count (00)."});
    list_.push_back({{Kind::tags_extra, reach, path}, "the last byte of " + what + " removed", not_flexible()});
  }

  void add_fields(std::span<const protocol::FieldSchema> fields, const std::string& owner) {
    std::string previous;
    for (const protocol::FieldSchema& field : fields) {
      if (field.layout.tag != protocol::untagged || !field.layout.present.contains(dialect_.version)) continue;
      const std::string path = path_below(owner, field.name);
      if (!previous.empty()) {
        list_.push_back({{Kind::swapped_with_next, Reach::one_field, previous},
                         fmt::format("{} and {} swapped", previous, field.name),
                         fmt::format("{} comes first.", split(previous, '.').back()),
                         path});
      }
      previous = path;
      add_field(field, path);
      add_fields(field.members, path);
    }
  }

  void add_field(const protocol::FieldSchema& field, const std::string& path) {
    const std::string type = protocol::wire_type_name(field, dialect_);
    const std::size_t width = integer_width(field.type);
    add_length_slips(Reach::one_field, path, path);
    if (!field.members.empty()) {
      add_tag_slips(Reach::one_field, path, (field.is_array ? "each entry of " : "") + path);
      list_.push_back({{Kind::null_as_zero, Reach::one_field, path},
                       path + " written as ff",
                       "A struct that is null is the single byte ff (-1), not 00."});
    }
    if (width > 1)
      list_.push_back(
          {{Kind::little_endian, Reach::one_field, path}, "the bytes of " + path + " reversed", byte_order});
    for (const std::size_t bytes : {1, 2, 4, 8}) {
      if (width != 0 && bytes != width) {
        list_.push_back({{Kind::width, Reach::one_field, path, bytes},
                         fmt::format("{} written in {}", path, counted(width, "byte")),
                         fmt::format("Yours takes {}, which is the wrong width.", counted(bytes, "byte"))});
      }
      list_.push_back({{Kind::extra_after, Reach::one_field, path, bytes},
                       fmt::format("{} after {} removed", counted(bytes, "byte"), path),
                       "This version has no field there."});
    }
    list_.push_back({{Kind::missing, Reach::one_field, path},
                     path + " added",
                     fmt::format("Your reply leaves that field out; its type is {}.", type)});
  }

  protocol::Dialect dialect_;
  std::vector<Suspect> list_;
};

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
  const Suspects suspects(*protocol::response_schema(api), version);
  Diagnosis found;
  for (const Suspect& suspect : suspects.list()) {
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
      evidence.step.read_bytes || event.received.size() <= protocol::frame_size_bytes)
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
