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
  bool hidden = false;    // students learn only its verdict
  bool is_added = false;  // to one of our stages, by a teacher's course
  std::vector<TopicSpec> topics;
  Json group_configs;
  Json batches;
  std::vector<Rule> rules;
  std::vector<Step> steps;
  std::set<std::string> symbols;  // all that it mentions, as "topic.orders"
  Json fixture;                   // null, unless it was made just now and lies in no file

  // Its `send` steps, in order: all of them, or those of one API.
  std::vector<const SendStep*> sends(std::optional<protocol::ApiKey> api = std::nullopt) const;

  bool has_storm() const { return !steps.empty() && steps.back().is<StormStep>(); }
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

// The result points into `course`. Throws RigError, naming the file, line, case and step of each mistake.
StageCases load_cases(const Course& course, const Stage& stage);

// With its loops expanded.
struct CasesFile {
  YamlNode root;
  Where where;
};

// The same, but it notes mistakes and goes on, and also gives the file that lies in the folder of --course. That
// file's entries are the last of the cases, one for one.
std::pair<StageCases, CasesFile> read_cases(const Course& course, const Stage& stage, Mistakes& mistakes);

// The same for the text of a cases.yml that lies in no stage's folder, such as a walk. It gets the rules of `stage`.
std::pair<StageCases, CasesFile> read_loose_cases(const Course& course, const Stage& stage, const std::string& text,
                                                  const Where& where);

// In words, with the nearest name.
std::string no_such_batch(const std::string& name, const std::vector<std::string>& batches);

// Only those that the folder of --course holds, which are the ones that are recorded there.
StageCases load_own_cases(const Course& course, const Stage& stage);

// "hidden case 2". Its own name might give it away.
std::string hidden_case_name(const StageCases& stage, const Case& hidden);

// Which of a stage's cases a run plays.
struct CaseFilter {
  std::string name_glob = "*";
  std::optional<bool> hidden;  // either kind, if it is empty

  bool takes_all() const { return name_glob == "*" && !hidden; }
};

// The cases in the order in which they run: each inner list shares one launch of the broker.
using Launches = std::vector<std::vector<const Case*>>;
Launches plan_launches(const StageCases& stage, const CaseFilter& filter = {});

}  // namespace tester
