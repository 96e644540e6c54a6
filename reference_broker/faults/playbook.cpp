#include "reference_broker/faults/playbook.hpp"

#include <algorithm>

namespace broker::faults {
namespace {

template <class Wanted, class Value>
bool condition_holds(const std::optional<Wanted>& wanted, const Value& value) {
  return !wanted || wanted == value;
}

}  // namespace

Playbook::Playbook(std::vector<Rule> rules) {
  for (Rule& rule : rules) rules_.push_back({std::move(rule)});
}

bool Playbook::has_rule_for(protocol::ApiKey api) const {
  return std::ranges::any_of(rules_, [&](const Progress& progress) {
    return progress.rule.api == api && progress.outcome < progress.rule.outcomes.size();
  });
}

std::vector<Play> Playbook::play(protocol::ApiKey api, protocol::NodeId node,
                                 const std::optional<std::string>& client_id, const std::vector<Subject>& subjects) {
  std::vector<Play> plays;
  std::vector<bool> taken(subjects.size());
  for (Progress& progress : rules_) {
    const Rule& rule = progress.rule;
    if (rule.api != api || progress.outcome == rule.outcomes.size()) continue;
    if (!condition_holds(rule.node, node) || !condition_holds(rule.client_id, client_id)) continue;

    Play next{&rule, &rule.outcomes[progress.outcome], {}};
    for (std::size_t i = 0; i < subjects.size(); ++i) {
      const Subject& subject = subjects[i];
      if (taken[i] || !condition_holds(rule.group, subject.group) || !condition_holds(rule.topic, subject.topic) ||
          !condition_holds(rule.partition, subject.partition)) {
        continue;
      }
      taken[i] = true;
      next.subjects.push_back(i);
    }
    if (next.subjects.empty()) continue;
    if (++progress.repeats == next.outcome->times) {
      ++progress.outcome;
      progress.repeats = 0;
    }
    plays.push_back(std::move(next));
  }
  return plays;
}

}  // namespace broker::faults
