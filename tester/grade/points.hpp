// What each stage is worth. Only the stages that are listed are graded.
#pragma once

#include "tester/course/course.hpp"
#include "tester/json.hpp"

namespace tester {

struct StagePoints {
  std::string slug;
  double points;
};

// In the course's order.
using Points = std::vector<StagePoints>;

// The file has lines of `slug: points`. An extension's slug gives each of its stages that much, unless a stage has a
// line of its own. With no file, every stage is worth 1. Throws RigError, naming the line.
Points read_points(const Course& course, const fs::path& file);

// Gradescope's results.json, from a JSON report. `note` is shown above the tests.
Json gradescope_results(const Json& report, const Points& points, const std::string& note);

}  // namespace tester
