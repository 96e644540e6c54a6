#include "tester/report/terminal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "tester/lesson/wrapped_text.hpp"
#include "tester/report/broker_output.hpp"
#include "tester/report/byte_columns.hpp"
#include "tester/report/storm_words.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t shown_steps = 24;

constexpr const char* dim_style = "2";
constexpr const char* yellow_style = "33";

// Broken at spaces, and with each line as far in as the first, which starts with `lead`.
std::string wrapped(const std::string& lead, const std::string& text, Screen screen, const std::string& style = "") {
  const std::size_t indent = columns_of(lead);
  std::string lines;
  for (const ShownLine& line : wrap_text({{text}}, screen.columns - std::min(indent, screen.columns), {}))
    lines += (lines.empty() ? lead : std::string(indent, ' ')) +
             (style.empty() ? line.text : screen.paint.with(style, line.text)) + "\n";
  return lines;
}

// Steps have the numbers of the case's file, which the messages use too. So a connection that a step opens in passing
// has no line, and the two halves of a restart share one.
Transcript steps_of(const Transcript& transcript) {
  Transcript steps;
  for (const Event& event : transcript) {
    if (event.superseded) continue;
    if (steps.empty() || steps.back().step != event.step) steps.emplace_back();
    Event& step = steps.back();
    const std::string before = step.action == Action::restart ? step.text + ", and " : "";
    step = {.action = event.action,
            .step = event.step,
            .text = before + event.text,
            .gist = event.gist,
            .kafka_gist = event.kafka_gist};
  }
  return steps;
}

// The operations in the order of their sending, and among them any restart or pause.
std::string proof_text(const BrokenPromise& broken, Screen screen) {
  std::multimap<Micros, std::string> entries;
  for (const ShownOperation& each : broken.proof) {
    const std::string number = fmt::format("  {:>6} ", fmt::format("#{}", each.number));
    const std::string below(number.size(), ' ');
    entries.emplace(each.sent, wrapped(number, each.client + ", " + times_words(each), screen) +
                                   wrapped(below, each.request, screen) + wrapped(below + "→ ", each.reply, screen));
  }
  for (const StormMark& mark : shown_marks(broken))
    entries.emplace(mark.from, wrapped("         ", mark_words(mark), screen, dim_style));
  std::string text = "\n" + wrapped("  broken promise: ", broken.promise, screen, yellow_style);
  for (const auto& entry : entries) text += entry.second;
  return text;
}

std::string steps_text(const CaseResult& failed, Screen screen) {
  const Transcript steps = steps_of(failed.transcript);
  const std::size_t first = steps.size() > shown_steps + 1 ? steps.size() - shown_steps : 0;
  std::string text = first > 0 ? fmt::format("  … {} went well; --verbose shows them\n", counted(first, "step")) : "";
  for (const Event& step : std::span(steps).subspan(first)) {
    const std::string number = fmt::format("  {:>{}}. ", step.step, std::to_string(steps.back().step).size());
    const std::string below(number.size(), ' ');
    if (!step.kafka_gist.empty()) {
      text += wrapped(number, step.text, screen) + wrapped(below + "yours: ", step.gist, screen) +
              wrapped(below + "Kafka: ", step.kafka_gist, screen);
    } else if (step.gist.empty() || number.size() + columns_of(step.text + " → " + step.gist) <= screen.columns) {
      text += wrapped(number, step.text + (step.gist.empty() ? "" : " → " + step.gist), screen);
    } else {
      text += wrapped(number, step.text, screen) + wrapped(below + "→ ", step.gist, screen);
    }
  }
  // The message is not broken, since it may hold a command, and is what people search a log for.
  if (failed.broken_promise) text += proof_text(*failed.broken_promise, screen);
  return text + fmt::format("  ✗ {}\n", screen.paint.bold(printable(failed.message)));
}

// Commands are never broken, so that they can be copied.
std::string by_hand_text(const CaseResult& failed, Paint paint) {
  constexpr std::size_t longest_command = 1'000;
  std::string text;
  for (const std::string& command : failed.by_hand) {
    const std::string shown =
        command.size() > longest_command ? "(the request is long; --json FILE has its command)" : printable(command);
    text += paint.dim(fmt::format("  {} {}", text.empty() ? "by hand:" : "   then:", shown)) + "\n";
  }
  return text;
}

std::string void_attempts_text(const StageResult& stage, Paint paint) {
  std::string text;
  for (const CaseResult& each : stage.cases) {
    for (const std::string& why : each.void_attempts)
      text += paint.dim(fmt::format("~ {} › {}: played again, since {}", stage.slug, each.name, printable(why))) + "\n";
  }
  return text;
}

}  // namespace

Screen Screen::of(std::FILE* stream) {
  Screen screen{{wants_colour(stream)}};
  if (::isatty(fileno(stream)) != 0) screen.columns = std::clamp<std::size_t>(terminal_columns(stream), 40, 120);
  return screen;
}

