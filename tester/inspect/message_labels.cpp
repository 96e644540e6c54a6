#include "tester/inspect/message_labels.hpp"

#include <fmt/format.h>

#include "tester/inspect/batch_labels.hpp"
#include "tester/inspect/embedded_labels.hpp"
#include "tester/inspect/known_versions.hpp"
#include "tester/inspect/value_text.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using protocol::FieldSchema;
using protocol::FieldType;
using protocol::Json;
using protocol::Span;
using protocol::SpanRole;

std::string scalar_text(const FieldSchema& field, const Json& value) {
  if (field.type == FieldType::uuid) return value.get<std::string>();
  if (field.type == FieldType::string) return quoted_text(value.get_ref<const std::string&>());
  if (!value.is_number_integer()) return protocol::to_text(value);
  const auto number = value.get<std::int64_t>();
  const auto code = static_cast<std::int16_t>(number);
  if (field.is_error_code()) return named_number(number, protocol::name_of(protocol::ErrorCode{code}));
  if (field.name.ends_with("ApiKey")) return named_number(number, known_api(protocol::ApiKey{code}).name);
  const bool is_time = field.name.ends_with("Timestamp") || field.name == "LogAppendTimeMs";
  return named_number(number, is_time ? utc_text(number) : "");
}

class MessageWalk {
 public:
  MessageWalk(const DissectedMessage& message, const LabelSink& sink) : message_(message), sink_(sink) {}

  void run() {
    const std::vector<Span>& spans = message_.dissection.spans;
    std::size_t position = 0;
    for (std::size_t i = 0; i < spans.size(); ++i) {
      const Span& span = spans[i];
      const bool is_records = span.role == SpanRole::value && span.field->type == FieldType::records;
      if (span.end > message_.bytes.size() && !is_records) break;
      add(span, i == 0 ? span : spans[i - 1]);
      position = std::min(span.end, message_.bytes.size());
    }
    add_rest(position);
  }

 private:
  void add(const Span& span, const Span& previous) {
    Label label{.path = protocol::path_below(message_.path, span.path), .begin = span.begin, .end = span.end};
    switch (span.role) {
      case SpanRole::value: return add_value(span, std::move(label));
      case SpanRole::length: describe_length(span, label); break;
      case SpanRole::tag_count:
        label.path = protocol::path_below(label.path, "TaggedFields");
        label.type = "UNSIGNED_VARINT";
        label.value = counted(span.value.get<std::size_t>(), "tagged field");
        break;
      case SpanRole::tag_header: {
        protocol::Reader in(bytes_of(span));
        const std::uint32_t tag = in.unsigned_varint();
        if (span.field == nullptr) label.path = protocol::path_below(label.path, fmt::format("Tag{}", tag));
        label.role = LabelRole::tag;
        label.type = "UNSIGNED_VARINT";
        const std::uint32_t size = in.unsigned_varint();
        label.value = fmt::format("tag {}, of {}", tag, counted(size, "byte"));
        if (span.field == nullptr && size == 0) label.json = "";
        break;
      }
      case SpanRole::unknown_tag:
        if (span.begin == span.end) return;
        label.path = protocol::path_below(label.path, "Tag" + protocol::to_text(previous.value));
        describe_payload(span, label);
        break;
    }
    sink_(std::move(label));
  }

  void add_value(const Span& span, Label label) {
    const FieldSchema& field = *span.field;
    protocol::Reader content(message_.bytes.first(std::min(span.end, message_.bytes.size())));
    content.take(span.begin);
    if (field.type == FieldType::records) return walk_batches(content, label.path, LogKind::plain, sink_);
    if (field.type == FieldType::bytes) {
      if (walk_consumer_protocol(field.name, content, label.path, sink_)) return;
      describe_payload(span, label);
    } else {
      label.value = scalar_text(field, span.value);
      label.json = field.type == FieldType::string ? string_json(bytes_of(span)) : span.value;
    }
    label.type = type_of(span);
    sink_(std::move(label));
  }

  void describe_payload(const Span& span, Label& label) const {
    label.type = "BYTES";
    label.value = payload_text(bytes_of(span));
    label.json = span.field == nullptr ? payload_json(bytes_of(span)) : bytes_field_json(bytes_of(span));
  }

  void describe_length(const Span& span, Label& label) const {
    label.role = LabelRole::length;
    label.type = type_of(span);
    if (span.value.is_null()) {
      label.value = "null";
      label.json = Json();
      return;
    }
    const auto count = span.value.get<std::size_t>();
    if (is_whole_array(span)) {
      label.value = counted(count, "entry", "entries");
      if (count == 0) label.json = Json::array();
    } else if (span.field->type == FieldType::structure) {
      label.value = "present";
    } else {
      label.value = counted(count, "byte");
      if (count == 0) label.json = span.field->type == FieldType::records ? Json{{"Batches", Json::array()}} : Json("");
    }
  }

  void add_rest(std::size_t position) {
    const auto& error = message_.dissection.error;
    // An error among the zeros that stand in for unknown bytes says nothing about the message.
    const std::string problem = error && !message_.is_cut ? error->describe() : message_.rest_problem;
    const protocol::ByteView rest = message_.bytes.subspan(position);
    if (rest.empty() && problem.empty()) return;
    Label label = undecoded_label(message_.path, position, rest);
    label.problem = problem;
    sink_(std::move(label));
  }

  static bool is_whole_array(const Span& span) { return span.field->is_array && !span.path.ends_with(']'); }

  std::string type_of(const Span& span) const {
    FieldSchema field = *span.field;
    if (field.is_array && !is_whole_array(span)) {
      field.is_array = false;
      field.layout.nullable = protocol::no_versions;
    }
    const bool in_header = message_.path.empty() && span.path.starts_with("Header.");
    return protocol::wire_type_name(field, in_header ? protocol::Dialect{1, false} : message_.dialect);
  }

  protocol::ByteView bytes_of(const Span& span) const {
    return message_.bytes.subspan(span.begin, span.end - span.begin);
  }

  const DissectedMessage& message_;
  const LabelSink& sink_;
};

}  // namespace

void walk_message(const DissectedMessage& message, const LabelSink& sink) { MessageWalk(message, sink).run(); }

void walk_frame(const protocol::FrameLayout& layout, protocol::ByteView frame, std::size_t known_bytes,
                const LabelSink& sink, const std::string& body_problem) {
  const protocol::Dissection dissection =
      protocol::dissect_frame(layout, frame, {.leaves_out_records = true, .known_bytes = known_bytes});
  walk_message(
      {.dissection = dissection,
       .dialect = layout.body == nullptr ? protocol::Dialect{0, false} : layout.body->dialect(layout.body_version),
       .bytes = frame.first(known_bytes),
       .is_cut = known_bytes < frame.size(),
       .rest_problem = body_problem},
      sink);
}

}  // namespace tester
