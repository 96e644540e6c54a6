// What a broker finds when it starts: server.properties, and a log directory in Kafka's formats.
#pragma once

#include "tester/identity/symbols.hpp"

namespace tester {

constexpr const char* metadata_log_directory = "__cluster_metadata-0";
constexpr const char* first_segment_name = "00000000000000000000.log";

// By path within the log directory.
using SeededFiles = std::map<std::string, Bytes>;

// For the cases that share a launch.
SeededFiles seed_files(const CourseFiles& course, const StageCases& stage, std::vector<Symbols>& cases,
                       const BrokerIdentity& broker);

std::string server_properties(const StageCases& stage, const Case& first, const BrokerIdentity& broker,
                              std::uint16_t controller_port, const fs::path& log_directory);

// Gives `broker` the node id that the stage's or case's settings ask for.
BrokerIdentity with_settings(BrokerIdentity broker, const StageCases& stage, const Case& first);

}  // namespace tester
