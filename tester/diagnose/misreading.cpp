#include "tester/diagnose/misreading.hpp"

#include "protocol/header.hpp"
#include "protocol/reflect/compose.hpp"
#include "tester/course/paths.hpp"
#include "tester/judge/fields.hpp"

namespace tester {
namespace {

using protocol::FieldSchema;
using protocol::FieldType;
using protocol::LengthKind;

std::int64_t signed_value(ByteView big_endian) {
  std::uint64_t bits = big_endian[0] >= 0x80 ? UINT64_MAX : 0;
  for (const std::uint8_t byte : big_endian) bits = bits << 8U | byte;
  return static_cast<std::int64_t>(bits);
}

class SlipUndoer {
 public:
  SlipUndoer(const Slip& slip, protocol::Dialect dialect, ByteView frame, const Json& kafkas)
      : slip_(slip), dialect_(dialect), in_(frame), kafkas_(kafkas) {}

  // Throws DecodeError.
  std::optional<Repair> undo(const protocol::MessageSchema& schema) {
    protocol::Writer out;
    out.raw(in_.take(protocol::frame_size_bytes + sizeof(std::int32_t)));
    if (protocol::response_header_has_tags(protocol::ApiKey{schema.key}, dialect_.flexible)) {
      copy_tags(out, made(Kind::header_tags_missing));
    } else if (made(Kind::header_tags_extra)) {
      skip_zero();
    }
    copy_struct(out, schema.fields, "");
    if (in_.remaining() > 0 || !first_made_at_ || !is_proven()) return std::nullopt;
    protocol::finish_frame(out);
    const bool is_removal =
        slip_.kind == Kind::header_tags_extra || slip_.kind == Kind::tags_extra || slip_.kind == Kind::extra_after;
    return Repair{std::move(out.bytes), *first_made_at_, is_removal};
  }

 private:
  using Kind = Slip::Kind;

  bool made(Kind kind, const std::string& path = "", const FieldSchema* field = nullptr, bool of_array = false) {
    if (slip_.kind != kind) return false;
    bool reaches = true;
    switch (slip_.reach) {
      case Slip::Reach::everywhere: break;
      case Slip::Reach::strings: reaches = field != nullptr && field->type == FieldType::string && !of_array; break;
      case Slip::Reach::arrays: reaches = of_array; break;
      case Slip::Reach::array_entries: reaches = array_depth_ > 0; break;
      case Slip::Reach::one_field: reaches = path == slip_.path; break;
    }
    if (reaches && !first_made_at_) first_made_at_ = in_.position();
    return reaches;
  }

  // Between null and empty a length is off by one too, but that is a wrong value, and says nothing of how it is
  // written.
  bool is_proven() const {
    return has_content_ || (slip_.kind != Kind::length_not_plus_1 && slip_.kind != Kind::length_plus_2);
  }

  // One byte holds only a length's low bits, so the rest are taken from a length of Kafka's that ends in them. Other
  // lengths in the reply may have been written rightly.
  std::int64_t read_cut_length(const FieldSchema& field, const std::string& path) {
    const bool is_hex = !field.is_array && field.type != FieldType::string;
    std::vector<std::size_t> kafkas;  // each plus one
    for (const Json* value : select(kafkas_, path)) {
      if (!value->is_null())
        kafkas.push_back(1 + (value->is_string() ? plain_text(*value).size() / (is_hex ? 2 : 1) : value->size()));
    }
    for (const std::size_t length : kafkas) {
      protocol::Writer right;
      right.unsigned_varint(length);
      if (protocol::as_text(in_.rest()).starts_with(protocol::as_text(right.bytes)))
        return std::int64_t{in_.unsigned_varint()} - 1;
    }
    const auto byte = in_.integer<std::uint8_t>();
    const auto whole =
        std::ranges::find_if(kafkas, [&](std::size_t length) { return length % 256 == byte || length % 128 == byte; });
    return static_cast<std::int64_t>(whole == kafkas.end() ? byte : *whole) - 1;
  }

  // How many bytes so many characters of UTF-8 take, from here on.
  std::int64_t bytes_of_characters(std::int64_t characters) const {
    std::int64_t bytes = 0;
    for (const std::uint8_t byte : in_.rest()) {
      if ((byte & 0xc0U) != 0x80 && characters-- == 0) break;
      ++bytes;
    }
    return bytes;
  }

