#include "tester/author/check_fields.hpp"

#include <fmt/format.h>

#include "protocol/reflect/compose.hpp"
#include "tester/course/entry.hpp"
#include "tester/course/paths.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using protocol::FieldSchema;
using protocol::FieldType;

// The composer is asked, as it will be when the step is sent. Its words end in ", not VALUE".
std::string why_not_composed(FieldSchema field, const Json& value) try {
  field.is_array = false;
  field.layout = {.present = {0, 0}};
  protocol::compose({.fields = {&field, 1}}, 0, {{std::string(field.name), value}});
  return "";
} catch (const protocol::ComposeError& error) {
  const std::string_view what = error.what();
  return std::string(what.substr(0, what.find(", not ")));
}

std::string hint_for(const FieldSchema& field, const YamlNode& value) {
  const std::string text = value.text();
  const bool wants_text = field.type == FieldType::string || field.type == FieldType::bytes;
  if (wants_text && (value.scalar.is_number() || value.scalar.is_boolean())) return " Put it in quotes.";
  if (field.type == FieldType::uuid && text.starts_with("$topic."))
    return fmt::format(" Did you mean \"{}\"?", replaced(text, "$topic.", "$id."));
  if (field.type == FieldType::records && value.scalar.is_string() && !text.starts_with('$'))
    return fmt::format(" Did you mean \"$batch.{}\"?", text);
  return "";
}

// Newer versions name a topic by its id. Null unless this version has that field in place of the given one, or the
// reverse.
const FieldSchema* names_topic_instead(std::span<const FieldSchema> fields, const FieldSchema& given,
                                       protocol::Version version) {
  const auto is_name = [](const FieldSchema& field) { return field.name == "Name" || field.name == "Topic"; };
  const auto is_id = [](const FieldSchema& field) { return field.name == "TopicId"; };
  if (given.layout.present.contains(version)) return nullptr;
  const auto other = std::ranges::find_if(fields, [&](const FieldSchema& field) {
    return field.layout.present.contains(version) && (is_id(given) ? is_name(field) : is_name(given) && is_id(field));
  });
  return other == fields.end() ? nullptr : &*other;
}

}  // namespace

bool check_range(const YamlNode& value, std::string_view what, std::int64_t least, std::int64_t most,
                 const Where& where) {
  if (value.kind == YamlNode::Kind::missing ||
      (value.scalar.is_number() && value.scalar >= least && value.scalar <= most))
    return true;
  where.report(value.line, fmt::format("\"{}\" needs a whole number from {} to {}, not {}", what, least, most,
                                       to_text(value.json())));
  return false;
}

void FieldCheck::check_struct(std::span<const FieldSchema> fields, std::string_view owner,
                              const YamlNode& value) const {
  for (const YamlNode& member : value.items()) {
    if (member.key == protocol::unknown_tags_key) {
      check_tags(member);
    } else if (const FieldSchema* field = protocol::find_field(fields, member.key)) {
      check_field(*field, member);
      if (const FieldSchema* other = names_topic_instead(fields, *field, version_);
          other != nullptr && !value.has(std::string(other->name))) {
        where_.report(member.key_line,
                      fmt::format("version {} has no {}, and would name no topic. Did you mean \"{}\"?", version_,
                                  field->name, other->name));
      }
    } else if (const FoundField found = look_up_path(fields, owner, member.key); found.field == nullptr) {
      where_.report(member.key_line, found.problem);
    } else {
      where_.report(member.key_line, fmt::format("{} is a path, and a body nests its fields instead", member.key));
    }
  }
}

void FieldCheck::check_tags(const YamlNode& tags) const {
  if (!tags.is_mapping()) where_.report(tags.line, R"(_tags needs tags and their bytes, such as {7: "beef"})");
  for (const YamlNode& tag : tags.items()) {
    if (!parse_integer(tag.key, 0, UINT32_MAX))
      where_.report(tag.key_line, fmt::format("a tag is a number, not {}", tag.key));
    check_scalar({.name = "A tag's value", .type = FieldType::bytes}, tag);
  }
}

void FieldCheck::check_field(const FieldSchema& field, const YamlNode& value) const {
  if (value.is_null()) {
    // A field that the version lacks is dropped, whatever it holds.
    if (field.layout.present.contains(version_) && !field.layout.nullable.contains(version_))
      where_.report(value.line, fmt::format("{} cannot be null, or left empty, in version {}", field.name, version_));
  } else if (!field.is_array) {
    check_entry(field, value);
  } else if (value.is_list()) {
    for (const YamlNode& entry : value.members) check_entry(field, entry);
  } else if (symbols_.sample_of(value)) {
    where_.report(value.line, fmt::format("{} must be a list. Put it in [ ]", field.name));
  }
}

void FieldCheck::check_entry(const FieldSchema& field, const YamlNode& value) const {
  const auto is_batch = [](const YamlNode& entry) { return entry.text().starts_with("$batch"); };
  const bool is_hex = field.type == FieldType::records || field.type == FieldType::bytes;
  if (is_hex && value.is_list() && !value.members.empty() && std::ranges::all_of(value.members, is_batch)) return;
  if (field.type == FieldType::structure && value.is_mapping()) return check_struct(field.members, field.name, value);
  check_scalar(field, value);
}

void FieldCheck::check_scalar(const FieldSchema& field, const YamlNode& value) const {
  const std::optional<Json> sample = symbols_.sample_of(value);
  if (!sample) return;
  if (const std::string text = plain_text(value.scalar); field.type == FieldType::string && text.starts_with("$id.")) {
    return where_.report(
        value.line, fmt::format(R"({} is a name, not an id. Did you mean "{}"? For the id as text, write "${{{}}}")",
                                field.name, replaced(text, "$id.", "$topic."), text.substr(1)));
  }
  const bool may_name_topic =
      field.type == FieldType::string && (field.name == "Name" || field.name.starts_with("Topic"));
  if (may_name_topic && value.scalar.is_string() && symbols_.has_drawn_topic(value.text())) {
    return where_.report(
        value.line,
        fmt::format(R"(the topic {0} gets a drawn name, so the broker knows no "{0}". Did you mean "$topic.{0}"?)",
                    value.text()));
  }
  if (const std::string why = why_not_composed(field, *sample); !why.empty())
    where_.report(value.line, fmt::format("{}, not {}.{}", why, to_text(value.json()), hint_for(field, value)));
}

void FieldCheck::check_found(const FieldSchema& field, const YamlNode& value) const {
  if (value.is_null()) return;
  if (!field.is_array) return check_entry(field, value);
  for (const YamlNode& entry : value.entries()) check_entry(field, entry);
}

void FieldCheck::check_condition(const FieldSchema& field, const YamlNode& condition) const {
  if (!condition.is_mapping()) return check_found(field, condition);
  const Entry asked(condition, where_, {"not", "one_of", "at_least", "count"});
  if (condition.members.size() != 1) asked.report_lack("a condition has one of not, one_of, at_least and count");
  if (asked.has("not")) check_condition(field, asked["not"]);
  if (asked.has("count")) check_condition({.name = "count", .type = FieldType::int32}, asked["count"]);
  if (asked.has("at_least")) check_scalar({.name = "at_least", .type = FieldType::int64}, asked["at_least"]);
  for (const YamlNode& value : asked["one_of"].entries()) check_found(field, value);
}

}  // namespace tester
