#include "tester/course/rules.hpp"

#include <fmt/format.h>

#include "tester/course/paths.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

Comparison read_comparison(const Mapping& entry) {
  const std::vector<std::string> names{"exact",    "ignored", "chosen",  "bound",   "one_of",
                                       "at_least", "at_most", "ordered", "contains"};
  const std::string name = entry.text("is");
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) entry.refuse(fmt::format("a field cannot be \"{}\".{}", name, suggestion(name, names)));
  return static_cast<Comparison>(found - names.begin());
}

Rule read_rule(const Mapping& entry) {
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
            .value = entry["value"],
            .only = entry.has("only") ? entry.list("only") : Json(),
            .min = entry["min"],
            .varies = entry.flag("varies")};
  if (entry.has("is")) rule.is = read_comparison(entry);
  if (entry.has("key")) rule.key = entry.texts("key");
  if (entry.has("null_is_empty")) rule.null_is_empty = entry.flag("null_is_empty");
  if (entry.has("stands_for")) rule.stands_for = entry.text("stands_for");
  if (std::ranges::count(std::array{entry.has("field"), entry.has("invariant"), entry.has("normal_form")}, true) != 1) {
    entry.refuse(R"(a rule needs one of "field", "invariant" and "normal_form")");
  }
  if (rule.is == Comparison::bound && rule.kind.empty()) entry.refuse("a bound field needs a \"kind\"");
  if (rule.varies && !rule.is) rule.is = Comparison::ignored;
  if (rule.varies && (rule.is == Comparison::at_least || rule.is == Comparison::at_most) && rule.value.is_null()) {
    entry.refuse("a bound on a field that varies needs a \"value\"");
  }
  if (!rule.api.empty() && !protocol::api_named(rule.api)) entry.refuse(fmt::format("there is no API {}", rule.api));
  return rule;
}

}  // namespace

bool Rule::names(std::string_view path) const {
  return std::ranges::any_of(fields, [&](std::string_view field) {
    if (!field.starts_with("*.")) return field == path;
    return path == field.substr(2) || path.ends_with(field.substr(1));
  });
}

std::vector<Rule> read_rules(const Json& list, const std::string& where, const Course& course, const Stage& stage) {
  std::vector<Rule> rules;
  std::size_t number = 0;
  for (const Json& value : list) {
    const Mapping entry(value, fmt::format("{}, rule {}", where, ++number),
                        {"api",    "field", "invariant", "normal_form", "off",           "reason",    "from",
                         "before", "when",  "is",        "kind",        "except",        "values",    "value",
                         "only",   "min",   "varies",    "key",         "null_is_empty", "stands_for"});
    Rule rule = read_rule(entry);
    if (entry.has("from") && stage.position < course.stage(entry.text("from")).position) continue;
    if (entry.has("before") && stage.position >= course.stage(entry.text("before")).position) continue;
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
