#include "tester/playground/layouts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tester {
namespace {

Json fields_layout(std::span<const protocol::FieldSchema> fields, protocol::Dialect dialect);

Json type_layout(protocol::FieldSchema field, protocol::Dialect dialect) {
  Json layout{{"type", protocol::wire_type_name(field, dialect)}};
  if (field.is_array) {
    field.is_array = false;
    field.layout.nullable = protocol::no_versions;  // the array may be null, but never an entry
    layout["items"] = type_layout(field, dialect);
  } else if (field.type == protocol::FieldType::structure) {
    layout["flexible"] = dialect.flexible;
    layout["fields"] = fields_layout(field.members, dialect);
  }
  return layout;
}

// In the order of the wire, where the tagged fields come last, by their tags.
Json fields_layout(std::span<const protocol::FieldSchema> fields, protocol::Dialect dialect) {
  std::vector<protocol::FieldSchema> ordered(fields.begin(), fields.end());
  std::ranges::stable_sort(ordered, {}, [](const protocol::FieldSchema& field) { return field.layout.tag; });
  Json layouts = Json::array();
  for (const protocol::FieldSchema& field : ordered) {
    if (!field.layout.present.contains(dialect.version)) continue;
    Json layout{{"name", field.name}, {"default", protocol::default_value(field, dialect.version)}};
    if (field.layout.tag != protocol::untagged) layout["tag"] = field.layout.tag;
    layout.update(type_layout(field, dialect));
    layouts.push_back(std::move(layout));
  }
  return layouts;
}

Json header_and_body(const protocol::FrameLayout& frame) {
  return {{"header", message_layout(*frame.header, frame.header_version)},
          {"body", message_layout(*frame.body, frame.body_version)}};
}

class LayoutRows {
 public:
  explicit LayoutRows(Paint paint) : paint_(paint) {}

  void add_frame(std::string_view title, const Json& frame) {
    text += fmt::format("\n{}\n", paint_.bold(title));
    add_row(1, "Size", "INT32", "counts all that follows");
    for (const char* part : {"header", "body"}) {
      text += fmt::format("  {}\n", paint_.bold(fmt::format("{} v{}", plain_text(frame[part]["name"]),
                                                            to_text(frame[part]["version"]))));
      add_struct(2, frame[part]);
    }
  }

  void add_struct(std::size_t depth, const Json& layout) {
    for (const Json& field : layout["fields"]) {
      if (!field.contains("tag")) add_field(depth, field);
    }
    if (layout["flexible"] == true)
      add_row(depth, "TaggedFields", "UNSIGNED_VARINT", "their count; each has a tag and a size");
    for (const Json& field : layout["fields"]) {
      if (field.contains("tag")) add_field(depth + 1, field);
    }
  }

  std::string text;

 private:
  void add_field(std::size_t depth, const Json& field) {
    const Json& entry = field.contains("items") ? field["items"] : field;
    const Json& usual = field["default"];
    std::string note = field.contains("tag") ? "tag " + to_text(field["tag"]) : "";
    // Zero, false and empty go without saying.
    if (!usual.is_structured() && to_text(usual).find_first_not_of("0.-\"") != std::string::npos && usual != false)
      note += fmt::format("{}default {}", note.empty() ? "" : ", ", to_text(usual));
    add_row(depth, plain_text(field["name"]),
            plain_text(field["type"]) + (field.contains("items") ? " of " + plain_text(entry["type"]) : ""), note);
    if (entry.contains("fields")) add_struct(depth + 1, entry);
  }

  void add_row(std::size_t depth, const std::string& name, const std::string& type, const std::string& note) {
    constexpr std::size_t name_columns = 36;
    const std::string indented = std::string(2 * depth, ' ') + name;
    text += fmt::format("{} {}{}\n", paint_.cyan(fmt::format("{:<{}}", indented, name_columns)), type,
                        note.empty() ? "" : paint_.dim("  (" + note + ")"));
  }

  Paint paint_;
};

}  // namespace

Json api_layout(protocol::ApiKey api, protocol::Version version) {
  return {{"version", version},
          {"request", header_and_body(layout_of_request(api, version))},
          {"response", header_and_body(layout_of_response(api, version, {}))}};
}

Json message_layout(const protocol::MessageSchema& schema, protocol::Version version) {
  return {{"type", "STRUCT"},
          {"name", schema.name},
          {"version", version},
          {"flexible", schema.flexible.contains(version)},
          {"fields", fields_layout(schema.fields, schema.dialect(version))}};
}

std::string layout_text(const Json& layout, Paint paint) {
  LayoutRows rows(paint);
  if (layout.contains("request")) {
    rows.add_frame("Request", layout["request"]);
    rows.add_frame("Response", layout["response"]);
  } else {
    rows.text = "\n";
    rows.add_struct(1, layout);
  }
  return rows.text;
}

}  // namespace tester
