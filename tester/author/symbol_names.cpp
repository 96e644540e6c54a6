#include "tester/author/symbol_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace tester {

const std::string& SymbolNames::of(const std::string& thing, std::string wish) {
  constexpr std::size_t longest_name = 32;
  if (const auto known = by_thing_.find(thing); known != by_thing_.end()) return known->second;
  wish = wish.empty() ? "unnamed" : wish.substr(0, longest_name);
  std::ranges::replace_if(
      wish, [](unsigned char letter) { return letter >= 0x80 || std::isalnum(letter) == 0; }, '_');
  std::string name = wish;
  for (int number = 2; !taken_.insert(name).second; ++number) name = fmt::format("{}_{}", wish, number);
  return by_thing_[thing] = name;
}

}  // namespace tester
