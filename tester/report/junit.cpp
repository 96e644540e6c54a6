#include "tester/report/junit.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "tester/report/terminal.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// XML cannot hold most control characters, even escaped.
void set_attribute(pugi::xml_node node, const char* name, const std::string& value) {
  node.append_attribute(name) = printable(value).c_str();
}

void add_junit_case(pugi::xml_node suite, const StageResult& stage, const CaseResult& each, Seed seed) {
  pugi::xml_node test = suite.append_child("testcase");
  set_attribute(test, "name", each.name);
  set_attribute(test, "classname", stage.slug);
  set_attribute(test, "time",
                fmt::format("{:.3f}", each.transcript.empty()
                                          ? 0
                                          : std::chrono::duration<double>(each.transcript.back().ended_at).count()));
  if (each.status == Status::skipped) set_attribute(test.append_child("skipped"), "message", each.message);
  if (each.status != Status::failed) return;
  pugi::xml_node failure = test.append_child("failure");
  set_attribute(failure, "message", each.message);
  set_attribute(failure, "type",
                each.mismatch         ? "differs from Kafka"
                : each.broken_promise ? "broken promise"
                                      : "broker fault");
  failure.text() = failure_text(stage, each, seed).c_str();
}

}  // namespace

std::string junit_report(const RunResult& run, const std::string& title) {
  pugi::xml_document document;
  pugi::xml_node suites = document.append_child("testsuites");
  set_attribute(suites, "name", title);
  for (const StageResult& stage : run.stages) {
    pugi::xml_node suite = suites.append_child("testsuite");
    const auto count = [&](Status status) { return std::to_string(stage.count(status)); };
    set_attribute(suite, "name", stage.slug);
    set_attribute(suite, "tests", std::to_string(stage.cases.size()));
    set_attribute(suite, "failures", count(Status::failed));
    set_attribute(suite, "errors", "0");
    set_attribute(suite, "skipped", count(Status::skipped));
    set_attribute(suite, "time", fmt::format("{:.3f}", stage.seconds));
    pugi::xml_node seed = suite.append_child("properties").append_child("property");
    set_attribute(seed, "name", "seed");
    set_attribute(seed, "value", std::to_string(stage.last_seed(run.seed)));
    for (const CaseResult& each : stage.cases) add_junit_case(suite, stage, each, run.seed);
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace tester
