#include "tester/workspace/watcher.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tester/errors.hpp"
#include "tester/launch/interrupt.hpp"

namespace tester {
namespace {

bool is_unwatched(const std::string& name) {
  static const std::set<std::string> built{"build", "target", "node_modules", "__pycache__",
                                           "venv",  "_build", "zig-out",      "obj"};
  const bool is_editors = name.ends_with('~') || name.starts_with('#');
  return built.contains(name) || is_editors || (name.starts_with('.') && name != ".codecrafters");
}

}  // namespace

Watcher::Watcher(fs::path directory) : directory_(std::move(directory)) { changes(); }

std::set<fs::path> Watcher::changes() {
  decltype(seen_) now;
  std::error_code vanished;
  for (fs::recursive_directory_iterator entry(directory_, fs::directory_options::skip_permission_denied, vanished), end;
       entry != end; entry.increment(vanished)) {
    if (is_unwatched(entry->path().filename())) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(vanished)) {
      now[entry->path()] = {entry->last_write_time(vanished), entry->file_size(vanished)};
    }
    if (now.size() > max_files)
      throw RigError(fmt::format("{} has more than {} files to watch. Is it your broker's directory?",
                                 directory_.string(), max_files));
  }
  std::set<fs::path> changed;
  for (const auto& [path, stamp] : now) {
    if (const auto before = seen_.extract(path); before.empty() || before.mapped() != stamp) changed.insert(path);
  }
  for (const auto& [path, stamp] : seen_) changed.insert(path);
  seen_ = std::move(now);
  return changed;
}

void Watcher::wait_for_save() {
  const std::set<fs::path> earlier = std::exchange(changed_in_last_run_, changes());
  if (!std::ranges::includes(earlier, changed_in_last_run_)) return;
  while (changes().empty()) interruptible_sleep(std::chrono::milliseconds(30));
  // An editor may save in several writes.
  do {
    interruptible_sleep(std::chrono::milliseconds(10));
  } while (!changes().empty());
}

}  // namespace tester
