// Reads and damages the files in a partition's directory.
#pragma once

#include "tester/transcript/transcript.hpp"

namespace tester {

// The files with these suffixes, but for the last segment's indexes, which Kafka pads while they are in use.
// Throws BrokerFault for a file that is larger than a reply may be.
PartitionFiles read_partition_files(const fs::path& directory, const std::vector<std::string>& suffixes);

// Does what a `damage` step says. Throws BrokerFault if the broker has not written the file.
void damage_partition_file(const fs::path& directory, const DamageStep& step);

}  // namespace tester
