// Runs the tester against each faulty broker in faults/, and against one that replays each stage's recording.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tester/course/cases.hpp"
#include "tester/identity/draw.hpp"
#include "tester/text.hpp"
#include "tests/faulty/run_tester.hpp"
#include "tests/support/paths.hpp"

namespace faulty {

// GoogleTest finds it by this name.
void PrintTo(const Fault& fault, std::ostream* out) { *out << fault.name; }  // NOLINT(readability-identifier-naming)

namespace {

using testing::HasSubstr;
using testing::Not;

std::string as_test_name(std::string name) {
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
  return name;
}

std::vector<Fault> listed_faults(bool legal = false) {
  std::vector<Fault> faults;
  for (const auto& file : tester::fs::directory_iterator(support::checkout() / "tests/faulty/faults"))
    std::ranges::copy_if(read_faults(file.path()), std::back_inserter(faults),
                         [&](const Fault& each) { return each.is_legal() == legal; });
  return faults;
}

std::string entry_name(const testing::TestParamInfo<Fault>& entry) {
  return as_test_name(entry.param.file.stem().string() + "_" + entry.param.name);
}

class FaultyBroker : public testing::TestWithParam<Fault> {};

TEST_P(FaultyBroker, FailsItsCase) {
  const Fault& fault = GetParam();
  const Verdict control = run_tester({.file = fault.file, .name = no_fault}, fault.stage, fault.failing_case);
  ASSERT_EQ(control.exit_code, tester::exit_passed) << "with no fault:\n" << control.output;

  const Verdict run = run_tester(fault, fault.stage, fault.failing_case);
  EXPECT_EQ(run.exit_code, tester::exit_failed) << run.output;
  for (const std::string& text : fault.says) EXPECT_THAT(run.output + run.diagnoses, HasSubstr(text));
  for (const std::string& text : fault.never_says) EXPECT_THAT(run.output + run.diagnoses, Not(HasSubstr(text)));
  EXPECT_THAT(fault.undiagnosed ? run.diagnoses : "", testing::IsEmpty());

  for (const std::string& stage : fault.passes) {
    const Verdict earlier = run_tester(fault, stage);
    EXPECT_EQ(earlier.exit_code, tester::exit_passed) << earlier.output;
  }
}

INSTANTIATE_TEST_SUITE_P(Listed, FaultyBroker, testing::ValuesIn(listed_faults()), entry_name);

class LegalBroker : public testing::TestWithParam<Fault> {};

TEST_P(LegalBroker, Passes) {
  const Fault& legal = GetParam();
  std::set<std::size_t> effective;
  for (const std::string& stage : legal.passes) {
    Verdict run = run_tester(legal, stage);
    EXPECT_EQ(run.exit_code, tester::exit_passed) << run.output;
    EXPECT_EQ(run.diagnoses, "");
    effective.merge(run.effective_edits);
  }
  for (std::size_t number = 1; number <= legal.edits.size(); ++number)
    EXPECT_TRUE(effective.contains(number)) << "this changed nothing: " << legal.edits[number - 1];
}

INSTANTIATE_TEST_SUITE_P(Listed, LegalBroker, testing::ValuesIn(listed_faults(true)), entry_name);

Verdict run_replay(const std::string& stage, const std::string& cases, tester::Seed seed) {
  const support::ScratchDirectory scratch;
  const std::string capture = (support::checkout() / "fixtures" / stage / "kafka.pcap").string();
  return run_tester(write_fault(scratch / "replay.yml", {{"replays", capture}}), stage, cases, seed);
}

bool asks_about_a_topic(const tester::Case& each) {
  return std::ranges::any_of(each.sends(), [](const tester::SendStep* send) {
    const std::string body = send->body.dump();
    return body.find("$topic.") != std::string::npos || body.find("$id.") != std::string::npos;
  });
}

// Without this, the next test could pass because the replay is broken.
TEST(Replay, PassesWhereTheIdentitiesAreTheRecordedOnes) {
  for (const auto& [stage, name] : {std::pair("describe-topics", "sorts-by-name"), {"fetch-offsets", "*"}}) {
    const Verdict run = run_replay(stage, name, tester::recording_seed);
    EXPECT_EQ(run.exit_code, tester::exit_passed) << run.output;
  }
}

const tester::Course& the_course() {
  static const tester::Course course{tester::CourseFiles(support::checkout())};
  return course;
}

std::vector<std::string> stage_slugs() {
  std::vector<std::string> slugs;
  for (const tester::Stage& stage : the_course().stages()) slugs.push_back(stage.slug);
  return slugs;
}

class EachStage : public testing::TestWithParam<std::string> {};

TEST_P(EachStage, FailsAReplayIfItUsesTopics) {
  const tester::StageCases loaded = tester::load_cases(the_course(), the_course().stage(GetParam()));
  // One failed case fails the stage, so stop at the first.
  const bool fails = std::ranges::any_of(loaded.cases, [&](const tester::Case& each) {
    return asks_about_a_topic(each) && run_replay(GetParam(), each.name, 1).exit_code == tester::exit_failed;
  });
  EXPECT_EQ(fails, std::ranges::any_of(loaded.cases, asks_about_a_topic));
}

TEST_P(EachStage, PassesEveryLegalDifferenceAtOnce) {
  Json edits = Json::array();
  for (const Fault& legal : listed_faults(true)) edits.insert(edits.end(), legal.edits.begin(), legal.edits.end());
  const support::ScratchDirectory scratch;
  const Verdict run = run_tester(write_fault(scratch / "legal.yml", {{"edits", edits}}), GetParam());
  EXPECT_EQ(run.exit_code, tester::exit_passed) << run.output;
}

INSTANTIATE_TEST_SUITE_P(Course, EachStage, testing::ValuesIn(stage_slugs()),
                         [](const auto& entry) { return as_test_name(entry.param); });

TEST(Faults, CoverEveryStage) {
  const std::vector<Fault> faults = listed_faults();
  for (const tester::Stage& stage : the_course().stages()) {
    if (&stage == &the_course().stages().front()) continue;  // it only connects
    EXPECT_GT(std::ranges::count(faults, stage.slug, &Fault::stage), 0) << stage.slug;
  }
}

}  // namespace
}  // namespace faulty
