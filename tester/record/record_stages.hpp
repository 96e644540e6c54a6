// The three things that `record` does with the stages that it is given. Each prints a line a stage, and throws
// RigError.
#pragma once

#include "tester/course/cases.hpp"
#include "tester/record/kafka.hpp"

namespace tester {

// Records each, and stores what is new. A stage whose recording fails keeps the files that it had.
void record_stages(const Course& course, const std::vector<StageCases>& stages, const Kafka& kafka);

// Writes fixtures and lessons from the stored captures. With `only_check` it writes nothing, and gives false if any
// file would change.
bool derive_stages(const Course& course, const std::vector<StageCases>& stages, bool only_check);

// False if Kafka differs from the fixtures in anything. The table in Markdown goes to `table`, unless that is empty.
bool check_stages(const Course& course, const std::vector<StageCases>& stages, const Kafka& kafka,
                  const fs::path& table);

}  // namespace tester
