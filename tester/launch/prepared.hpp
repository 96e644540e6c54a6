// A metadata log that Kafka itself wrote, for the cases that say `prepared: true`.
#pragma once

#include "tester/identity/symbols.hpp"

namespace tester {

inline std::string prepared_folder(const Stage& stage) { return stage.fixture_folder() + "/prepared"; }

// Kafka's files, by name, with this run's identities in place of the recording's. They have the same lengths, so
// only each batch's CRC must follow.
std::map<std::string, Bytes> prepared_metadata(const CourseFiles& course, const StageCases& stage,
                                               const Symbols& symbols);

}  // namespace tester