  void skip_zero() {
    if (in_.integer<std::uint8_t>() != 0) throw protocol::DecodeError("is not zero", in_.position());
  }

  void copy_tags(protocol::Writer& out, bool are_missing) {
    if (are_missing) return out.unsigned_varint(0);
    const ByteView start = in_.rest();
    protocol::skip_tagged_fields(in_);
    out.raw(start.first(start.size() - in_.remaining()));
  }

  void copy_struct(protocol::Writer& out, std::span<const FieldSchema> members, const std::string& path) {
    std::vector<const FieldSchema*> fields;
    for (const FieldSchema& field : members) {
      if (field.layout.tag == protocol::untagged && field.layout.present.contains(dialect_.version))
        fields.push_back(&field);
    }
    for (std::size_t i = 0; i < fields.size(); ++i) {
      const std::string field_path = path_below(path, fields[i]->name);
      protocol::Writer later;
      const bool is_swapped = i + 1 < fields.size() && made(Kind::swapped_with_next, field_path);
      if (is_swapped) copy_field(later, *fields[i + 1], path_below(path, fields[i + 1]->name));
      copy_field(out, *fields[i], field_path);
      out.raw(later.bytes);
      if (is_swapped) ++i;
      if (made(Kind::extra_after, field_path)) in_.take(slip_.bytes);
    }
    if (dialect_.flexible) {
      copy_tags(out, made(Kind::tags_missing, path));
    } else if (made(Kind::tags_extra, path)) {
      skip_zero();
    }
  }

  void copy_field(protocol::Writer& out, const FieldSchema& field, const std::string& path) {
    if (made(Kind::missing, path)) return supply(out, field, path);
    if (!field.is_array) return copy_entry(out, field, path);
    ++array_depth_;
    for (std::size_t left = copy_length(out, field, path, true).value_or(0); left > 0; --left)
      copy_entry(out, field, path);
    --array_depth_;
  }

  void supply(protocol::Writer& out, const FieldSchema& field, const std::string& path) {
    const std::vector<const Json*> values = select(kafkas_, path);
    const protocol::MessageSchema alone{"",
                                        protocol::Family::data,
                                        -1,
                                        protocol::since(0),
                                        dialect_.flexible ? protocol::since(0) : protocol::no_versions,
                                        {&field, 1}};
    Json value = Json::object();
    if (supplied_ < values.size()) value[std::string(field.name)] = *values[supplied_++];
    const Bytes bytes = protocol::compose(alone, dialect_.version, value);
    out.raw(ByteView(bytes).first(bytes.size() - (dialect_.flexible ? 1 : 0)));  // less the struct's tag count
  }

  void copy_entry(protocol::Writer& out, const FieldSchema& field, const std::string& path) {
    switch (field.type) {
      case FieldType::structure:
        if (!field.is_array && field.layout.nullable.contains(dialect_.version)) {
          const auto marker = in_.integer<std::int8_t>();
          const bool is_null = marker < 0 || (marker == 0 && made(Kind::null_as_zero, path));
          out.integer<std::int8_t>(is_null ? -1 : 1);
          if (is_null) return;
        }
        return copy_struct(out, field.members, path);
      case FieldType::string:
      case FieldType::bytes:
      case FieldType::records: return out.raw(in_.take(copy_length(out, field, path, false).value_or(0)));
      case FieldType::uuid: return out.raw(in_.take(sizeof(protocol::Uuid)));
      default: return copy_integer(out, integer_width(field.type), path);
    }
  }

  void copy_integer(protocol::Writer& out, std::size_t width, const std::string& path) {
    Bytes value = protocol::copy_of(in_.take(made(Kind::width, path) ? slip_.bytes : width));
    if (width > 1 && made(Kind::little_endian, path)) turn_round(value, path);
    const std::uint8_t sign = value[0] >= 0x80 ? 0xff : 0;
    while (value.size() < width) value.insert(value.begin(), sign);
    const auto dropped = static_cast<std::ptrdiff_t>(value.size() - width);
    if (std::count(value.begin(), value.begin() + dropped, sign) != dropped)
      throw protocol::DecodeError("does not fit", in_.position());
    out.raw(ByteView(value).last(width));
  }

