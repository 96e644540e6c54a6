// A submission's reports, stage by stage. They come from several runs of the tester: one for the hidden cases, and
// another whenever the points name more stages.
#pragma once

#include <map>

#include "tester/files.hpp"
#include "tester/json.hpp"

namespace tester {

// What the three reports say of one stage.
struct StageReport {
  Json entry;            // of report.json
  std::string sections;  // of report.html
  std::string suites;    // of junit.xml
  std::string kafka;     // the versions that judged the run

  // Joins the report on its hidden cases to that on its public ones.
  void add_hidden(StageReport hidden);

  // The id of the section that has its first failure.
  std::string anchor() const;

  // As the tester prints it: a line if it passed, or else its first failure in full and a line for each other.
  std::string text() const;
};

// By the stage's slug.
using StageReports = std::map<std::string, StageReport>;

// From the reports that the tester wrote, or that were put together from those. Empty if there are none.
StageReports read_stage_reports(const fs::path& folder);

// `in_order` is what is wanted of a StageReports.
std::string joined_kafka_versions(const std::vector<const StageReport*>& in_order);
Json joined_json_report(const std::vector<const StageReport*>& in_order, const Json& seed);
std::string joined_junit_report(const std::vector<const StageReport*>& in_order, const std::string& title);

}  // namespace tester
