#include "tester/launch/log_directory.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "tester/errors.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/move_aside.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr const char* marker_name = ".brokerlab-scratch";

Descriptor take_lock(const fs::path& path, int flags, const std::string& what) {
  Descriptor lock(::open(path.c_str(), flags | O_RDONLY | O_CLOEXEC, 0644));
  // In /tmp, O_CREAT is refused for a file that is another user's.
  if (!lock.is_open()) lock = Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!lock.is_open()) throw RigError(fmt::format("cannot open {}: {}", path.string(), std::strerror(errno)));
  for (bool said = false; ::flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; said = true) {
    if (!said) fmt::print(stderr, "Waiting for another run of brokerlab to finish with {}.\n", printable(what));
    interruptible_sleep(std::chrono::milliseconds(50));
  }
  return lock;
}

void make_log_directory(const fs::path& directory) {
  std::error_code error;
  fs::create_directories(directory, error);
  if (error) throw RigError(fmt::format("cannot use {} as the log directory: {}", directory.string(), error.message()));
}

// Beside the directory of a broker that clears it, marker and all, and so will when it is run by hand too.
fs::path outer_marker(const fs::path& directory) {
  return directory.parent_path() / ("." + directory.filename().string() + marker_name);
}

bool is_project(const fs::path& directory) {
  return fs::exists(directory / ".git") || fs::exists(directory / "your_program.sh") ||
         fs::exists(directory / ".codecrafters");
}

// Each standard library's file clock has an epoch of its own, and another build may read the marker.
std::chrono::nanoseconds since_1970(fs::file_time_type time) {
  return std::chrono::file_clock::to_sys(time).time_since_epoch();
}

// A line for each file, link and folder, which is another once that has been written to or replaced. Given the start of
// a launch, it leaves out what no broker wrote then: a project, and an older file that somebody has moved in.
std::set<std::string> inventory_of(const fs::path& directory, std::optional<fs::file_time_type> launch = {}) {
  std::set<std::string> lines;
  for (const auto& entry : fs::recursive_directory_iterator(directory)) {
    const std::string name = entry.path().string().substr(directory.string().size() + 1);
    if (name == marker_name) continue;
    const bool is_file = !entry.is_symlink() && entry.is_regular_file();
    const fs::file_time_type written = is_file ? entry.last_write_time() : fs::file_time_type();
    if (launch && (is_file ? written < *launch : !entry.is_symlink() && is_project(entry))) continue;
    lines.insert(fmt::format("{} {} {}", is_file ? entry.file_size() : 0, is_file ? since_1970(written).count() : 0,
                             replaced(name, "\n", "\\n")));
  }
  return lines;
}

bool has_marker(const fs::path& directory) { return is_plain_file(directory / marker_name); }

void write_marker(const fs::path& directory, const std::set<std::string>& inventory) {
  std::string text = "Before the next test, brokerlab removes the files listed here. Others it moves aside.\n";
  for (const std::string& line : inventory) text += line + '\n';
  fs::remove_all(directory / marker_name);  // a link of that name would be followed
  write_file(directory / marker_name, text);
}

bool holds_only_what_is_listed(const fs::path& directory) {
  std::vector<std::string> listed = split(has_marker(directory) ? read_file(directory / marker_name) : "", '\n');
  std::ranges::sort(listed);
  return std::ranges::includes(listed, inventory_of(directory));
}

