// What must hold for every lesson of the course.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "tester/course/cases.hpp"
#include "tester/lesson/lesson.hpp"
#include "tester/lesson/terminal_markup.hpp"
#include "tester/lesson/wrapped_text.hpp"
#include "tester/storm/history.hpp"
#include "tester/storm/kinds.hpp"
#include "tester/text.hpp"
#include "tests/support/paths.hpp"

namespace tester {
namespace {

class EveryLesson : public testing::Test {
 protected:
  const Course course{CourseFiles(support::checkout())};
};

// What the author wrote: all but the generated blocks.
std::string without_generated_blocks(const std::string& lesson) {
  std::string text;
  bool is_generated = false;
  for (const std::string& line : split(lesson, '\n')) {
    if (line.starts_with("<!-- ")) is_generated = line != "<!-- end -->";
    if (!is_generated) text += line + '\n';
  }
  return text;
}

// Such as "FetchRequest v16".
std::set<std::string> layouts_in(const std::string& lesson) {
  std::set<std::string> layouts;
  for (const std::string& line : split(lesson, '\n')) {
    if (!line.starts_with("<!-- schema: ")) continue;
    const std::vector<std::string> words = split(line, ' ');
    const std::vector<std::string> ends = split(words.at(3), '.');
    for (int version = std::stoi(ends.front()); version <= std::stoi(ends.back()); ++version)
      layouts.insert(words[2] + " v" + std::to_string(version));
  }
  return layouts;
}

// Likewise. A step needs none if it reads only a reply's first bytes, or names an API or a version that does not exist.
std::set<std::string> layouts_sent_by(const StageCases& stage) {
  std::set<std::string> layouts;
  for (const Case& each : stage.cases) {
    for (const Step& step : each.steps) {
      if (const auto* storm = step.as<StormStep>()) {
        const storms::StormKind kind = storms::find_storm(storm->name).value();
        for (const std::string& api : kind.sends)
          layouts.insert({replaced(api, " ", "Request "), replaced(api, " ", "Response ")});
      }
      const auto* send = step.as<SendStep>();
      if (send == nullptr || send->reply.read_bytes || send->header.contains("RequestApiVersion") ||
          send->header.contains("RequestApiKey"))
        continue;
      for (const char* side : {"Request", "Response"})
        layouts.insert(fmt::format("{}{} v{}", protocol::name_of(send->api.key()), side, send->api.version));
    }
  }
  return layouts;
}

TEST_F(EveryLesson, HasItsSectionsInOrder) {
  const std::vector<std::string> wanted{"Invariants", "Before you start", "The bytes", "What the tester checks",
                                        "Hints",      "Questions",        "Answers",   "Try it",
                                        "Read next"};
  for (const Stage& stage : course.stages()) {
    const std::string lesson = course.lesson(stage);
    std::vector<std::string> found;
    for (const Markup& block : parse_markdown(lesson)) {
      const bool is_section = block.kind == Markup::Kind::heading && block.number == 2;
      if (is_section && std::ranges::count(wanted, block.plain_text()) > 0) found.push_back(block.plain_text());
    }
    EXPECT_EQ(found, wanted) << stage.slug;
    EXPECT_TRUE(lesson.starts_with("# " + stage.name + "\n")) << stage.slug;
    EXPECT_NE(lesson.find("<!-- checks -->"), std::string::npos) << stage.slug;
    EXPECT_NE(lesson.find("](https://", lesson.find("## Read next")), std::string::npos) << stage.slug;
  }
}

TEST_F(EveryLesson, HasHintsAndAnAnswerToEachQuestion) {
  for (const Stage& stage : course.stages()) {
    const Lesson lesson = parse_lesson(course.lesson(stage));
    EXPECT_GE(lesson.hints.size(), 2) << stage.slug;
    EXPECT_GE(lesson.answers.size(), 2) << stage.slug;
  }
}

TEST_F(EveryLesson, OrAnEarlierOneHasTheLayoutOfEachMessageThatItsStageSends) {
  std::map<const Stage*, std::set<std::string>> shown;
  for (const Stage& stage : course.stages()) {
    std::set<std::string> known = shown[&stage] = layouts_in(course.lesson(stage));
    for (const Stage* earlier : course.prerequisites(stage)) known.insert(shown[earlier].begin(), shown[earlier].end());
    for (const std::string& layout : layouts_sent_by(load_cases(course, stage)))
      EXPECT_TRUE(known.contains(layout)) << stage.slug << " needs " << layout;
  }
}

TEST_F(EveryLesson, OrAnEarlierOneExplainsEachTypeInItsLayouts) {
  const std::regex type(R"(  (?:COMPACT_)?(?:NULLABLE_)?([A-Z][A-Z0-9]{3,})\b)");
  std::map<const Stage*, std::string> written;
  for (const Stage& stage : course.stages()) {
    std::string known = written[&stage] = without_generated_blocks(course.lesson(stage));
    for (const Stage* earlier : course.prerequisites(stage)) known += written[earlier];
    std::set<std::string> types;
    for (const Markup& block : parse_markdown(course.lesson(stage))) {
      if (block.detail != "layout") continue;
      for (std::sregex_iterator found(block.text.begin(), block.text.end(), type), end; found != end; ++found)
        types.insert(found->str(1));
    }
    for (const std::string& name : types) EXPECT_NE(known.find(name), std::string::npos) << stage.slug << ": " << name;
  }
}

TEST_F(EveryLesson, GivesEachErrorItsOwnNameAndNumber) {
  const std::regex by_number("[Ee]rror ([1-9][0-9]*)");
  const std::regex by_both(R"(`([A-Z]+_[A-Z_]+)`\s+\((-?[0-9]+)\))");
  const auto name_of = [](const std::string& number) {
    return std::string(protocol::name_of(static_cast<protocol::ErrorCode>(std::stoi(number))));
  };
  for (const Stage& stage : course.stages()) {
    const std::string text = without_generated_blocks(course.lesson(stage));
    for (std::sregex_iterator found(text.begin(), text.end(), by_number), end; found != end; ++found)
      EXPECT_NE(text.find(name_of(found->str(1))), std::string::npos) << stage.slug << ": " << found->str();
    for (std::sregex_iterator found(text.begin(), text.end(), by_both), end; found != end; ++found)
      EXPECT_EQ(found->str(1), name_of(found->str(2))) << stage.slug;
  }
}

TEST_F(EveryLesson, AsksForNoCheckoutAndShowsNoMarkup) {
  for (const Stage& stage : course.stages()) {
    const std::string text = markup_for_terminal(unfolded(parse_markdown(course.lesson(stage))), 120, {});
    for (const char* unwanted : {"<!--", "<details", "</details", "scripts/"})
      EXPECT_EQ(text.find(unwanted), std::string::npos) << stage.slug << ": " << unwanted;
  }
}

// A wider picture would have to shrink too far on a phone.
TEST_F(EveryLesson, HasNarrowDiagrams) {
  std::vector<std::string> pages{course.page("map"), course.page("ending")};
  for (const Stage& stage : course.stages()) pages.push_back(course.lesson(stage));
  for (const std::string& page : pages) {
    for (const Markup& block : parse_markdown(page)) {
      if (block.detail != "diagram") continue;
      for (const std::string& line : split(block.text, '\n')) EXPECT_LE(columns_of(line), 64) << line;
    }
  }
}

}  // namespace
}  // namespace tester
