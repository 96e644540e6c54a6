#include "tester/workspace/watched_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "tester/errors.hpp"

namespace tester {
namespace {

// `path` is relative to the project.
bool is_unwatched(const fs::path& path) {
  static const std::set<std::string> built_folders{"build", "target", "node_modules", "__pycache__",
                                                   "venv",  "_build", "zig-out",      "obj"};
  static const std::set<std::string> written_kinds{".log", ".pid", ".out", ".o", ".class"};
  const std::string name = path.filename();
  const bool is_editors = name.ends_with('~') || name.starts_with('#');
  // Among the sources, such a name is a package's.
  const bool is_package = (name == "build" || name == "target") && std::ranges::count(path, "src") > 0;
  return (built_folders.contains(name) && !is_package) || written_kinds.contains(path.extension()) || is_editors ||
         (name.starts_with('.') && name != ".codecrafters");
}

}  // namespace

WatchedFiles::WatchedFiles(const fs::path& directory, const fs::path& log_directory)
    : directory_(fs::weakly_canonical(fs::absolute(directory))),
      log_directory_((fs::weakly_canonical(fs::absolute(log_directory)) / "").parent_path()),
      stamps_(read_stamps()) {
  std::map<std::string, std::vector<std::string>> by_top_folder;
  for (const auto& [path, stamp] : stamps_) {
    by_top_folder[path.substr(0, path.find('/', directory_.string().size() + 1))].push_back(path);
  }
  std::multimap<std::size_t, const std::vector<std::string>*> by_size;
  for (const auto& [folder, files] : by_top_folder) by_size.emplace(files.size(), &files);
  for (const auto& [size, files] : by_size) likely_.insert(likely_.end(), files->begin(), files->end());
  likely_.resize(std::min(likely_.size(), max_glanced_at));
}

// That of a missing file differs from any real one.
WatchedFiles::Stamp WatchedFiles::stamp_of(const fs::path& file) {
  std::error_code vanished;
  return {fs::last_write_time(file, vanished), fs::file_size(file, vanished)};
}

WatchedFiles::Stamps WatchedFiles::read_stamps() const {
  Stamps stamps;
  std::error_code vanished;
  for (fs::recursive_directory_iterator entry(directory_, fs::directory_options::skip_permission_denied, vanished), end;
       entry != end; entry.increment(vanished)) {
    if (is_unwatched(entry->path().native().substr(directory_.native().size())) ||
        entry->path().native() == log_directory_.native()) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(vanished)) {
      stamps[entry->path()] = stamp_of(entry->path());
    }
    if (stamps.size() > max_files)
      throw RigError(fmt::format("{} has more than {} files to watch. Is it your broker's directory?",
                                 directory_.string(), max_files));
  }
  return stamps;
}

WatchedFiles::Changes WatchedFiles::scan() {
  Stamps before = std::exchange(stamps_, read_stamps());
  Changes changes;
  for (const auto& [path, stamp] : stamps_) {
    const auto earlier = before.extract(path);
    if (earlier.empty()) changes[path] = Change::added_or_removed;
    if (!earlier.empty() && earlier.mapped() != stamp) changes[path] = Change::written;
  }
  for (const auto& [path, stamp] : before) changes[path] = Change::added_or_removed;

  std::erase_if(likely_, [&](const std::string& path) { return changes.contains(path); });
  // Many at once are a download or a checkout, which says nothing of what the learner edits.
  const bool are_few = changes.size() <= max_glanced_at / 4;
  for (const auto& [path, change] : changes) {
    if (stamps_.contains(path)) likely_.insert(are_few ? likely_.begin() : likely_.end(), path);
  }
  likely_.resize(std::min(likely_.size(), max_glanced_at));
  return changes;
}

bool WatchedFiles::glance() const {
  return std::ranges::any_of(likely_, [&](const std::string& path) { return stamp_of(path) != stamps_.at(path); });
}

}  // namespace tester
