// A partition's files, described for a fixture and compared with it.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

Json describe_files(const PartitionFiles& recorded, Symbols& symbols);

// Also sets `event.kafka_files`. An empty log file counts as no file.
std::optional<Mismatch> compare_files(const Json& described, Event& event, Symbols& symbols);

}  // namespace tester
