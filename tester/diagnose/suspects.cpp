#include "tester/diagnose/suspects.hpp"

#include <fmt/format.h>

#include "tester/judge/fields.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

class SuspectList {
 public:
  SuspectList(const protocol::MessageSchema& schema, protocol::Version version) : dialect_(schema.dialect(version)) {
    list_.push_back({{Kind::header_tags_missing},
                     "one byte added after the correlation id",
                     "This API uses response header v1, which ends with a tagged-field count (00). Only ApiVersions "
                     "leaves it out."});
    list_.push_back({{Kind::header_tags_extra},
                     "the byte after the correlation id removed",
                     dialect_.flexible ? "ApiVersions always uses response header v0, which has no tagged-field count."
                                       : not_flexible()});
    add_length_slips(Reach::strings, "", "every string");
    list_.push_back({{Kind::length_in_characters, Reach::strings},
                     "the length of every string counted in bytes",
                     "Yours counts characters, and in UTF-8 one character may take up to four bytes."});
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

  std::vector<Suspect> take() { return std::move(list_); }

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
    if (reach == Reach::one_field || reach == Reach::arrays) {
      list_.push_back({{Kind::null_for_empty, reach, path},
                       what + " written as empty and not as null",
                       dialect_.flexible
                           ? "A compact length of 00 means null, and 01 means empty. They are different values."
                           : "A length of -1 means null, and 0 means empty. They are different values."});
    }
    add(Kind::length_not_plus_1, "raised by one", compact + " Yours lacks the +1.");
    add(Kind::length_plus_2, "lowered by one", compact + " Yours adds one twice.");
    add(Kind::length_fixed, "written as a varint",
        "Yours is a fixed-width integer, but this version is flexible. " + compact);
    add(Kind::length_compact, "written as a fixed-width integer", not_flexible());
    add(Kind::length_zigzag, "halved", "Yours is a zigzag varint, which only the inside of a record uses. " + compact);
    add(Kind::length_one_byte, "written as a varint",
        "Yours is a single byte, which is the same only up to 127. Past that a varint takes seven bits a byte, and "
        "as many bytes as it needs.");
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

}  // namespace

std::vector<Suspect> usual_suspects(const protocol::MessageSchema& schema, protocol::Version version) {
  return SuspectList(schema, version).take();
}

}  // namespace tester
