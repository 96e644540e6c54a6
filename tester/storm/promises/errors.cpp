#include <fmt/format.h>

#include "tester/storm/promises/promises.hpp"

namespace tester::storms {

std::optional<protocol::ErrorCode> first_error(const Json& value, std::initializer_list<protocol::ErrorCode> allowed) {
  if (!value.is_structured()) return std::nullopt;
  for (auto member = value.begin(); member != value.end(); ++member) {
    if (value.is_object() && member.key().ends_with("ErrorCode") && *member != 0) {
      const protocol::ErrorCode code{member->get<std::int16_t>()};
      if (std::ranges::count(allowed, code) == 0) return code;
    }
    if (const auto below = first_error(*member, allowed)) return below;
  }
  return std::nullopt;
}

Finding check_errors(const History& history, std::initializer_list<protocol::ErrorCode> allowed) {
  for (const Operation& operation : history.operations) {
    const auto code = first_error(operation.reply, allowed);
    if (!code) continue;
    const std::string_view name = protocol::name_of(*code);
    return Breach{"A right request succeeds, whatever other clients do meanwhile.",
                  fmt::format("{} was answered with {} ({})", operation.name(),
                              name.empty() ? "an unknown error" : name, static_cast<int>(*code)),
                  {&operation}};
  }
  return std::nullopt;
}

Finding check_no_errors(const History& history) { return check_errors(history, {}); }

}  // namespace tester::storms
