#include "tester/storm/promises/one_order.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tester::storms {

std::string outcome_words(protocol::ErrorCode error) {
  if (error == protocol::ErrorCode::none) return "succeeded";
  const std::string_view name = protocol::name_of(error);
  return fmt::format("got {} ({})", name.empty() ? "an unknown error" : name, static_cast<int>(error));
}

// The latest changes are the likeliest to have raced with it, or with each other.
Breach breach_of_order(const std::string& subject, const char* promise, const std::string& told,
                       const Operation& operation, const std::vector<const Operation*>& before) {
  constexpr std::size_t most_changes = 4;
  Breach breach{promise, fmt::format("for {}, {} {}, ", subject, operation.name(), told)};
  std::vector<std::string> names;
  for (auto change = before.rbegin(); change != before.rend() && names.size() < most_changes; ++change) {
    if (*change == &operation) continue;
    breach.proof.push_back(*change);
    names.insert(names.begin(), (*change)->name());
  }
  breach.how += names.empty() ? "though no request had changed it"
                              : fmt::format("which fits no order of the requests that changed it (lately {})",
                                            fmt::join(names, ", "));
  breach.proof.push_back(&operation);
  return breach;
}

Micros first_unanswered(const History& history) {
  for (const Operation& operation : history.operations) {
    if (operation.expects_reply() && !operation.is_answered()) return operation.sent;
  }
  return never;
}

}  // namespace tester::storms
