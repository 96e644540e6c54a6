#include "tester/cli/report_files.hpp"

#include <fmt/format.h>

#include "tester/html/report.hpp"
#include "tester/report/json_report.hpp"
#include "tester/report/junit.hpp"

namespace tester {

std::vector<Option> ReportFiles::options() {
  return {{"--json", "FILE", "Write a JSON report", &json},
          {"--junit", "FILE", "Write a JUnit XML report", &junit},
          {"--html", "FILE", "Write one page with every step and byte", &html}};
}

void ReportFiles::require_a_file_for_each() const {
  std::set<fs::path> files;
  for (const std::string& name : {json, junit, html}) {
    if (name.empty() || name.starts_with("/dev/") || files.insert(fs::absolute(name).lexically_normal()).second)
      continue;
    throw RigError(fmt::format("two reports would be written to {}. Give each a file of its own", name));
  }
}

void ReportFiles::write(const Course& course, const RunResult& run, const std::string& suite) const {
  if (!json.empty()) write_file(json, readable_json(json_report(run)));
  if (!junit.empty()) write_file(junit, junit_report(run, suite));
  if (!html.empty()) write_file(html, html_report(run, course));
}

}  // namespace tester
