// The script's rules, and how far each has come through its outcomes.
#pragma once

#include "reference_broker/faults/script.hpp"
#include "reference_broker/faults/subject.hpp"

namespace broker::faults {

// One rule's outcome for one request.
struct Play {
  const Rule* rule;
  const Outcome* outcome;
  std::vector<std::size_t> subjects;  // those that the rule took, by their place in the request
};

class Playbook {
 public:
  Playbook() = default;
  explicit Playbook(std::vector<Rule> rules);

  bool has_rule_for(protocol::ApiKey api) const;

  // Each subject goes to the first rule that matches it and has outcomes left. Each rule that gets any takes one step.
  std::vector<Play> play(protocol::ApiKey api, protocol::NodeId node, const std::optional<std::string>& client_id,
                         const std::vector<Subject>& subjects);

 private:
  struct Progress {
    Rule rule;
    std::size_t outcome = 0;
    std::int64_t repeats = 0;  // of that outcome, so far
  };

  std::vector<Progress> rules_;
};

}  // namespace broker::faults
