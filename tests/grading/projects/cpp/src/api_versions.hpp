#pragma once

#include <string>
#include <string_view>

// The reply to an ApiVersions request. Neither has its size in front.
std::string answer_api_versions(std::string_view request);
