// Reads what Kafka printed before it died.
#pragma once

#include <string>

namespace tester {

// One line: the cause in words where it is a known one, or else Java's own for it. Empty if the log shows none.
std::string cause_in_kafka_log(const std::string& log);

// Its last lines, with only the top frames of each stack trace, which would crowd out the messages.
std::string end_of_kafka_log(const std::string& log);

}  // namespace tester
