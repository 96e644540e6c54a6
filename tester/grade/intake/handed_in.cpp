#include "tester/grade/intake/handed_in.hpp"

#include <fmt/format.h>
#include <regex.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <set>

#include "tester/grade/intake/archive.hpp"
#include "tester/grade/intake/repository.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t max_class_files = 2'000'000;
constexpr std::int64_t max_class_mb = 20'000;

// The first group of the pattern, if it matches. POSIX's expressions take far less time to compile than <regex>.
std::optional<std::string> first_group(const char* pattern, const std::string& text) {
  regex_t compiled;
  std::array<regmatch_t, 2> groups{};
  ::regcomp(&compiled, pattern, REG_EXTENDED);
  const bool matches = ::regexec(&compiled, text.c_str(), groups.size(), groups.data(), 0) == 0;
  ::regfree(&compiled);
  return matches ? std::optional(text.substr(0, groups[1].rm_eo)) : std::nullopt;
}

// Canvas's "lovelaceada_1001_55501_broker.zip". A teacher's own "lab_2026_20231_ada.zip" looks just the same, but then
// other students' archives have that start too.
std::optional<std::string> canvas_prefix(const fs::path& file) {
  const auto prefix =
      first_group(R"(^([^_]*(_LATE|_late)?_[0-9]{2,})_([0-9]{4,}_.|text\.html|link\.html))", file.filename());
  if (!prefix) return std::nullopt;
  const auto is_archive_with_it = [&](const fs::path& other) {
    return other.filename().string().starts_with(*prefix + "_") && archive_stem(other);
  };
  return std::count_if(fs::directory_iterator(file.parent_path()), {}, is_archive_with_it) > 1 ? std::nullopt : prefix;
}

// A platform puts what it knows of the student before the name of each uploaded file.
std::string name_of_submission(const fs::path& path) {
  const std::string name = path.filename();
  if (fs::is_directory(path))
    return is_packed_repository(path) && path.extension() == ".git" ? path.stem().string() : name;
  constexpr const char* moodle = "^(.+_[0-9]+_assignsubmission_)";
  constexpr const char* blackboard = "^(.+_attempt_[0-9]{4}(-[0-9]{2}){5})[_.]";
  constexpr const char* brightspace = "^([0-9]+-[0-9]+ - .+ - [^-]+[0-9]{4},? [0-9]{3,4}( [AP]M)?) - ";
  if (const auto prefix = first_group(moodle, name)) return *prefix + "file";
  for (const auto& prefix : {first_group(blackboard, name), first_group(brightspace, name), canvas_prefix(path)}) {
    if (prefix) return *prefix;
  }
  return archive_stem(path).value_or(path.stem());
}

// What platforms and file managers add to a download of the whole class.
bool is_platforms_own(const fs::path& path) {
  const std::string name = path.filename();
  if (is_left_behind(name) || name == "index.html" || name == "submission_metadata.yml") return true;
  // Moodle has a folder for the text that a student typed, beside the one for the files.
  const std::string files = replaced(name, "_assignsubmission_onlinetext", "_assignsubmission_file");
  return files != name && fs::exists(path.parent_path() / files);
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (!entry.path().filename().string().starts_with('.') && !is_platforms_own(entry)) entries.push_back(entry);
  }
  std::ranges::sort(entries);
  return entries;
}

bool may_hold_project(const fs::path& path) {
  if (!fs::is_directory(fs::symlink_status(path))) return archive_stem(path) || path.filename() == "your_program.sh";
  return std::ranges::any_of(entries_of(path), may_hold_project);
}

// Compressing a folder puts that folder into the archive.
bool only_wraps_the_class(const std::vector<fs::path>& entries) {
  if (entries.size() != 1 || !fs::is_directory(fs::symlink_status(entries[0])) ||
      fs::exists(entries[0] / "your_program.sh"))
    return false;
  return std::ranges::count_if(entries_of(entries[0]), may_hold_project) > 1;
}

fs::path without_last_slash(const fs::path& path) { return (fs::absolute(path) / "").lexically_normal().parent_path(); }

}  // namespace

void HandedIn::add(const std::string& argument) {
  std::error_code too_long;
  if (fs::exists(argument, too_long)) {
    const fs::path path = without_last_slash(argument);
    if (!path.has_filename()) throw RigError("/ is not a submission");
    if (!is_platforms_own(path)) add_path(path, path.parent_path(), false);
    return;
  }
  const std::string line = replaced(argument, "\r", "");  // of a list that was saved on Windows
  const std::size_t equals = line.find('=');
  if (equals < line.find_first_of("/:") && is_url(line.substr(equals + 1))) {
    add_url(line.substr(0, equals), line.substr(equals + 1));
  } else if (is_url(line)) {
    std::string place = line.substr(0, line.find('#'));
    place.erase(place.find_last_not_of('/') + 1);
    const fs::path last = place.substr(place.find_last_of("/:") + 1);
    add_url(last.extension() == ".git" ? last.stem() : last, line);
  } else if (!line.empty()) {
    throw RigError(fmt::format("{} is not a directory, a file or a repository's URL", argument));
  }
}

