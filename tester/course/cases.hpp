// A stage's cases.yml. docs/cases.md describes each key.
#pragma once

#include <map>
#include <set>

#include "tester/course/step.hpp"

namespace tester {

struct TopicSpec {
  std::string symbol;
  bool seeded = true;
  std::int32_t partitions = 1;
  Json configs;
  std::map<std::int32_t, std::vector<std::string>> log;  // names of batches, by partition
  std::optional<std::string> pinned_name;
  std::size_t name_length = 0;  // 0: the usual
};

struct Case {
  std::string name;
  std::string shows;
  Json settings;
  bool alone = false;  // has a launch to itself
  bool prepared = false;
  std::vector<TopicSpec> topics;
  Json group_configs;
  Json batches;
  std::vector<Rule> rules;
  std::vector<Step> steps;
  std::set<std::string> symbols;  // all that it mentions, as "topic.orders"
};

struct StageCases {
  const Stage* stage = nullptr;
  std::string ladder;
  Json settings;
  Json features;
  std::vector<Rule> rules;  // the table's, then the stage's
  std::optional<Case> prepare;
  std::vector<Case> cases;

  // The rules for a reply of this API to this step.
  RuleBook rules_for(const Case& each, const Step& step, protocol::ApiKey api) const {
    return {protocol::name_of(api), {&rules, &each.rules, &step.rules}};
  }
};

// The result points into `course`. Throws RigError, naming the file, case and step.
StageCases load_cases(const Course& course, const Stage& stage);

// The cases in the order in which they run: each inner list shares one launch of the broker.
using Launches = std::vector<std::vector<const Case*>>;
Launches plan_launches(const StageCases& stage, const std::string& name_glob = "*");

}  // namespace tester
