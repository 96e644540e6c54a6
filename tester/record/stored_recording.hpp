// A stage's folder of fixtures: the recording that lies in it, and putting another in its place.
#pragma once

#include "tester/record/derive.hpp"

namespace tester {

// Those that the folder holds. Other files, such as an author's notes, are passed over.
Fixtures stored_fixtures(const fs::path& folder);

// The Kafka that its fixtures name. A capture does not say, so this throws RigError if there is no fixture.
std::string stored_kafka_version(const fs::path& folder);

// Whether the stored recording shows all that the one in `fresh_folder` does, and no other case. Two captures always
// differ in their ports and times, so it is what is derived from them that is compared.
bool is_as_good_as(const fs::path& folder, const StageCases& stage, const fs::path& fresh_folder, const Derived& fresh);

// Nothing is removed until all of the new recording is on the same disk. An author's files stay.
void replace_recording(const fs::path& folder, const fs::path& fresh_folder, const Derived& fresh);

}  // namespace tester
