// Makes room in a stage's folder of fixtures for a new recording.
#pragma once

#include "tester/files.hpp"

namespace tester {

// Removes the capture, the copies of Kafka's files and the fixtures. Anything else, such as an author's notes, stays.
// Creates the folder if it is missing.
void remove_recording(const fs::path& folder);

}  // namespace tester
