// Walks are drawn from a seed, are sound cases however they are cut, and shrink to what makes them fail.
#include <gmock/gmock.h>

#include "tester/author/validate.hpp"
#include "tester/author/yaml_text.hpp"
#include "tester/text.hpp"
#include "tester/walk/shrink.hpp"

namespace tester::walk {
namespace {

const Course& built_in() {
  static const Course course;
  return course;
}

Syllabus through(const std::string& slug) {
  std::vector<const Stage*> stages;
  for (const Stage& stage : built_in().stages()) {
    if (stage.position <= built_in().stage(slug).position) stages.push_back(&stage);
  }
  return {built_in(), stages};
}

const Theme& theme_named(const std::string& name) {
  static const std::vector<Theme> themes = all_themes();
  return *std::ranges::find(themes, name, &Theme::name);
}

std::vector<std::string> sends_of(const WrittenWalk& written) {
  std::vector<std::string> sends;
  for (const Json& step : written.file["cases"][0].value("steps", Json::array()))
    sends.push_back(step.value("send", ""));
  return sends;
}

TEST(Walk, ASeedGivesOneWalkAndAnotherSeedAnother) {
  const Syllabus syllabus = through("durable-share");
  for (const Theme& theme : all_themes()) {
    const auto drawn = [&](Seed seed) { return write_walk(draw_plan(theme, syllabus, seed, 60), syllabus); };
    EXPECT_EQ(drawn(1).file, drawn(1).file) << theme.name;
    EXPECT_NE(drawn(1).file, drawn(2).file) << theme.name;
    EXPECT_GE(drawn(1).steps(), 60U) << theme.name;
  }
}

TEST(Walk, ItIsASoundCaseWhicheverMovesAndChoicesAreTakenOut) {
  const Syllabus syllabus = through("durable-share");
  for (const Theme& theme : all_themes()) {
    for (Seed seed = 1; seed <= 8; ++seed) {
      Draw draw(seed, "cuts");
      Plan plan = draw_plan(theme, syllabus, seed, 80);
      std::erase_if(plan.moves, [&](const Move& /*move*/) { return draw.next() % 3 == 0; });
      for (Move& move : plan.moves) {
        for (std::uint32_t& number : move.choices.numbers) number *= draw.next() % 4 == 0 ? 0 : 1;
      }
      const std::string text = yaml_text(write_walk(plan, syllabus).file);
      EXPECT_NO_THROW(load_loose_cases(built_in(), syllabus.stage_of_walks(), text, theme.name)) << text;
    }
  }
}

TEST(Walk, ItSendsOnlyVersionsThatItsStagesSend) {
  for (const Stage& stage : built_in().stages()) {
    if (stage.position % 7 != 0) continue;
    const Syllabus syllabus(built_in(), {&stage});
    for (const Theme& theme : all_themes()) {
      if (!syllabus.teaches(theme.needs)) continue;
      for (const std::string& send : sends_of(write_walk(draw_plan(theme, syllabus, 1, 200), syllabus))) {
        if (send.empty()) continue;
        const std::vector<std::string> words = split(send, ' ');
        EXPECT_THAT(syllabus.versions_of(words[0]), testing::Contains(std::stoi(words[1].substr(1))))
            << theme.name << " sends " << send << " after " << stage.slug;
      }
    }
  }
}

// A broker that fails at the first Fetch after a CreatePartitions that follows a Produce.
std::optional<std::size_t> fails_after_three(const WrittenWalk& written) {
  constexpr std::array wanted{"Produce", "CreatePartitions", "Fetch"};
  std::size_t seen = 0;
  std::size_t step = 0;
  for (const std::string& send : sends_of(written)) {
    ++step;
    if (send.starts_with(wanted.at(seen)) && ++seen == wanted.size()) return step;
  }
  return std::nullopt;
}

TEST(Shrink, ItKeepsOnlyWhatTheFailureNeedsAndMakesThatPlain) {
  const Syllabus syllabus = through("configs");
  int shrunk = 0;
  for (Seed seed = 1; seed <= 8; ++seed) {
    const Plan plan = draw_plan(theme_named("walk-topics"), syllabus, seed, 150);
    const auto step = fails_after_three(write_walk(plan, syllabus));
    if (!step) continue;
    const FailedPlan least = shrink({plan, *step}, syllabus, fails_after_three, [] { return true; });
    const WrittenWalk written = write_walk(least.plan, syllabus, least.step);
    // It may keep the steps that create a topic, which no single change could turn into a seeded one.
    EXPECT_LE(written.steps(), 8U);
    EXPECT_THAT(sends_of(written), testing::IsSupersetOf({"Produce v11", "CreatePartitions v3", "Fetch v16"}));
    EXPECT_EQ(written.file["cases"][0]["batches"].size(), 1U);
    for (std::size_t at = 0; at < least.plan.moves.size(); ++at) {
      Plan shorter = least.plan;
      shorter.moves.erase(shorter.moves.begin() + static_cast<std::ptrdiff_t>(at));
      EXPECT_GT(fails_after_three(write_walk(shorter, syllabus)).value_or(SIZE_MAX), least.step)
          << "move " << at << " is not needed";
    }
    ++shrunk;
  }
  EXPECT_GE(shrunk, 3);
}

TEST(Shrink, OnceItsTimeIsUpItPlaysNoMoreAndStillGivesAWalkThatFails) {
  const Syllabus syllabus = through("produce-acks");
  const Plan plan = draw_plan(theme_named("walk-records"), syllabus, 1, 100);
  int trials = 0;
  const auto fails_at_step_40 = [&](const WrittenWalk& written) {
    ++trials;
    return written.steps() >= 40 ? std::optional<std::size_t>(40) : std::nullopt;
  };
  const FailedPlan least = shrink({plan, 40}, syllabus, fails_at_step_40, [&] { return trials < 3; });
  EXPECT_EQ(trials, 3);
  EXPECT_THAT(write_walk(least.plan, syllabus).steps(), testing::AllOf(testing::Ge(40U), testing::Le(42U)));
}

}  // namespace
}  // namespace tester::walk
