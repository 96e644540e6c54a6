// What a metadata log that Kafka prepared says, without what differs each time that it is prepared.
#pragma once

#include <set>

#include "tester/files.hpp"

namespace tester {

// Its records as text, with topics' names for their ids, and without those of Kafka's own starts and elections.
// Empty if there is no such folder.
std::set<std::string> prepared_facts(const fs::path& folder);

}  // namespace tester
