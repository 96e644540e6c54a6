// brokerlab lesson: a stage's lesson in the terminal, without its hints.
#include "tester/lesson/lesson.hpp"

#include <fmt/format.h>

#include "tester/cli/command.hpp"
#include "tester/course/course.hpp"
#include "tester/errors.hpp"
#include "tester/lesson/terminal_markup.hpp"
#include "tester/text.hpp"
#include "tester/workspace/current_stage.hpp"

namespace tester {
namespace {

struct LessonArguments {
  std::optional<std::string> slug;
  std::string course;
};

int run_lesson(const LessonArguments& arguments) {
  const Course course{CourseFiles(arguments.course)};
  const Stage& stage = named_or_current_stage(course, arguments.slug, "lesson");
  const Lesson lesson = parse_lesson(course.lesson(stage));
  std::vector<Markup> blocks = lesson.before_hints;
  const auto add = [&](const std::vector<Markup>& more) { blocks.insert(blocks.end(), more.begin(), more.end()); };
  if (!lesson.hints.empty()) {
    add(parse_markdown(fmt::format("`brokerlab hint{}` shows {}, one more each time.",
                                   arguments.slug ? " " + stage.slug : "", counted(lesson.hints.size(), "hint"))));
  }
  add(lesson.after_hints);
  add(parse_markdown(
      fmt::format("---\nWhen you are ready: `brokerlab test{}`", arguments.slug ? " --stage " + stage.slug : "")));
  print_markup(blocks);
  return exit_passed;
}

}  // namespace

Command lesson_command() {
  const auto arguments = std::make_shared<LessonArguments>();
  return {.name = "lesson",
          .summary = "Read a stage's lesson",
          .examples = {"brokerlab lesson", "brokerlab lesson api-versions | less"},
          .options = {{"SLUG", "SLUG", "The stage (default: the current one); `brokerlab list` names them",
                       &arguments->slug},
                      course_option(arguments->course)},
          .run = [arguments] { return run_lesson(*arguments); }};
}

}  // namespace tester
