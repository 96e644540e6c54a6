// Kafka answers an administrator once its controller has decided, and its broker acts on that a moment later. These
// steps wait for the moment, so that the next request has one right answer.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// Until every partition of these topics is served, or until none is. They add no step for an empty list.
void wait_until_served(Walk& walk, const std::vector<Topic*>& topics);
void wait_until_gone(Walk& walk, const std::vector<Topic*>& topics);

// Until DescribeConfigs gives this value as the resource's own, or gives none as its own if the value is empty.
void wait_until_described(Walk& walk, const Json& resource, const std::string& key,
                          const std::optional<std::string>& value);

// Kafka applies changes one after another, so once a later one shows, all of the earlier ones are in force everywhere.
// This makes such a change, to a topic that the walk leaves alone otherwise.
void wait_for_all_changes(Walk& walk);

// The same, but only if a config has changed that a log obeys.
void let_configs_take_effect(Walk& walk);

}  // namespace tester::walk
