// The list, under a lesson's cases, of where a reply may differ from Kafka's. It names each field once.
#pragma once

#include <set>

#include "tester/course/rules.hpp"

namespace tester {

class RuleList {
 public:
  // Notes the rules in force for one reply. `paths` are those of its fields, without indexes.
  void add(const RuleBook& rules, const std::set<std::string>& paths);

  // The items of a Markdown list. Fields of which the same is said share one.
  std::vector<std::string> lines() const;

 private:
  struct Verdict {
    std::string words;
    std::string condition;  // " if the topic failed", or empty
    bool operator==(const Verdict&) const = default;
  };
  struct Field {
    std::string name;
    std::vector<Verdict> verdicts;
    std::vector<std::string> reasons;
    std::string description() const;
  };

  Field& field_named(const std::string& name);

  std::vector<Field> fields_;
  std::vector<std::string> invariants_;
};

}  // namespace tester
