// The storms that a case can name. storm/storms/racing_producers.cpp defines
//
//     StormKind racing_producers();
//
// and the build finds it. A case writes that name with dashes.
#pragma once

#include "tester/course/step.hpp"

namespace tester::storms {

class Storm;
struct History;
struct Breach;
template <class Value>
class Task;

struct StormNumber {
  std::string name;
  std::int64_t usual = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;
};

struct StormKind {
  std::vector<std::string> sends;       // "Produce v11". It may send nothing else
  std::vector<StormNumber> numbers;     // the parameters that are numbers
  std::vector<std::string> name_lists;  // those that are lists of symbols, which a case must give
  Task<void> (*script)(Storm& storm) = nullptr;
  std::vector<std::optional<Breach> (*)(const History& history)> checkers;  // the first breach is the one shown
};

// Empty if there is none of that name.
std::optional<StormKind> find_storm(const std::string& name);

// What is wrong with a step, each with the parameter that it is about, or with "" if it is about none.
std::vector<std::pair<std::string, std::string>> mistakes_in(const StormStep& step);

}  // namespace tester::storms
