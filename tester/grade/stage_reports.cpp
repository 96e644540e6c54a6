#include "tester/grade/stage_reports.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <pugixml.hpp>
#include <set>
#include <sstream>
#include <utility>

#include "tester/text.hpp"

namespace tester {
namespace {

// A broker's text is escaped in the page, so these occur only where the tester wrote them.
constexpr std::string_view section_start = "<details class=\"stage\" id=\"";
constexpr std::string_view sections_end = "</main>";

// The part on a stage's hidden cases is named SLUG.hidden.
constexpr const char* hidden_suffix = ".hidden";

StageReport* owner_of(StageReports& reports, std::string_view name) {
  const auto found = reports.find(std::string(name.substr(0, name.find_first_of(".\""))));
  return found == reports.end() ? nullptr : &found->second;
}

void cut_sections(std::string_view page, StageReports& reports) {
  page = page.substr(0, page.rfind(sections_end));
  for (std::size_t start = page.find(section_start); start != std::string_view::npos;) {
    const std::size_t end = page.find(section_start, start + 1);
    if (StageReport* owner = owner_of(reports, page.substr(start + section_start.size())))
      owner->sections += page.substr(start, end - start);
    start = end;
  }
}

void cut_suites(const std::string& xml, StageReports& reports) {
  pugi::xml_document document;
  document.load_string(xml.c_str());
  for (const pugi::xml_node suite : document.child("testsuites").children("testsuite")) {
    std::ostringstream text;
    suite.print(text, "", pugi::format_raw);
    if (StageReport* owner = owner_of(reports, suite.attribute("name").value())) owner->suites += text.str();
  }
}

}  // namespace

void StageReport::add_hidden(StageReport hidden) {
  const std::string slug = entry["slug"];
  const auto renamed = [&](const std::string& text, const std::string& before) {
    return replaced(text, before + slug + '"', before + slug + hidden_suffix + '"');
  };
  kafka = joined_kafka_versions({this, &hidden});
  sections += renamed(hidden.sections, std::string(section_start));
  suites += renamed(hidden.suites, "<testsuite name=\"");
  if (entry["status"] != "failed" && hidden.entry["status"] != "passed") entry["status"] = hidden.entry["status"];
  for (Json& each : hidden.entry["cases"]) entry["cases"].push_back(std::move(each));
}

std::string StageReport::anchor() const {
  const std::string slug = entry["slug"];
  const auto has_failed = [&](const std::string& id) {
    return sections.find(std::string(section_start) + id + "\" open") != std::string::npos;
  };
  return !has_failed(slug) && has_failed(slug + hidden_suffix) ? slug + hidden_suffix : slug;
}

std::string StageReport::text() const {
  const std::string slug = entry["slug"];
  if (entry["status"] == "passed") return fmt::format("✓ {}\n", slug);
  pugi::xml_document document;
  document.load_string(suites.c_str());
  std::string in_full =
      document.find_node([](pugi::xml_node node) { return std::string_view(node.name()) == "failure"; }).text().get();
  std::string lines;
  for (const Json& each : entry["cases"]) {
    const std::string what = fmt::format("{} › {}", slug, plain_text(each["name"]));
    if (each["status"] == "skipped") {
      lines += fmt::format("- {}: skipped, {}\n", what, plain_text(each["message"]));
    } else if (each["status"] == "failed") {
      lines += in_full.empty() ? fmt::format("✗ {}: {}\n", what, plain_text(each["message"]))
                               : std::exchange(in_full, "") + "\n";
    }
  }
  return lines;
}

StageReports read_stage_reports(const fs::path& folder) {
  const Json report = parse_json(read_plain_file(folder / "report.json"));
  StageReports reports;
  if (!report.contains("stages")) return reports;
  for (const Json& stage : report["stages"])
    reports[stage.at("slug")] = {.entry = stage, .kafka = report.value("kafka", "")};
  cut_sections(read_plain_file(folder / "report.html"), reports);
  cut_suites(read_plain_file(folder / "junit.xml"), reports);
  return reports;
}

std::string joined_kafka_versions(const std::vector<const StageReport*>& in_order) {
  std::set<std::string> versions;
  for (const StageReport* each : in_order) {
    for (const std::string& version : split(replaced(each->kafka, " and ", ","), ',')) versions.insert(version);
  }
  return fmt::to_string(fmt::join(versions, " and "));
}

Json joined_json_report(const std::vector<const StageReport*>& in_order, const Json& seed) {
  Json stages = Json::array();
  for (const StageReport* each : in_order) stages.push_back(each->entry);
  return {{"schema", 1}, {"seed", seed}, {"kafka", joined_kafka_versions(in_order)}, {"stages", std::move(stages)}};
}

std::string joined_junit_report(const std::vector<const StageReport*>& in_order, const std::string& title) {
  pugi::xml_document document;
  pugi::xml_node suites = document.append_child("testsuites");
  suites.append_attribute("name") = printable(title).c_str();
  for (const StageReport* each : in_order) suites.append_buffer(each->suites.data(), each->suites.size());
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace tester
