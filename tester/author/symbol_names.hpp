// Names for a draft's symbols, labels and connections.
#pragma once

#include <map>
#include <set>
#include <string>

namespace tester {

// Of one kind, such as topics.
class SymbolNames {
 public:
  // The same for the same `thing`, and another for any other: `wish` in letters, digits and underscores, with a number
  // if that is taken.
  const std::string& of(const std::string& thing, std::string wish);

 private:
  std::map<std::string, std::string> by_thing_;
  std::set<std::string> taken_;
};

}  // namespace tester