std::string passed_cases_text(const StageResult& stage) {
  const std::size_t passed = stage.count(Status::passed);
  return (passed == stage.cases.size() ? "" : fmt::format("{} of ", passed)) + counted(stage.cases.size(), "case");
}

std::string failure_text(const StageResult& stage, const CaseResult& failed, Seed seed, Screen screen) {
  const Paint paint = screen.paint;
  const std::string seed_text =
      fmt::format("seed {}{}", stage.last_seed(seed), stage.rounds > 1 ? fmt::format(", round {}", stage.rounds) : "");
  const std::size_t title_width =
      std::min<std::size_t>(62, screen.columns - std::min(seed_text.size() + 1, screen.columns));
  const std::string title = fmt::format("{:<{}}", fmt::format("✗ {} › {}", stage.slug, failed.name), title_width);
  std::string text = fmt::format("{} {}\n", paint.bold(paint.red(title)), paint.dim(seed_text));
  if (!failed.transcript.empty()) text += wrapped("  ", failed.shows, screen, dim_style);
  if (!failed.transcript.empty() && !failed.given.empty())
    text += wrapped("  given: ", failed.given, screen, dim_style);
  text += steps_text(failed, screen);
  auto columns = failed.mismatch ? byte_columns(failed.transcript.back(), *failed.mismatch, screen.columns - 2)
                                 : std::vector<std::string>{};
  if (!columns.empty()) {
    columns.front() = paint.dim(columns.front());
    columns.back() = paint.red(columns.back());
    text += fmt::format("\n  {}\n", fmt::join(columns, "\n  "));
  }
  if (!failed.diagnosis.empty())
    text += (columns.empty() ? "\n" : "") + wrapped("  ", failed.diagnosis, screen, yellow_style);
  const std::string race_note = failed.broken_promise ? wrapped("  ", race_advice, screen, dim_style) : "";
  return text + output_text(failed.broker_output) +
         (failed.again.empty() ? "" : fmt::format("\n{}  again: {}\n", race_note, printable(failed.again))) +
         by_hand_text(failed, paint);
}

std::string stage_text(const StageResult& stage, Seed seed, Screen screen) {
  const Paint paint = screen.paint;
  std::string text;
  if (stage.status == Status::passed) {
    text = fmt::format("{} {:<26} {:>8}{}{}\n", paint.green("✓"), stage.slug, passed_cases_text(stage),
                       stage.rounds > 1 ? fmt::format(", {} times", stage.rounds) : "",
                       stage.seconds > 0 ? "  " + paint.dim(fmt::format("{:.2f} s", stage.seconds)) : "");
  } else if (stage.status == Status::skipped && stage.count(Status::passed) > 0) {
    text = fmt::format("- {}: skipped, only {} could be judged\n", stage.slug, passed_cases_text(stage));
  }
  for (const CaseResult& each : stage.cases) {
    if (each.status != Status::failed) continue;
    text += text.empty()
                ? failure_text(stage, each, seed, screen) + "\n"
                : fmt::format("{} {} › {}: {}\n", paint.red("✗"), stage.slug, each.name, printable(each.message));
  }
  // What works narrows the search as much as what does not.
  std::vector<std::string> passed;
  for (const CaseResult& each : stage.cases) {
    if (each.status == Status::passed && stage.status == Status::failed) passed.push_back(each.name);
  }
  if (!passed.empty())
    text += wrapped("  ", fmt::format("These cases of {} pass: {}.", stage.slug, fmt::join(passed, ", ")), screen,
                    dim_style);
  std::map<std::string, std::vector<std::string>> skipped_by_reason;
  for (const CaseResult& each : stage.cases) {
    if (each.status == Status::skipped && stage.status != Status::failed)
      skipped_by_reason[each.message].push_back(each.name);
  }
  for (const auto& [reason, names] : skipped_by_reason) {
    const std::string which = names.size() == stage.cases.size() ? "" : fmt::format(" › {}", fmt::join(names, ", "));
    text += paint.dim(fmt::format("- {}{}: skipped, {}", stage.slug, which, printable(reason))) + "\n";
  }
  return void_attempts_text(stage, paint) + text;
}

std::string case_summary_text(const RunResult& run) {
  const auto count = [&](Status status) {
    std::size_t sum = 0;
    for (const StageResult& stage : run.stages) sum += stage.count(status);
    return sum;
  };
  return fmt::format("cases: {} passed, {} failed, {} skipped\n", count(Status::passed), count(Status::failed),
                     count(Status::skipped));
}

std::string summary_text(const RunResult& run) {
  const std::size_t skipped = run.count(Status::skipped);
  return fmt::format("stages: {} passed, {} failed{}\n", run.count(Status::passed), run.count(Status::failed),
                     skipped > 0 ? fmt::format(", {} skipped", skipped) : "");
}

}  // namespace tester
