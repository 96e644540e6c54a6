#include "tester/inspect/embedded_labels.hpp"

#include <array>

#include "tester/inspect/field_reader.hpp"
#include "tester/inspect/message_labels.hpp"
#include "tester/inspect/value_text.hpp"

namespace tester {
namespace {

using protocol::ByteView;
using protocol::Family;
using protocol::MessageSchema;
using protocol::Reader;

std::optional<EmbeddedLayout> if_known(EmbeddedLayout layout) {
  if (layout.schema == nullptr || !layout.schema->versions.contains(layout.version)) return std::nullopt;
  return layout;
}

// A version as an INT16, then the message.
std::optional<EmbeddedLayout> versioned_layout(const MessageSchema* schema, ByteView bytes) {
  if (bytes.size() < 2) return std::nullopt;
  return if_known({{{"SchemaVersion"}}, schema, Reader(bytes).integer<protocol::Version>()});
}

RecordLayout metadata_layout(ByteView value) {
  Reader in(value);
  if (in.unsigned_varint() != 1) return {};
  const MessageSchema* schema = find_schema(Family::metadata_record, static_cast<std::int16_t>(in.unsigned_varint()));
  if (schema == nullptr) return {};
  return {.value = if_known({{{"FrameVersion", true}, {"RecordType", true, schema->name}, {"SchemaVersion", true}},
                             schema,
                             static_cast<protocol::Version>(in.unsigned_varint())})};
}

// A coordinator's key starts with the record's type, which picks the schemas of both key and value.
RecordLayout coordinator_layout(Family keys, Family values, ByteView key, ByteView value) {
  const auto type = Reader(key).integer<std::int16_t>();
  const MessageSchema* schema = find_schema(keys, type);
  if (schema == nullptr) return {};
  return {EmbeddedLayout{{{"RecordType", false, schema->name}}, schema, 0},
          versioned_layout(find_schema(values, type), value)};
}

RecordLayout control_layout(ByteView key, ByteView value) {
  constexpr std::array<std::string_view, 7> types{"Abort",
                                                  "Commit",
                                                  "LeaderChangeMessage",
                                                  "SnapshotHeaderRecord",
                                                  "SnapshotFooterRecord",
                                                  "KRaftVersionRecord",
                                                  "VotersRecord"};
  Reader in(key);
  in.take(2);
  const auto type = in.integer<std::uint16_t>();
  if (type >= types.size()) return {};
  RecordLayout layout{.key = EmbeddedLayout{{{"SchemaVersion"}, {"RecordType", false, types.at(type)}}}};
  const MessageSchema* schema = protocol::find_schema(types.at(type));
  layout.value = versioned_layout(schema == nullptr ? protocol::find_schema("EndTxnMarker") : schema, value);
  // Raft's own records have their version as their first field.
  if (layout.value && schema != nullptr) layout.value->prefix.clear();
  return layout;
}

RecordLayout layout_by_kind(LogKind kind, bool is_control, ByteView key, ByteView value) {
  try {
    if (is_control) return control_layout(key, value);
    if (kind == LogKind::metadata) return metadata_layout(value);
    if (kind == LogKind::groups) return coordinator_layout(Family::group_key, Family::group_value, key, value);
    return coordinator_layout(Family::share_key, Family::share_value, key, value);
  } catch (const protocol::DecodeError&) {
    return {};
  }
}

void walk_embedded(const EmbeddedLayout& layout, Reader in, const std::string& path, const LabelSink& sink) {
  FieldReader fields(in, path, sink);
  fields.read_all([&] {
    for (const EmbeddedLayout::Number& number : layout.prefix) {
      fields.start(number.name);
      const std::int64_t value =
          number.is_varint ? std::int64_t{fields.in().unsigned_varint()} : fields.in().integer<std::int16_t>();
      fields.add({.type = number.is_varint ? "UNSIGNED_VARINT" : "INT16",
                  .value = named_number(value, number.meaning),
                  .json = number.meaning.empty() ? protocol::Json(value) : protocol::Json(number.meaning)});
    }
    if (layout.schema == nullptr) return;
    const std::size_t origin = fields.in().position();
    const ByteView body = fields.in().take(fields.in().remaining());
    protocol::Dissection dissection = protocol::dissect(*layout.schema, layout.version, body);
    if (dissection.error) {
      dissection.error->position += origin;
      dissection.error->path = protocol::path_below(path, dissection.error->path);
    }
    walk_message(
        {.dissection = dissection, .dialect = layout.schema->dialect(layout.version), .bytes = body, .path = path},
        moved_by(origin, sink));
  });
}

bool fits_exactly(const std::optional<EmbeddedLayout>& layout, ByteView bytes) {
  if (!layout) return bytes.empty();
  bool fits = true;
  walk_embedded(*layout, Reader(bytes), "", [&](const Label& label) { fits = fits && label.problem.empty(); });
  return fits;
}

// Nothing for null, and for a length that overruns the record.
ByteView take_record_bytes(Reader& in, bool has_varints) {
  try {
    return in.take(static_cast<std::size_t>(std::max(has_varints ? in.varint() : in.integer<std::int32_t>(), 0)));
  } catch (const protocol::DecodeError&) {
    return {};
  }
}

RecordLayout layout_of_key_and_value(Reader in, bool has_varints, LogKind kind, bool is_control) {
  if (kind == LogKind::plain && !is_control) return {};
  const ByteView key = take_record_bytes(in, has_varints);
  const ByteView value = take_record_bytes(in, has_varints);
  if (kind != LogKind::unknown || is_control) {
    RecordLayout layout = layout_by_kind(kind, is_control, key, value);
    if (!layout.value) layout.problem = "is not decoded, as its record type or version is not known";
    return layout;
  }
  for (const LogKind guess : {LogKind::metadata, LogKind::groups, LogKind::share_state}) {
    RecordLayout layout = layout_by_kind(guess, false, key, value);
    if (fits_exactly(layout.key, key) && fits_exactly(layout.value, value)) return layout;
  }
  return {};
}

}  // namespace

RecordLayout layout_of_record(Reader record, LogKind kind, bool is_control) {
  return layout_of_key_and_value(record, true, kind, is_control);
}

RecordLayout layout_of_old_message(Reader message, LogKind kind) {
  return layout_of_key_and_value(message, false, kind, false);
}

void walk_payload(const std::optional<EmbeddedLayout>& layout, const std::optional<Reader>& content,
                  const std::string& path, const LabelSink& sink, const std::string& problem) {
  if (!content || content->remaining() == 0) return;
  if (layout) return walk_embedded(*layout, *content, path, sink);
  sink({.path = path,
        .begin = content->position(),
        .end = content->position() + content->remaining(),
        .type = "BYTES",
        .value = payload_text(content->rest()),
        .problem = problem.empty() ? "" : path + " " + problem,
        .json = payload_json(content->rest())});
}

const MessageSchema* consumer_protocol_schema(std::string_view field) {
  const bool is_assignment = field.ends_with("Assignment");
  if (!is_assignment && !field.ends_with("Metadata") && field != "Subscription") return nullptr;
  return protocol::find_schema(is_assignment ? "ConsumerProtocolAssignment" : "ConsumerProtocolSubscription");
}

bool walk_consumer_protocol(std::string_view field, Reader in, const std::string& path, const LabelSink& sink) {
  const auto layout = versioned_layout(consumer_protocol_schema(field), in.rest());
  if (!layout || !fits_exactly(layout, in.rest())) return false;
  walk_embedded(*layout, in, path, sink);
  return true;
}

}  // namespace tester
