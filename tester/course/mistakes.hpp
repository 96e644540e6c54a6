// What is wrong in a course's files. A reader notes a mistake and goes on, so that one run names them all.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace tester {

class Mistakes {
 public:
  // A line that a loop or an anchor repeats is named once, with the first place that uses it.
  void add(const std::string& file, int line, const std::string& place, const std::string& reason);

  std::size_t count() const { return places_.size(); }

  // "stages/x/cases.yml:12: case a, step 3: …", by file and line.
  std::vector<std::string> lines() const;

  // As a RigError.
  void throw_if_any() const;

 private:
  std::map<std::tuple<std::string, int, std::string>, std::string> places_;  // by file, line and reason
};

// A part of a file, as its mistakes are to name it.
struct Where {
  Mistakes* mistakes;
  std::string file;
  std::string place{};  // "case a, step 3"

  Where within(const std::string& part) const { return {mistakes, file, place.empty() ? part : place + ", " + part}; }
  void report(int line, const std::string& reason) const { mistakes->add(file, line, place, reason); }
};

}  // namespace tester
