#include "tester/workspace/watcher.hpp"

#include <fmt/format.h>

#include "tester/errors.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using namespace std::chrono_literals;

bool is_source(const fs::path& file) {
  constexpr std::string_view kinds =
      " .c .h .cc .cpp .cxx .hh .hpp .cs .clj .cr .d .dart .erl .ex .exs .fs .gleam .go .hs .java .jl .js .cjs .mjs "
      ".kt "
      ".kts .lisp .lua .ml .nim .odin .php .pl .py .rb .rkt .rs .scala .sh .swift .ts .v .zig .toml .mod .gradle "
      ".csproj Makefile CMakeLists.txt package.json pom.xml ";
  const auto is_listed = [&](const std::string& word) { return kinds.find(' ' + word + ' ') != kinds.npos; };
  return is_listed(file.extension()) || is_listed(file.filename());
}

}  // namespace

// A build may generate the same source each time.
bool Watcher::has_new_content(const fs::path& file) try {
  const std::size_t hash = std::hash<std::string>()(read_file(file));
  return std::exchange(hashes_[file], hash) != hash;
} catch (const RigError&) {
  hashes_.erase(file);
  return true;
}

bool Watcher::was_saved_during_run() {
  const bool has_run_before = std::exchange(has_run_, true);
  auto earlier = std::exchange(streaks_, {});
  bool was_saved = false;
  for (const auto& [file, change] : files_.scan()) {
    const bool is_code = is_source(file);
    const bool was_there = change == WatchedFiles::Change::written;
    // Output may get a new name in each run, such as one with a process id, so all new data files count as one.
    const fs::path counted_as = is_code || was_there ? file : fs::path();
    if (streaks_.contains(counted_as) || (is_code && !has_new_content(file))) continue;
    Streak& streak = streaks_[counted_as] = earlier[counted_as];
    if (++streak.runs == 1) streak.was_at_rest_before = has_run_before && was_there;
    const int most = is_code ? most_runs_for_source : most_runs_for_data;
    if (streak.runs <= most || (is_code && streak.was_at_rest_before)) {
      was_saved = true;
    } else if (streak.runs == most + 1) {
      fmt::print("{} is taken for your program's output, since each run brings a change. If it is yours, save again.\n",
                 printable(file.string()));
    }
  }
  return was_saved;
}

bool Watcher::find_saves() {
  const WatchedFiles::Changes changes = files_.scan();
  for (const auto& [file, change] : changes) hashes_.erase(file);
  return !changes.empty();
}

void Watcher::wait_for_save() {
  // A scan takes about 10 µs a file, so this keeps it to a fortieth of a core.
  const auto between_scans = 400us * static_cast<int>(files_.size());
  for (auto scanned_at = std::chrono::steady_clock::now();; interruptible_sleep(30ms)) {
    if (std::chrono::steady_clock::now() < scanned_at + between_scans && !files_.glance()) continue;
    if (find_saves()) break;
    scanned_at = std::chrono::steady_clock::now();
  }
  // An editor may save in several writes.
  do {
    interruptible_sleep(10ms);
  } while (files_.glance() && find_saves());
}

}  // namespace tester