// Kafka and the reference broker hold an fcntl lock on .lock while they run. A learner's may have used flock.
bool has_running_broker(const fs::path& directory) {
  const Descriptor file(::open((directory / ".lock").c_str(), O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC));
  struct flock lock {};
  lock.l_type = F_WRLCK;
  return file.is_open() && ((::fcntl(file.get(), F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK) ||
                            (::flock(file.get(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK));
}

// The usual directory is the tester's by the launch contract, though not a place to which a link of that name leads.
bool is_the_testers(const fs::path& directory) {
  const fs::path usual = usual_log_directory;
  return has_marker(directory) || fs::exists(outer_marker(directory)) ||
         directory == fs::weakly_canonical(usual.parent_path()) / usual.filename();
}

std::vector<fs::path> entries_but_the_marker(const fs::path& directory) {
  std::vector<fs::path> entries(fs::directory_iterator(directory), {});
  std::erase(entries, directory / marker_name);
  return entries;
}

// The tester's own files go along, so that a broker can start on what is saved. The directory itself stays: a Turn has
// locked it.
void move_contents_aside(const fs::path& directory) {
  const fs::path aside = free_name_beside(directory);
  fs::create_directory(aside, directory);
  try {
    for (const fs::path& entry : entries_but_the_marker(directory)) fs::rename(entry, aside / entry.filename());
  } catch (const fs::filesystem_error&) {
    for (const fs::path& entry : entries_but_the_marker(aside)) fs::rename(entry, directory / entry.filename());
    fs::remove(aside);
    throw;
  }
  fmt::print(stderr, "Moved what was in {} to {}, because some of it was not written by a test.\n",
             printable(directory.string()), printable(aside.string()));
}

}  // namespace

Turn::Turn(Port port, const fs::path& log_directory)
    : port_lock_(take_lock(fmt::format("/tmp/brokerlab-port-{}.lock", port), O_CREAT | O_NOFOLLOW,
                           fmt::format("port {}", port))) {
  make_log_directory(log_directory);
  directory_lock_ = take_lock(log_directory, O_DIRECTORY, log_directory);
}

void empty_log_directory(const fs::path& directory, const fs::path& project) try {
  make_log_directory(directory);
  const fs::path place = fs::canonical(directory);
  const auto refuse = [&](std::string_view reason) {
    throw RigError(fmt::format("{} {}, or give another directory with --log-dir.", place.string(), reason));
  };
  constexpr std::string_view holds_project =
      "holds a project, but each test empties its log directory. Move the project";
  if (has_running_broker(place)) refuse("is in use by a broker, which holds its .lock. Stop that broker");
  if (is_project(place)) refuse(holds_project);
  if (!is_the_testers(place) && !fs::is_empty(place)) {
    refuse(
        fmt::format("holds files that brokerlab did not put there, and they may be somebody's Kafka data. "
                    "Move it aside (mv {} {})",
                    shell_quote(place.string()), shell_quote(free_name_beside(place).string())));
  }
  if (holds_only_what_is_listed(place)) {
    for (const fs::path& entry : entries_but_the_marker(place)) fs::remove_all(entry);
  } else if (!project.empty() && lies_within(fs::canonical(project), place)) {
    refuse(holds_project);
  } else {
    move_contents_aside(place);
  }
  write_marker(place, {});
} catch (const fs::filesystem_error& error) {
  throw RigError(fmt::format("cannot empty the log directory {}: {}: {}. Give another with --log-dir.",
                             directory.string(), error.path1().string(), error.code().message()));
}

void require_files_to_keep(const fs::path& directory) {
  const auto refuse = [&](std::string_view reason) {
    throw RigError(fmt::format("{} {}.", directory.string(), reason));
  };
  if (!fs::exists(directory) || entries_but_the_marker(directory).empty())
    refuse("holds no files to start on. Leave out --keep");
  if (has_running_broker(directory)) refuse("is in use by a broker, which holds its .lock. Stop that broker");
  if (is_project(directory)) refuse("holds a project, not a broker's files. Give another directory with --log-dir");
}

void mark_as_written(const fs::path& directory, const fs::path& was) noexcept try {
  // The launched broker has ended, so one that holds the lock was started by somebody else.
  if (fs::weakly_canonical(directory) != was || has_running_broker(was)) return;
  const bool was_cleared = !has_marker(was);
  const auto launch = was_cleared ? fs::file_time_type::min() : fs::last_write_time(was / marker_name);
  write_marker(was, fs::exists(was) ? inventory_of(was, launch) : std::set<std::string>());
  if (was_cleared && !fs::exists(fs::symlink_status(outer_marker(was)))) write_file(outer_marker(was), "");
} catch (const std::exception&) {
  return;  // what is not listed is kept, which is the safe side
}

LogDirectoryLoan::LogDirectoryLoan(fs::path directory, const fs::path& project) : directory_(std::move(directory)) {
  empty_log_directory(directory_, project);
  without_links_ = fs::canonical(directory_);
}

}  // namespace tester
