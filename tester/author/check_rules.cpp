#include "tester/author/check_rules.hpp"

#include <fmt/format.h>

#include "tester/author/check_fields.hpp"
#include "tester/course/paths.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using Fields = std::span<const protocol::FieldSchema>;
using Replies = std::vector<const protocol::MessageSchema*>;

#define ENTRY(name) #name,
constexpr std::array invariant_names{
#include "invariants.inc"
};
constexpr std::array normal_form_names{
#include "normal_forms.inc"
};
#undef ENTRY

void check_name(const YamlNode& name, const std::vector<std::string>& known, const Where& where) {
  if (name.is_null() || std::ranges::count(known, name.text()) > 0) return;
  where.report(name.line, fmt::format("there is no {} \"{}\".{}", replaced(name.key, "_", " "), name.text(),
                                      suggestion(name.text(), known)));
}

// A field that a rule names, and those beside it.
struct RuledField {
  const protocol::FieldSchema* field;
  Fields beside;
};

void find_ruled(Fields fields, const std::string& above, const Rule& rule, std::vector<RuledField>& found) {
  for (const protocol::FieldSchema& field : fields) {
    const std::string path = path_below(above, field.name);
    if (rule.names(path)) found.push_back({&field, fields});
    find_ruled(field.members, path, rule, found);
  }
}

// As a rule would name each: by its whole path, or at any depth.
void collect_paths(Fields fields, const std::string& above, bool at_any_depth, std::vector<std::string>& paths) {
  for (const protocol::FieldSchema& field : fields) {
    const std::string path = path_below(at_any_depth ? "*" : above, field.name);
    paths.push_back(path);
    collect_paths(field.members, path, at_any_depth, paths);
  }
}

std::string no_ruled_field(const std::string& written, const Replies& replies) {
  if (written.find('[') != std::string::npos)
    return fmt::format("a rule's field has no selectors. Did you mean \"{}\", with a \"when\"?",
                       without_indexes(written));
  std::vector<std::string> paths;
  for (const auto* reply : replies) collect_paths(reply->fields, "", written.starts_with('*'), paths);
  const auto deeper =
      std::ranges::find_if(paths, [&](const std::string& path) { return path.ends_with("." + written); });
  return fmt::format(
      "{} field {}.{}", replies.size() == 1 ? fmt::format("{} has no", replies[0]->name) : "no reply here has the",
      written, deeper == paths.end() ? suggestion(written, paths) : fmt::format(" Did you mean \"{}\"?", *deeper));
}

// A rule may name several fields, and its `when` or `key` need only make sense for one.
FoundField look_up_among(const std::vector<RuledField>& ruled, bool is_beside, const std::string& path) {
  FoundField found;
  for (const RuledField& each : ruled) {
    const std::string owner = fmt::format("{}{}", is_beside ? "the struct of " : "", each.field->name);
    found = look_up_path(is_beside ? each.beside : each.field->members, owner, path);
    if (found.field != nullptr) break;
  }
  return found;
}

void check_rule(const YamlNode& rule, const Replies& replies, const Where& where) {
  check_name(rule["invariant"], {invariant_names.begin(), invariant_names.end()}, where);
  check_name(rule["normal_form"], {normal_form_names.begin(), normal_form_names.end()}, where);
  std::vector<RuledField> ruled;
  for (const YamlNode& field : rule["field"].entries()) {
    const std::size_t before = ruled.size();
    for (const auto* reply : replies) find_ruled(reply->fields, "", {.fields = {field.text()}}, ruled);
    if (ruled.size() == before) where.report(field.line, no_ruled_field(field.text(), replies));
  }
  if (ruled.empty()) return;
  const SymbolCheck symbols(rule, {});
  for (const YamlNode& condition : rule["when"].items()) {
    const FoundField found = look_up_among(ruled, true, condition.key);
    if (found.field == nullptr) where.report(condition.key_line, found.problem);
    if (found.field != nullptr) FieldCheck(symbols, where, 0).check_condition(*found.field, condition);
  }
  for (const YamlNode& key : rule["key"].entries()) {
    if (const FoundField found = look_up_among(ruled, false, key.text()); found.field == nullptr)
      where.report(key.line, found.problem);
  }
  if (rule["is"].scalar == "one_of" && !rule.has("values")) where.report(rule["is"].line, "one_of needs \"values\"");
}

Replies replies_of(const std::vector<protocol::ApiKey>& apis) {
  Replies replies;
  for (const protocol::MessageSchema& schema : protocol::all_schemas()) {
    const bool is_met = apis.empty() || std::ranges::count(apis, protocol::ApiKey{schema.key}) > 0;
    if (schema.family == protocol::Family::response && is_met) replies.push_back(&schema);
  }
  return replies;
}

}  // namespace

void check_rules(const YamlNode& rules, const std::vector<protocol::ApiKey>& apis, const Where& where) {
  std::size_t number = 0;
  for (const YamlNode& rule : rules.entries()) {
    const Where in_rule = where.within(fmt::format("rule {}", ++number));
    if (!rule.has("api")) {
      check_rule(rule, replies_of(apis), in_rule);
    } else if (const auto api = protocol::api_named(rule["api"].text())) {
      check_rule(rule, replies_of({*api}), in_rule);
    }
  }
}

}  // namespace tester
