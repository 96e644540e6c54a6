// Finds the files of a project that have changed. It looks at modification times, which works on every system and
// file system, also where a virtual machine or a container shares the folder.
#pragma once

#include <map>
#include <vector>

#include "tester/files.hpp"

namespace tester {

class WatchedFiles {
 public:
  static constexpr std::size_t max_files = 100'000;
  static constexpr std::size_t max_glanced_at = 200;

  enum class Change { added_or_removed, written };
  using Changes = std::map<fs::path, Change>;

  // Hidden files, logs, what compilers usually write and the log directory are left out. Throws RigError past
  // max_files.
  WatchedFiles(const fs::path& directory, const fs::path& log_directory);

  std::size_t size() const { return stamps_.size(); }

  // Looks at every file, and gives those that have changed since the last scan.
  Changes scan();

  // Whether a scan would find one of the files changed in which a save is likely: those that have changed before, and
  // those of the smallest top-level folders, since vendored code makes large ones.
  bool glance() const;

 private:
  using Stamp = std::pair<fs::file_time_type, std::uintmax_t>;
  using Stamps = std::map<std::string, Stamp>;

  static Stamp stamp_of(const fs::path& file);
  Stamps read_stamps() const;

  fs::path directory_;
  fs::path log_directory_;
  Stamps stamps_;
  std::vector<std::string> likely_;
};

}  // namespace tester
