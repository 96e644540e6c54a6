// The API and the version that somebody means by what they typed.
#pragma once

#include "tester/inspect/known_versions.hpp"

namespace tester {

std::vector<std::string> api_names();

// Those, and the names of the schemas that belong to no API, such as TopicRecord.
std::vector<std::string> api_and_schema_names();

// By its key, or by its name in any case: "1", "Fetch", "fetch", "FetchRequest". Throws RigError, with the nearest of
// the `names`.
KnownApi api_meant_by(const std::string& typed, const std::vector<std::string>& names);

// Null unless it is the name, in any case, of a schema that belongs to no API.
const protocol::MessageSchema* other_schema_meant_by(const std::string& typed);

// The version that the course's cases use most, since a learner's broker may serve no other. Failing that, the newest.
protocol::Version usual_version(const KnownApi& api);

// Throws RigError, naming the versions, unless it is one of them.
protocol::Version require_version(std::string_view name, protocol::Versions versions, std::int64_t version);

// "version 3", "versions 0 to 12"
std::string versions_text(protocol::Versions versions);

}  // namespace tester
