// The options that ask for reports, which `test` and `explore` share.
#pragma once

#include "tester/cli/command.hpp"
#include "tester/course/course.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

struct ReportFiles {
  std::string json, junit, html;

  // They point into this.
  std::vector<Option> options();

  // Throws RigError. A device, such as /dev/stdout, can take several.
  void require_a_file_for_each() const;

  // `suite` is the name of the JUnit report.
  void write(const Course& course, const RunResult& run, const std::string& suite = "brokerlab") const;
};

}  // namespace tester
