// API keys and error codes, and their names. The enumerations are generated from protocol/schemas/.
#pragma once

#include <optional>
#include <string_view>

#include "protocol/code_tables.hpp"

namespace protocol {

// "Fetch"; empty for a key that Kafka does not have.
std::string_view name_of(ApiKey api);
std::optional<ApiKey> api_named(std::string_view name);

// "OFFSET_OUT_OF_RANGE"; empty for a code that Kafka does not have.
std::string_view name_of(ErrorCode error);
std::optional<ErrorCode> error_named(std::string_view name);

}  // namespace protocol
