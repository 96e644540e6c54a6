// `record --validate`: finds the mistakes in a course's cases without a broker. Recorded, a mistake would become the
// expected answer: Kafka's error for a topic named "$topics.orders" is as good a fixture as any.
#pragma once

#include "tester/course/cases.hpp"

namespace tester {

// Checks the cases of these stages that lie in the folder of --course, and its rules, and gives the number of cases.
// Throws RigError with a line for each mistake.
std::size_t validate_stages(const Course& course, const std::vector<const Stage*>& stages);

// Reads and checks the text of a cases.yml that lies in no stage's folder. `path` is for the messages.
StageCases load_loose_cases(const Course& course, const Stage& stage, const std::string& text, const std::string& path);

}  // namespace tester
