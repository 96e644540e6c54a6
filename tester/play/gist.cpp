#include "tester/play/gist.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/play/value_words.hpp"

namespace tester {
namespace {

// Nothing tells which entry of a request will turn out to matter, so more of those are shown.
constexpr std::size_t most_request_entries = 16;
constexpr std::size_t most_reply_entries = 6;

// Their entries say what they are.
constexpr std::string_view unnamed_lists =
    " Topics TopicData Responses Results Resources Groups Partitions PartitionData PartitionResponses Coordinators "
    " AcknowledgementBatches ";

// What goes before a key's value. Null for a field that is no key.
const char* key_prefix(std::string_view name) {
  if (is_named_in(" Name Topic TopicName TopicId ResourceName Key ", name)) return "";
  if (is_named_in(" PartitionIndex Partition Index ", name)) return "partition ";
  if (name == "GroupId") return "group ";
  return name == "MemberId" ? "member " : nullptr;
}

class GistWriter {
 public:
  GistWriter(bool is_request, const Symbols& symbols, const GistOptions& options)
      : is_request_(is_request), symbols_(symbols), options_(options) {}

  struct Terms {
    std::vector<std::string> keys, rest;
    bool ends_in_a_list = false;
  };

  Terms terms_of(std::span<const protocol::FieldSchema> fields, const std::string& path, const Json& value) const {
    Terms terms;
    for (const protocol::FieldSchema& field : fields) {
      const auto member = value.find(std::string(field.name));
      const std::string member_path = path_below(path, field.name);
      if (member == value.end()) continue;
      if (!leads_to_focus(member_path) && !options_.matters({field, member_path, *member, value})) continue;
      if (const char* prefix = key_prefix(field.name); prefix != nullptr && !member->is_null()) {
        // Beside a name, an id must not look like another name.
        const bool is_id_beside_a_name =
            field.name == "TopicId" && (value.contains("Name") || value.contains("TopicName"));
        const std::string words = value_words(field, *member, symbols_);
        terms.keys.push_back((is_id_beside_a_name && words.starts_with('"') ? "the id of " : prefix) + words);
      } else if (field.name == "FirstOffset") {
        terms.keys.push_back(range_words(*member, value.value("LastOffset", *member)));
      } else if (field.name != "LastOffset") {
        terms.rest.push_back(term_of({field, member_path, *member, value}));
        terms.ends_in_a_list = is_unnamed(field, *member);
      }
    }
    return terms;
  }

 private:
  bool leads_to_focus(const std::string& path) const {
    const std::string& focus = options_.focus;
    return focus == path || focus.starts_with(path + ".") || focus.starts_with(path + "[");
  }

  static bool is_unnamed(const protocol::FieldSchema& field, const Json& value) {
    return !field.members.empty() && !value.empty() && is_named_in(unnamed_lists, field.name);
  }

  std::string term_of(const FieldAt& at) const {
    const auto& [field, path, value, beside] = at;
    if (field.type == protocol::FieldType::records && is_request_ && value.is_string())
      return produced_words(*protocol::from_hex(plain_text(value)), symbols_);
    if (field.name == "AcknowledgeTypes") return "acknowledged as " + value_words(field, value, symbols_);
    if (field.members.empty() || value.is_null())
      return fmt::format("{} {}", field.name, value_words(field, value, symbols_));
    if (!field.is_array && field.members.size() == 1) {
      const std::string only(field.members[0].name);
      return std::string(field.name) +
             term_of({field.members[0], path_below(path, only), value[only], value}).substr(only.size());
    }
    if (!field.is_array) return fmt::format("{} {{{}}}", field.name, entry_of(field, path, value));
    std::vector<std::string> entries;
    for (std::size_t i = 0; i < value.size(); ++i) {
      const std::string entry_path = fmt::format("{}[{}]", path, i);
      if (value.size() <= (is_request_ ? most_request_entries : most_reply_entries) || i < 2 ||
          leads_to_focus(entry_path))
        entries.push_back(entry_of(field, entry_path, value[i]));
    }
    if (options_.may_sort && options_.may_sort(at)) std::ranges::sort(entries);
    if (entries.size() < value.size()) entries.push_back(fmt::format("… {} in all", value.size()));
    const std::string list = fmt::format("[{}]", fmt::join(entries, "; "));
    if (!is_unnamed(field, value)) return fmt::format("{} {}", field.name, list);
    return entries.size() == 1 ? entries[0] : list;
  }

  std::string entry_of(const protocol::FieldSchema& field, const std::string& path, const Json& value) const {
    Terms terms = terms_of(field.members, path, value);
    if (terms.rest.empty() && value.value("ErrorCode", Json()) == 0) terms.rest = {"no error"};
    const bool is_only_a_list = terms.rest.size() == 1 && terms.ends_in_a_list;
    const char* joint = terms.keys.empty() || terms.rest.empty() ? "" : is_only_a_list ? " " : ": ";
    return fmt::format("{}{}{}", fmt::join(terms.keys, ", "), joint, fmt::join(terms.rest, ", "));
  }

  bool is_request_;
  const Symbols& symbols_;
  const GistOptions& options_;
};

}  // namespace

std::string gist_of(const protocol::MessageSchema& schema, const Json& body, const Symbols& symbols,
                    const GistOptions& options) {
  auto terms =
      GistWriter(schema.family == protocol::Family::request, symbols, options).terms_of(schema.fields, "", body);
  terms.keys.insert(terms.keys.end(), terms.rest.begin(), terms.rest.end());
  return fmt::format("{}", fmt::join(terms.keys, ", "));
}

bool is_key_field(std::string_view name) { return key_prefix(name) != nullptr; }

bool is_named_in(std::string_view names, std::string_view name) {
  return names.find(fmt::format(" {} ", name)) != std::string_view::npos;
}

}  // namespace tester
