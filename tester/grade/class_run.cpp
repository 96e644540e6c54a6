#include "tester/grade/class_run.hpp"

#include <fmt/format.h>

#include "tester/grade/intake/repository.hpp"
#include "tester/grade/submission.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

void print_progress(const std::string& line) {
  fmt::print("{}\n", on_one_line(line));
  std::fflush(stdout);
}

}  // namespace

void fetch_repositories(const Grading& grading, Pending& pending, bool again) {
  const FetchedRepositories fetched(grading.output);
  std::size_t kept = 0;
  for (auto each = pending.begin(); each != pending.end();) {
    try {
      if (!each->url.empty() && (again || !fetched.has(each->name, each->url))) {
        fetched.fetch(each->name, each->url, grading.allowance());
        print_progress(fmt::format("Fetched {} at commit {:.12}.", each->name,
                                   plain_text(fetched.source_of(each->name)["commit"])));
      } else if (!each->url.empty()) {
        ++kept;
      }
      ++each;
    } catch (const Unclear& error) {
      print_progress(fmt::format("Could not fetch {}.", each->name));
      leave_ungraded(grading, *each, error.what());
      each = pending.erase(each);
    }
  }
  if (kept > 0) {
    print_progress(fmt::format("{} as fetched before. --fetch-again takes what has been pushed since.",
                               counted(kept, "repository is", "repositories are")));
  }
}

void grade_all(const Grading& grading, Pending& pending, const Students& students, std::size_t jobs) {
  const std::size_t count = pending.size();
  std::list<SubmissionRun> running;
  for (auto next = pending.begin(); !pending.empty();) {
    throw_if_interrupted();
    if (running.size() < jobs && next != pending.end()) {
      const auto student = students.find(printable(next->name));
      running.emplace_back(grading, *next++, student == students.end() ? "" : student->second);
    } else {
      interruptible_sleep(std::chrono::milliseconds(25));
    }
    running.remove_if([&](SubmissionRun& run) {
      if (!run.is_done()) return false;
      pending.erase(std::ranges::find(pending, run.name(), &Submission::name));
      print_progress(fmt::format("[{}/{}] {}", count - pending.size(), count, run.summary()));
      return true;
    });
  }
}

void note_unreached(const Grading& grading, const Pending& pending) {
  const InterruptsDeferred while_unpacking;
  for (const Submission& each : pending) {
    if (!is_as_it_was_graded(grading, each))
      leave_ungraded(grading, each, "The run was interrupted before this was graded.");
  }
}

}  // namespace tester
