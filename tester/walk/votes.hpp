// Members vote for a protocol or an assignor, and a broker may break a tie as it likes.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>

namespace tester::walk {

// Empty if there is a tie, or no vote.
inline std::optional<std::string> sole_winner(const std::map<std::string, int>& votes) {
  const auto count_of = [](const auto& entry) { return entry.second; };
  const auto most = std::ranges::max_element(votes, {}, count_of);
  if (most == votes.end() || std::ranges::count(votes, most->second, count_of) > 1) return std::nullopt;
  return most->first;
}

}  // namespace tester::walk
