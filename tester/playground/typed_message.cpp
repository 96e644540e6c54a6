#include "tester/playground/typed_message.hpp"

#include <fmt/format.h>

#include "protocol/reflect/compose.hpp"
#include "protocol/uuid.hpp"
#include "protocol/writer.hpp"
#include "tester/inspect/embedded_labels.hpp"
#include "tester/playground/apis.hpp"
#include "tester/playground/typed_batches.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using protocol::FieldSchema;
using protocol::FieldType;

// After an INT16 that says in which version.
Bytes typed_consumer_protocol(const protocol::MessageSchema& schema, Json value) {
  const Json given = value.value("SchemaVersion", Json(schema.versions.last));
  if (!given.is_number_integer()) throw RigError(fmt::format("{}.SchemaVersion must be a number", schema.name));
  const protocol::Version version = require_version(schema.name, schema.versions, given.get<std::int64_t>());
  value.erase("SchemaVersion");
  protocol::Writer out;
  out.integer(version);
  out.raw(typed_message(schema, version, value));
  return std::move(out.bytes);
}

// Brings what was typed into the form of value.hpp. A value of the wrong type is left for `compose` to refuse.
class TypedFields {
 public:
  TypedFields(const protocol::MessageSchema& schema, protocol::Version version) : schema_(schema), version_(version) {}

  Json of_struct(std::span<const FieldSchema> fields, const Json& value, const std::string& path) const {
    if (!value.is_object()) return value;
    Json plain = object_with_room(value.size());
    for (const auto& item : value.items()) {
      const std::string& name = item.key();
      const std::string where = path_below(path, name);
      if (const FieldSchema* field = protocol::find_field(fields, name)) {
        require_present(field->layout.present, where);
        plain[name] = of_field(*field, item.value(), where);
      } else if (name == protocol::unknown_tags_key && item.value().is_object()) {
        for (const auto& tag : item.value().items()) add_tag(plain, tag.key(), tag.value(), where);
      } else if (name.starts_with("Tag") && parse_integer(name.substr(3))) {
        add_tag(plain, name.substr(3), protocol::to_hex(typed_payload(item.value(), where)), where);
      } else {
        throw RigError(fmt::format("{} has no field \"{}\".{}", path, name, suggestion(name, names_of(fields))));
      }
    }
    return plain;
  }

 private:
  Json of_field(const FieldSchema& field, const Json& value, const std::string& path) const {
    if (!field.is_array) return of_entry(field, value, path);
    if (!value.is_array()) return value;
    Json entries = Json::array();
    for (const Json& entry : value)
      entries.push_back(of_entry(field, entry, fmt::format("{}[{}]", path, entries.size())));
    return entries;
  }

  Json of_entry(const FieldSchema& field, const Json& value, const std::string& path) const {
    const bool is_hex = value.is_string() && protocol::from_hex(plain_text(value));
    if (value.is_null()) return value;
    switch (field.type) {
      case FieldType::structure: return of_struct(field.members, value, path);
      case FieldType::string: return std::string(protocol::as_text(typed_payload(value, path)));
      case FieldType::uuid: {
        const auto id = protocol::Uuid::from_base64(plain_text(value));  // as Kafka's files and tools write it
        return id && value.is_string() ? Json(id->to_string()) : value;
      }
      case FieldType::bytes: {
        const auto* embedded =
            value.is_object() && !value.contains("hex") ? consumer_protocol_schema(field.name) : nullptr;
        if (embedded != nullptr) return protocol::to_hex(typed_consumer_protocol(*embedded, value));
        return is_hex ? value : Json(protocol::to_hex(typed_payload(value, path)));
      }
      case FieldType::records:
        if (is_hex) return value;
        if (value.is_structured()) return protocol::to_hex(typed_batches(value, path));
        throw RigError(fmt::format(R"({} must be hex, or a list such as [{{"Key": "k", "Value": "v"}}], not {})", path,
                                   to_text(value)));
      default: return value;
    }
  }

  void add_tag(Json& plain, const std::string& tag, const Json& hex, const std::string& path) const {
    require_present(schema_.flexible, path);
    if (!parse_integer(tag, 0, UINT32_MAX))
      throw RigError(fmt::format("{}: a tag is a number from 0 to {}, not \"{}\"", path, UINT32_MAX, tag));
    plain[protocol::unknown_tags_key][tag] = hex;
  }

  void require_present(protocol::Versions present, const std::string& path) const {
    if (present.contains(version_)) return;
    present.last = std::min(present.last, schema_.versions.last);
    throw VersionLacksField(
        fmt::format("{} is not in version {}. It is in {}.", path, version_, versions_text(present)));
  }

  static std::vector<std::string> names_of(std::span<const FieldSchema> fields) {
    std::vector<std::string> names;
    for (const FieldSchema& field : fields) names.emplace_back(field.name);
    return names;
  }

  const protocol::MessageSchema& schema_;
  protocol::Version version_;
};

}  // namespace

Bytes typed_message(const protocol::MessageSchema& schema, protocol::Version version, const Json& value) try {
  const Json plain = TypedFields(schema, version).of_struct(schema.fields, value, std::string(schema.name));
  return protocol::compose(schema, version, plain, protocol::DefaultTags::sent_if_given);
} catch (const protocol::ComposeError& error) {
  throw RigError(error.what());
} catch (const std::length_error& error) {
  throw RigError(
      fmt::format("{} has a string that is too long for version {}: {}", schema.name, version, error.what()));
}

}  // namespace tester
