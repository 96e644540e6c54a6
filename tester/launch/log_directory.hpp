// The right to use a port and a log directory, and the care that emptying that directory needs.
#pragma once

#include "tester/files.hpp"
#include "tester/launch/ports.hpp"

namespace tester {

constexpr Port usual_port = 9092;
constexpr const char* usual_log_directory = "/tmp/kraft-combined-logs";

// Held while a run uses them. Waits, and says so, while another run has either.
class Turn {
 public:
  Turn(Port port, const fs::path& log_directory);

 private:
  Descriptor port_lock_;
  Descriptor directory_lock_;
};

// Leaves the directory with nothing in it but the tester's marker. The marker lists what the last launch left, and
// only that is removed: if anything has been added or changed since, all is moved aside, with a line that says so.
// Throws RigError, and touches nothing, if a broker runs on the directory, if `project` or another project lies in it,
// or if it holds files and was never the tester's.
void empty_log_directory(const fs::path& directory, const fs::path& project = {});

// For a broker that is to start on what the directory holds. Throws RigError if that is nothing or a project, or if a
// broker runs on it.
void require_files_to_keep(const fs::path& directory);

// Lists all that the directory now holds as the tester's to remove. `was` is where it led when it was emptied: if a
// link now leads elsewhere, nothing is listed.
void mark_as_written(const fs::path& directory, const fs::path& was) noexcept;

// The log directory, emptied and lent to a build or a broker. Whatever it holds when the loan ends is their work, so
// they must have ended by then.
class LogDirectoryLoan {
 public:
  LogDirectoryLoan(fs::path directory, const fs::path& project);
  ~LogDirectoryLoan() { mark_as_written(directory_, without_links_); }
  LogDirectoryLoan(const LogDirectoryLoan&) = delete;
  LogDirectoryLoan& operator=(const LogDirectoryLoan&) = delete;

 private:
  fs::path directory_;
  fs::path without_links_;
};

}  // namespace tester
