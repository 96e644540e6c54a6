// The table of rules that say where a reply may differ from Kafka's. docs/rules.md describes each kind.
#pragma once

#include "tester/course/course.hpp"
#include "tester/json.hpp"

namespace tester {

enum class Comparison { exact, ignored, chosen, bound, one_of, at_least, at_most, ordered, contains };

struct Rule {
  std::string api;  // empty: any
  std::vector<std::string> fields;
  std::string invariant;    // set instead of `fields`
  std::string normal_form;  // likewise
  bool off = false;         // turns an earlier invariant or normal form of this name off
  std::string reason;
  Json when;

  std::optional<Comparison> is;
  std::string kind;
  Json except, values, value, only, min;
  bool varies = false;

  std::optional<std::vector<std::string>> key;
  std::optional<bool> null_is_empty;
  std::optional<std::string> stands_for;

  // `path` has no indexes: "Topics.Partitions.ErrorCode".
  bool names(std::string_view path) const;
};

// Reads a list of rules, leaving out those that `from` or `before` keep from this stage.
std::vector<Rule> read_rules(const YamlNode& list, const Where& where, const Course& course, const Stage& stage);

// In words, with the nearest name.
std::string no_such_api(const std::string& name);

// The rules that apply to one reply, the most general first.
class RuleBook {
 public:
  RuleBook() = default;
  RuleBook(std::string_view api, std::initializer_list<const std::vector<Rule>*> layers);

  const std::vector<const Rule*>& rules() const { return rules_; }

  // All that the rules say of a field, as one rule whose `is` is set. `beside` is the struct that holds the field.
  Rule for_field(std::string_view path, const Json& beside) const;

 private:
  std::vector<const Rule*> rules_;
};

}  // namespace tester
