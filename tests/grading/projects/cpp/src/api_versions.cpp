#include "api_versions.hpp"

#include "wire.hpp"

constexpr std::int16_t api_versions_key = 18;
constexpr std::int16_t newest_version = 4;
constexpr std::int16_t unsupported_version = 35;

std::string answer_api_versions(std::string_view request) {
  const auto version = get<std::int16_t>(request, 2);
  std::string reply;
  put(reply, get<std::int32_t>(request, 4));  // the correlation id
  if (version < 0 || version > newest_version) {
    put(reply, unsupported_version);
    return reply;
  }
  put<std::int16_t>(reply, 0);  // no error
  put<std::int8_t>(reply, 2);   // a compact array of one
  put(reply, api_versions_key);
  put<std::int16_t>(reply, 0);
  put(reply, newest_version);
  put<std::int8_t>(reply, 0);   // the entry's tagged fields
  put<std::int32_t>(reply, 0);  // the throttle time
  put<std::int8_t>(reply, 0);   // the reply's tagged fields
  return reply;
}