  // 3 turned round is 768, which passes wherever any large number does. So the result must be Kafka's, or the
  // protocol's "not asked for", or at least the smaller number of the two.
  void turn_round(Bytes& bytes, const std::string& path) const {
    const std::int64_t before = signed_value(bytes);
    std::ranges::reverse(bytes);
    const std::int64_t after = signed_value(bytes);
    const auto magnitude = [](std::int64_t value) { return value < 0 ? ~value : value; };
    const bool is_kafkas =
        std::ranges::any_of(select(kafkas_, path), [&](const Json* value) { return *value == after; });
    if (!is_kafkas && after != INT32_MIN && magnitude(after) > magnitude(before))
      throw protocol::DecodeError("is the right way round", in_.position());
  }

  std::optional<std::size_t> copy_length(protocol::Writer& out, const FieldSchema& field, const std::string& path,
                                         bool of_array) {
    const LengthKind fixed = !of_array && field.type == FieldType::string ? LengthKind::int16 : LengthKind::int32;
    const auto is = [&](Kind kind) {
      return dialect_.flexible != (kind == Kind::length_compact) && made(kind, path, &field, of_array);
    };
    std::int64_t length = 0;
    if (made(Kind::null_for_empty, path, &field, of_array)) {
      length = static_cast<std::int64_t>(in_.length(dialect_.flexible ? LengthKind::compact : fixed).value_or(0));
    } else if (is(Kind::length_not_plus_1)) {
      length = in_.unsigned_varint();
      // Whoever forgets the +1 writes both null and empty as 0.
      const auto kafkas = select(kafkas_, path);
      if (length == 0 && !kafkas.empty() && kafkas.front()->is_null()) length = -1;
      has_content_ |= length > 0;
    } else if (is(Kind::length_plus_2)) {
      length = std::int64_t{in_.unsigned_varint()} - 2;
      has_content_ |= length >= 0;
    } else if (is(Kind::length_zigzag)) {
      length = std::int64_t{in_.varint()} - 1;
    } else if (is(Kind::length_one_byte)) {
      length = read_cut_length(field, path);
    } else {
      const bool is_compact = dialect_.flexible ? !is(Kind::length_fixed) : is(Kind::length_compact);
      const auto read = in_.length(is_compact ? LengthKind::compact : fixed);
      length = read ? static_cast<std::int64_t>(*read) : -1;
      if (length > 0 && bytes_of_characters(length) != length &&
          made(Kind::length_in_characters, path, &field, of_array))
        length = bytes_of_characters(length);
    }
    const std::int64_t most =
        std::min<std::int64_t>(std::ssize(in_.rest()), fixed == LengthKind::int16 ? INT16_MAX : INT32_MAX);
    if (length < -1 || length > most) throw protocol::DecodeError("is no length", in_.position());
    const auto result = length < 0 ? std::nullopt : std::optional<std::size_t>(length);
    out.length(dialect_.flexible ? LengthKind::compact : fixed, result);
    return result;
  }

  const Slip& slip_;
  protocol::Dialect dialect_;
  protocol::Reader in_;
  const Json& kafkas_;
  int array_depth_ = 0;
  std::size_t supplied_ = 0;
  bool has_content_ = false;  // in a field whose length was put right
  std::optional<std::size_t> first_made_at_;
};

}  // namespace

std::size_t integer_width(FieldType type) {
  switch (type) {
    case FieldType::boolean:
    case FieldType::int8: return 1;
    case FieldType::int16:
    case FieldType::uint16: return 2;
    case FieldType::int32:
    case FieldType::uint32: return 4;
    case FieldType::int64:
    case FieldType::float64: return 8;
    default: return 0;
  }
}

std::optional<Repair> undo_slip(const Slip& slip, protocol::ApiKey api, protocol::Version version, ByteView frame,
                                const Json& kafkas) {
  const protocol::MessageSchema& schema = *protocol::response_schema(api);
  try {
    return SlipUndoer(slip, schema.dialect(version), frame, kafkas).undo(schema);
  } catch (const protocol::DecodeError&) {
    return std::nullopt;
  }
}

}  // namespace tester
