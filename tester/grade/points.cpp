#include "tester/grade/points.hpp"

#include <fmt/format.h>

#include <cmath>

#include "tester/course/yaml.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr double max_points = 1'000'000;

double points_in(const YamlLine& line) {
  char* end = nullptr;
  const double points = std::strtod(line.value.c_str(), &end);
  const bool is_decimal = !line.value.empty() && line.value.find_first_not_of("0123456789.") == std::string::npos;
  if (!is_decimal || *end != '\0' || points > max_points) {
    throw RigError(fmt::format("the points must be a number from 0 to {:.0f}, such as 2 or 0.5, not \"{}\"", max_points,
                               line.value));
  }
  return points;
}

std::vector<YamlLine> lines_of_points(const fs::path& file) {
  if (file.empty()) return {};
  const std::string text = replaced(read_file(file), "\u00a0", " ");  // a no-break space, as pasted from a page
  // yaml-cpp does not take a lone carriage return for the end of a line.
  return parse_flat_yaml(text.find('\n') == std::string::npos ? replaced(text, "\r", "\n") : text, file);
}

std::string failures_in(const Json& stage) {
  std::string text;
  for (const Json& each : stage["cases"]) {
    if (each["status"] == "passed") continue;
    text +=
        fmt::format("{} ({}): {}\n", plain_text(each["name"]), plain_text(each["status"]), plain_text(each["message"]));
    if (each.contains("diagnosis")) text += plain_text(each["diagnosis"]) + "\n";
  }
  return printable(text);
}

}  // namespace

Points read_points(const Course& course, const fs::path& file) {
  std::map<std::string, double> given;
  for (const YamlLine& line : lines_of_points(file)) {
    try {
      const std::string slug = course.has_extension(line.key) ? line.key : course.stage(line.key).slug;
      if (!given.emplace(slug, points_in(line)).second) throw RigError(fmt::format("{} has points already", slug));
    } catch (const RigError& error) {
      throw RigError(fmt::format("{}, line {}: {}", file.string(), line.line, error.what()));
    }
  }
  Points points;
  for (const Stage& stage : course.stages()) {
    const auto own = given.find(given.contains(stage.slug) ? stage.slug : stage.extension);
    if (own != given.end() || file.empty()) points.push_back({stage.slug, file.empty() ? 1 : own->second});
  }
  if (points.empty())
    throw RigError(fmt::format("{} gives no stage any points. A line looks like this: api-versions: 2", file.string()));
  return points;
}

Json gradescope_results(const Json& report, const Points& points, const std::string& note) {
  Json tests = Json::array();
  for (const auto& [slug, worth] : points) {
    Json test{{"name", slug},
              {"score", 0},
              {"max_score", worth},
              {"status", "failed"},
              {"output", "It was not run."},
              {"output_format", "text"}};
    for (const Json& stage : report["stages"]) {
      if (stage["slug"] != slug) continue;
      test["output"] = failures_in(stage);
      if (stage["status"] == "passed") test.update({{"score", worth}, {"status", "passed"}});
    }
    tests.push_back(std::move(test));
  }
  return {{"output", printable(fmt::format("Seed {}.\n{}", to_text(report["seed"]), note))},
          {"output_format", "text"},
          {"tests", std::move(tests)}};
}

}  // namespace tester
