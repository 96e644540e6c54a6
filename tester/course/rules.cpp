#include "tester/course/rules.hpp"

#include <fmt/format.h>

#include "tester/course/entry.hpp"
#include "tester/course/paths.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

Comparison read_comparison(const Entry& entry) {
  const std::vector<std::string> names{"exact",    "ignored", "chosen",  "bound",   "one_of",
                                       "at_least", "at_most", "ordered", "contains"};
  const std::string name = entry.text("is");
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<Comparison>(found - names.begin());
  entry.report("is", fmt::format("a field cannot be \"{}\".{}", name, suggestion(name, names)));
  return Comparison::exact;
}

// Empty if the rule has no such key, or names no stage.
std::optional<std::size_t> position_named(const Entry& entry, std::string_view key, const Course& course) try {
  return entry.has(key) ? std::optional(course.stage(entry.text(key)).position) : std::nullopt;
} catch (const RigError& error) {
  entry.report(key, error.what());
  return std::nullopt;
}

Rule read_rule(const Entry& entry) {
  Rule rule{.api = entry.text_or("api", ""),
            .fields = entry.texts("field"),
            .invariant = entry.text_or("invariant", ""),
            .normal_form = entry.text_or("normal_form", ""),
            .off = entry.flag("off"),
            .reason = entry.text("reason"),
            .when = entry.mapping("when"),
            .kind = entry.text_or("kind", ""),
            .except = entry.list("except"),
            .values = entry.list("values"),
            .value = entry["value"].json(),
            .only = entry.has("only") ? entry.list("only") : Json(),
            .min = entry["min"].json(),
            .varies = entry.flag("varies")};
  if (entry.has("is")) rule.is = read_comparison(entry);
  if (entry.has("key")) rule.key = entry.texts("key");
  if (entry.has("null_is_empty")) rule.null_is_empty = entry.flag("null_is_empty");
  if (entry.has("stands_for")) rule.stands_for = entry.text("stands_for");
  if (std::ranges::count(std::array{entry.has("field"), entry.has("invariant"), entry.has("normal_form")}, true) != 1) {
    entry.report_lack(R"(a rule needs one of "field", "invariant" and "normal_form")");
  }
  if (rule.is == Comparison::bound && rule.kind.empty()) entry.report_lack("a bound field needs a \"kind\"");
  if (rule.varies && !rule.is) rule.is = Comparison::ignored;
  if (rule.varies && (rule.is == Comparison::at_least || rule.is == Comparison::at_most) && rule.value.is_null()) {
    entry.report_lack("a bound on a field that varies needs a \"value\"");
  }
  if (!rule.api.empty() && !protocol::api_named(rule.api)) entry.report("api", no_such_api(rule.api));
  return rule;
}

}  // namespace

std::string no_such_api(const std::string& name) {
  std::vector<std::string> names;
  for (const protocol::MessageSchema& schema : protocol::all_schemas()) {
    if (schema.family == protocol::Family::request) names.emplace_back(protocol::name_of(protocol::ApiKey{schema.key}));
  }
  return fmt::format("there is no API {}.{}", name, suggestion(name, names));
}

bool Rule::names(std::string_view path) const {
  return std::ranges::any_of(fields, [&](std::string_view field) {
    if (!field.starts_with("*.")) return field == path;
    return path == field.substr(2) || path.ends_with(field.substr(1));
  });
}

std::vector<Rule> read_rules(const YamlNode& list, const Where& where, const Course& course, const Stage& stage) {
  std::vector<Rule> rules;
  std::size_t number = 0;
  for (const YamlNode& value : list.entries()) {
    const Entry entry(value, where.within(fmt::format("rule {}", ++number)),
                      {"api",    "field", "invariant", "normal_form", "off",           "reason",    "from",
                       "before", "when",  "is",        "kind",        "except",        "values",    "value",
                       "only",   "min",   "varies",    "key",         "null_is_empty", "stands_for"});
    Rule rule = read_rule(entry);
    const auto from = position_named(entry, "from", course);
    const auto before = position_named(entry, "before", course);
    if (stage.position < from.value_or(0) || stage.position >= before.value_or(SIZE_MAX)) continue;
    rules.push_back(std::move(rule));
  }
  return rules;
}

RuleBook::RuleBook(std::string_view api, std::initializer_list<const std::vector<Rule>*> layers) {
  for (const std::vector<Rule>* layer : layers) {
    for (const Rule& rule : *layer) {
      if (!rule.api.empty() && rule.api != api) continue;
      if (rule.fields.empty()) {
        std::erase_if(rules_, [&](const Rule* earlier) {
          return earlier->invariant == rule.invariant && earlier->normal_form == rule.normal_form;
        });
      }
      if (!rule.off) rules_.push_back(&rule);
    }
  }
}

Rule RuleBook::for_field(std::string_view path, const Json& beside) const {
  Rule merged{.is = Comparison::exact};
  for (const Rule* rule : rules_) {
    if (!rule->names(path) || !all_hold(rule->when, beside)) continue;
    const Rule earlier = rule->is ? std::exchange(merged, *rule) : merged;
    merged.key = rule->key ? rule->key : earlier.key;
    merged.null_is_empty = rule->null_is_empty ? rule->null_is_empty : earlier.null_is_empty;
    merged.stands_for = rule->stands_for ? rule->stands_for : earlier.stands_for;
  }
  return merged;
}

}  // namespace tester
