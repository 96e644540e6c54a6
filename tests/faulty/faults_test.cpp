// Runs the tester against each faulty broker in faults/, and against one that replays each stage's recording.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tester/course/cases.hpp"
#include "tester/identity/draw.hpp"
#include "tester/text.hpp"
#include "tests/faulty/fault.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/shell.hpp"

namespace faulty {

// GoogleTest finds it by this name.
void PrintTo(const Fault& fault, std::ostream* out) { *out << fault.name; }  // NOLINT(readability-identifier-naming)

namespace {

using testing::HasSubstr;
using testing::Not;

support::Finished run_tester(const Fault& fault, const std::string& stage, const std::string& cases = "*",
                             tester::Seed seed = 1) {
  const support::ScratchDirectory scratch;
  const std::string command = fmt::format("{} {} {}", tester::shell_quote(support::program("faulty-broker").string()),
                                          tester::shell_quote(fault.file.string()), tester::shell_quote(fault.name));
  support::Finished run =
      support::run({support::program("brokerlab"), "test", scratch.path(), "--course", support::checkout(), "--stage",
                    stage, "--case", cases, "--command", command, "--seed", std::to_string(seed), "--port",
                    std::to_string(support::free_port()), "--log-dir", scratch / "logs"});
  EXPECT_THAT(run.output, Not(HasSubstr(proxy_error_marker)));
  return run;
}

std::string as_test_name(std::string name) {
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
  return name;
}

std::vector<Fault> listed_faults() {
  std::vector<Fault> faults;
  for (const auto& file : tester::fs::directory_iterator(support::checkout() / "tests/faulty/faults"))
    std::ranges::copy(read_faults(file.path()), std::back_inserter(faults));
  return faults;
}

class FaultyBroker : public testing::TestWithParam<Fault> {};

TEST_P(FaultyBroker, FailsItsCase) {
  const Fault& fault = GetParam();
  const support::Finished control = run_tester({.file = fault.file, .name = no_fault}, fault.stage, fault.failing_case);
  ASSERT_EQ(control.exit_code, tester::exit_passed) << "with no fault:\n" << control.output;

  const support::Finished run = run_tester(fault, fault.stage, fault.failing_case);
  EXPECT_EQ(run.exit_code, tester::exit_failed) << run.output;
  for (const std::string& text : fault.says) EXPECT_THAT(run.output, HasSubstr(text));
  for (const std::string& text : fault.never_says) EXPECT_THAT(run.output, Not(HasSubstr(text)));

  for (const std::string& stage : fault.passes) {
    const support::Finished earlier = run_tester(fault, stage);
    EXPECT_EQ(earlier.exit_code, tester::exit_passed) << earlier.output;
  }
}

INSTANTIATE_TEST_SUITE_P(Listed, FaultyBroker, testing::ValuesIn(listed_faults()), [](const auto& entry) {
  return as_test_name(entry.param.file.stem().string() + "_" + entry.param.name);
});

support::Finished run_replay(const std::string& stage, const std::string& cases, tester::Seed seed) {
  const support::ScratchDirectory scratch;
  const Fault fault{.file = scratch / "replay.yml", .name = "replay"};
  const Json entry{{"name", fault.name},
                   {"stage", stage},
                   {"case", cases},
                   {"replays", (support::checkout() / "fixtures" / stage / "kafka.pcap").string()}};
  tester::write_file(fault.file, Json::array({entry}).dump());
  return run_tester(fault, stage, cases, seed);
}

bool asks_about_a_topic(const tester::Case& each) {
  return std::ranges::any_of(each.steps, [](const tester::Step& step) {
    const std::string body = step.body.dump();
    return body.find("$topic.") != std::string::npos || body.find("$id.") != std::string::npos;
  });
}

// Without this, the next test could pass because the replay is broken.
TEST(Replay, PassesWhereTheIdentitiesAreTheRecordedOnes) {
  for (const auto& [stage, name] : {std::pair("describe-topics", "sorts-by-name"), {"fetch-offsets", "*"}}) {
    const support::Finished run = run_replay(stage, name, tester::recording_seed);
    EXPECT_EQ(run.exit_code, tester::exit_passed) << run.output;
  }
}

TEST(Replay, FailsEveryStageThatUsesTopics) {
  const tester::Course course{tester::CourseFiles(support::checkout())};
  int tried = 0;
  for (const tester::Stage& stage : course.stages()) {
    const tester::StageCases loaded = tester::load_cases(course, stage);
    // One failed case fails the stage, so stop at the first.
    bool uses_topics = false;
    const bool fails = std::ranges::any_of(loaded.cases, [&](const tester::Case& each) {
      if (!asks_about_a_topic(each)) return false;
      uses_topics = true;
      return run_replay(stage.slug, each.name, 1).exit_code == tester::exit_failed;
    });
    EXPECT_EQ(fails, uses_topics) << stage.slug;
    tried += uses_topics ? 1 : 0;
  }
  EXPECT_GT(tried, 0);
}

TEST(Hardening, EachStageHasAFaultyBroker) {
  const tester::Course course{tester::CourseFiles(support::checkout())};
  const std::vector<Fault> faults = listed_faults();
  for (const tester::Stage& stage : course.stages()) {
    if (!stage.hardening) continue;
    EXPECT_GT(std::ranges::count(faults, stage.slug, &Fault::stage), 0) << stage.slug;
  }
}

}  // namespace
}  // namespace faulty