void HandedIn::add_class(const fs::path& whole) {
  if (!fs::exists(whole)) throw RigError(fmt::format("--class: there is no {}", whole.string()));
  fs::path shown = without_last_slash(whole);
  fs::path folder = shown;
  const bool is_packed = !fs::is_directory(whole);
  if (is_packed) {
    folder = unpacked_classes_.emplace_back().path();
    Allowance allowance(max_class_files, max_class_mb, std::chrono::hours(1));
    try {
      unpack(whole, folder, allowance);
    } catch (const TooLarge& error) {
      throw RigError(
          fmt::format("{} is too large. {} Unpack it yourself, and name the folder", whole.string(), error.what()));
    }
  }
  if (const auto entries = entries_of(folder); only_wraps_the_class(entries)) {
    folder = entries[0];
    shown /= folder.filename();
  }
  if (fs::exists(folder / "your_program.sh"))
    throw RigError(fmt::format("{} is one project and not a class. Name it without --class", whole.string()));
  for (const fs::path& entry : entries_of(folder)) {
    if (is_packed && fs::is_symlink(entry))
      throw RigError(
          fmt::format("{} is a link, which could lead to any of your files", (shown / entry.filename()).string()));
    add_path(entry, shown, true);
  }
}

bool HandedIn::is_no_submission(const fs::path& path) const {
  std::error_code missing;
  return std::ranges::any_of(not_submissions_,
                             [&](const fs::path& other) { return fs::equivalent(path, other, missing); });
}

void HandedIn::displace_from_class(const std::string& name, const std::string& origin) {
  const auto namesake = by_name_.find(name);
  if (namesake == by_name_.end() || !namesake->second.is_of_class) return;
  fmt::print("{}\n", on_one_line(fmt::format("{} is graded in place of {}.", origin, namesake->second.origin)));
  by_name_.erase(namesake);
}

void HandedIn::add_path(const fs::path& path, const fs::path& shown_folder, bool is_of_class) {
  if (is_no_submission(path)) return;
  const std::string name = name_of_submission(path);
  const std::string origin = shown_folder / path.filename();
  if (name == "." || name == "..") throw RigError(fmt::format("{} needs a name", origin));
  if (!is_of_class) displace_from_class(name, origin);
  Submission& submission =
      by_name_.try_emplace(name, Submission{.name = name, .origin = origin, .is_of_class = is_of_class}).first->second;
  if (!submission.url.empty() || (!submission.parts.empty() && submission.parts[0].parent_path() != path.parent_path()))
    throw RigError(fmt::format("two submissions are named {}: {} and {}", name, submission.origin, origin));
  if (std::ranges::count(submission.parts, path) == 0) submission.parts.push_back(path);
}

void HandedIn::add_url(const std::string& name, const std::string& url) {
  if (name.empty() || name == "." || name == "..")
    throw RigError(fmt::format("{} needs a name. Give it one, as NAME=URL", public_url(url)));
  displace_from_class(name, public_url(url));
  const Submission& submission = by_name_.try_emplace(name, Submission{name, public_url(url), {}, url}).first->second;
  if (submission.url == url) return;
  throw RigError(fmt::format("two submissions are named {}: {} and {}. Give each a name, as NAME=URL", name,
                             submission.origin, public_url(url)));
}

std::vector<Submission> HandedIn::submissions() const {
  std::vector<Submission> all;
  for (const auto& [name, submission] : by_name_) all.push_back(submission);
  return all;
}

std::vector<fs::path> HandedIn::archives_left_out() const {
  std::set<fs::path> named;
  std::set<fs::path> folders;
  for (const auto& [name, submission] : by_name_) {
    for (const fs::path& part : submission.parts) {
      named.insert(part);
      folders.insert(part.parent_path());
    }
  }
  std::vector<fs::path> left_out;
  for (const fs::path& folder : folders) {
    if (::access(folder.c_str(), R_OK) != 0) continue;
    std::vector<fs::path> entries = entries_of(folder);
    std::erase_if(entries, [&](const fs::path& entry) { return is_no_submission(entry); });
    std::error_code unreadable;
    const auto fits_pattern = [&](const fs::path& entry) {
      return named.contains(entry) == fs::is_directory(entry, unreadable);
    };
    if (!std::ranges::all_of(entries, fits_pattern)) continue;
    std::ranges::copy_if(entries, std::back_inserter(left_out), [&](const fs::path& entry) {
      if (named.contains(entry) || !(archive_stem(entry) || is_packed_repository(entry))) return false;
      const fs::path unpacked = folder / name_of_submission(entry);
      return !named.contains(unpacked) || fs::last_write_time(unpacked) < fs::last_write_time(entry);
    });
  }
  return left_out;
}

}  // namespace tester
