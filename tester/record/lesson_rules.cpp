// Puts rules into words, and gathers all that they say of a field into one line.
#include "tester/record/lesson_rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "tester/text.hpp"

namespace tester {
namespace {

template <typename Item>
void add_if_new(std::vector<Item>& items, const Item& item) {
  if (std::ranges::count(items, item) == 0) items.push_back(item);
}

std::string verdict_words(const Rule& rule) {
  if (!rule.is) return rule.null_is_empty == true ? "may be null or empty" : "";
  constexpr std::array<const char*, 9> verdicts{"must equal Kafka's",   "ignored",          "your choice",
                                                "your choice, kept to", "one of several",   "has a lower bound",
                                                "has an upper bound",   "in Kafka's order", "may have more entries"};
  return verdicts.at(static_cast<std::size_t>(*rule.is));
}

// What follows "is": "null", "not 0 or 79".
std::string value_words(const Json& condition) {
  if (condition.is_string() && condition.get<std::string>().empty()) return "empty";
  if (!condition.is_object()) return to_text(condition);
  if (condition.contains("not")) return "not " + value_words(condition.at("not"));
  if (condition.contains("at_least")) return "at least " + to_text(condition.at("at_least"));
  if (condition.contains("count")) return to_text(condition.at("count")) + " long";
  std::vector<std::string> values;
  for (const Json& value : condition.at("one_of")) values.push_back(value_words(value));
  return fmt::format("{}", fmt::join(values, " or "));
}

// What the error code beside this field is about.
std::string_view holder_words(const std::string& path) {
  static const std::map<std::string, std::string_view> known{{"Partitions", "the partition"},
                                                             {"PartitionResponses", "the partition"},
                                                             {"Topics", "the topic"},
                                                             {"Groups", "the group"}};
  const std::vector<std::string> parts = split(path, '.');
  if (parts.size() == 1) return "the request";
  const auto found = known.find(parts[parts.size() - 2]);
  return found == known.end() ? "its entry" : found->second;
}

std::string condition_words(const Json& when, const std::string& path) {
  std::string words;
  for (const auto& condition : when.items()) {
    const std::string value = value_words(condition.value());
    words += words.empty() ? " if " : " and ";
    words += condition.key() == "ErrorCode" && value == "not 0" ? fmt::format("{} failed", holder_words(path))
                                                                : fmt::format("{} is {}", condition.key(), value);
  }
  return words;
}

}  // namespace

void RuleList::add(const RuleBook& rules, const std::set<std::string>& paths) {
  for (const Rule* rule : rules.rules()) {
    const std::string reason = rule->reason.substr(0, rule->reason.find_last_not_of('\n') + 1);
    if (rule->fields.empty()) add_if_new(invariants_, reason);
    const std::string words = verdict_words(*rule);
    const auto after = std::ranges::find(rules.rules(), rule) + 1;
    for (const std::string& path : paths) {
      const auto overrides = [&](const Rule* later) { return later->is && later->when.empty() && later->names(path); };
      if (words.empty() || !rule->names(path) || std::any_of(after, rules.rules().end(), overrides)) continue;
      Field& field = field_named(split(path, '.').back());
      add_if_new(field.verdicts, Verdict{words, condition_words(rule->when, path)});
      add_if_new(field.reasons, reason);
    }
  }
}

std::vector<std::string> RuleList::lines() const {
  std::vector<std::string> descriptions;
  std::map<std::string, std::vector<std::string>> names;
  for (const Field& field : fields_) {
    const std::string description = field.description();
    add_if_new(descriptions, description);
    names[description].push_back(field.name);
  }
  std::vector<std::string> items;
  items.reserve(descriptions.size() + invariants_.size());
  for (const std::string& description : descriptions)
    items.push_back(fmt::format("- `{}` {}", fmt::join(names.at(description), "`, `"), description));
  for (const std::string& invariant : invariants_) items.push_back("- " + invariant);
  return items;
}

std::string RuleList::Field::description() const {
  std::vector<std::string> clauses;
  for (const Verdict& verdict : verdicts) {
    const bool always_holds = std::ranges::count(verdicts, Verdict{verdict.words, ""}) > 0;
    add_if_new(clauses, always_holds ? verdict.words : verdict.words + verdict.condition);
  }
  return fmt::format("({}): {}", fmt::join(clauses, "; "), fmt::join(reasons, " "));
}

RuleList::Field& RuleList::field_named(const std::string& name) {
  const auto found = std::ranges::find(fields_, name, &Field::name);
  return found == fields_.end() ? fields_.emplace_back(Field{name, {}, {}}) : *found;
}

}  // namespace tester
