#include "protocol/codes.hpp"

#include <span>

namespace protocol {
namespace {

template <class Code>
std::string_view name_in(std::span<const NamedCode> table, Code code) {
  for (const NamedCode& row : table) {
    if (Code{row.code} == code) return row.name;
  }
  return {};
}

template <class Code>
std::optional<Code> code_in(std::span<const NamedCode> table, std::string_view name) {
  for (const NamedCode& row : table) {
    if (row.name == name) return Code{row.code};
  }
  return std::nullopt;
}

}  // namespace

std::string_view name_of(ApiKey api) { return name_in(api_key_names, api); }
std::optional<ApiKey> api_named(std::string_view name) { return code_in<ApiKey>(api_key_names, name); }

std::string_view name_of(ErrorCode error) { return name_in(error_code_names, error); }
std::optional<ErrorCode> error_named(std::string_view name) { return code_in<ErrorCode>(error_code_names, name); }

}  // namespace protocol
