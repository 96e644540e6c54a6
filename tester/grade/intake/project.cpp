#include "tester/grade/intake/project.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "tester/grade/intake/archive.hpp"
#include "tester/grade/intake/mending.hpp"
#include "tester/grade/intake/repository.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// A platform's zip of the class holds a student's zip, which may hold a tar file.
constexpr int max_archive_depth = 3;

bool is_project(const fs::path& folder) {
  std::error_code unreadable;
  return fs::exists(fs::symlink_status(folder / "your_program.sh", unreadable)) ||
         fs::exists(folder / ".codecrafters/run.sh", unreadable);
}

// A folder in the copy, with the path by which its author would know it.
struct Place {
  fs::path copy;
  fs::path shown;
  Json source;
  int archive_depth = 0;
};

class ProjectSearch {
 public:
  ProjectSearch(fs::path scratch, fs::path output, const Allowance& allowance)
      : scratch_(std::move(scratch)), output_(std::move(output)), allowance_(allowance) {}

  void look_at_part(const fs::path& part) {
    if (is_packed_repository(part) || !fs::is_directory(part)) return look_at_file(part, {.shown = part.filename()});
    const Place place{new_folder(), part.filename()};
    copy_folder(part, place.copy, output_, allowance_);
    const std::size_t before = projects_.size();
    look_in(place);
    if (fs::exists(part / ".git") && fs::is_empty(place.copy)) repository_ = place.shown / ".git";
    for (Place& project : std::span(projects_).subspan(before)) {
      if (project.archive_depth == 0) project.source = source_around(part, project.copy.lexically_relative(place.copy));
    }
  }

  void look_in_archive(const fs::path& archive, Place place) {
    if (++place.archive_depth > max_archive_depth)
      throw Unclear(fmt::format("{} lies in more than {} archives.", place.shown.string(), max_archive_depth - 1));
    place.copy = new_folder();
    unpack(archive, place.copy, allowance_);
    look_in(place);
  }

  const std::vector<Place>& projects() const { return projects_; }
  const fs::path& repository() const { return repository_; }
  bool has_opened_anything() const { return folders_ > 0; }
  fs::path first_folder() const { return scratch_ / "1"; }

 private:
  fs::path new_folder() { return scratch_ / std::to_string(++folders_); }

  // Of the nearest clone that holds the project.
  Json source_around(const fs::path& part, fs::path inside) const {
    while (!inside.empty() && !fs::exists(part / inside / ".git")) inside = inside.parent_path();
    return source_of_clone(part / inside, allowance_);
  }

  void look_at_file(const fs::path& file, Place place) {
    if (is_packed_repository(file)) {
      const TemporaryDirectory exported;
      place.source = export_repository(file, exported / "files.tar", allowance_);
      look_in_archive(exported / "files.tar", place);
    } else if (archive_stem(file) && fs::is_regular_file(file)) {
      look_in_archive(file, place);
    }
  }

  // What lies inside a project is its own affair. No link is followed.
  void look_in(const Place& place) {
    if (is_project(place.copy)) return projects_.push_back(place);
    if (is_packed_repository(place.copy)) repository_ = place.shown;
    const std::set<fs::path> entries(fs::directory_iterator(place.copy), {});
    for (const fs::path& entry : entries) {
      const Place below{entry, place.shown / entry.filename(), place.source, place.archive_depth};
      if (fs::is_directory(fs::symlink_status(entry))) look_in(below);
      if (is_plain_file(entry)) look_at_file(entry, below);
    }
  }

  fs::path scratch_;
  fs::path output_;
  Allowance allowance_;
  std::vector<Place> projects_;
  fs::path repository_;  // one that was not opened, since a student's could borrow objects from anywhere
  int folders_ = 0;
};

// Usually an export of the reference, or the archive that the project came in. But it may be the real work, put into a
// fresh starter. Empty if there is none.
fs::path other_project_in(const fs::path& project) {
  std::set<fs::path> found;
  for (fs::recursive_directory_iterator entry(project), end; entry != end; ++entry) {
    const fs::path inside = entry->path().lexically_relative(project);
    if (entry.depth() == 0 && archive_stem(inside)) found.insert(inside);
    if (entry.depth() > 0 && inside.filename() == "your_program.sh") found.insert(inside.parent_path());
  }
  return found.empty() ? fs::path() : *found.begin();
}

Project mended(const Place& place, const CourseFiles& course) {
  Project project{.directory = place.copy, .source = place.source};
  if (place.shown.has_parent_path())
    project.story = fmt::format("The project was found in {}.\n", place.shown.string());
  project.story += mend_files(place.copy);
  project.doubt = restore_launch_scripts(place.copy, course);
  if (place.archive_depth > 0 && !place.source.is_null() && fs::exists(place.copy / ".gitmodules"))
    project.doubt = "Its submodules were not fetched.";
  if (const fs::path other = other_project_in(place.copy); project.doubt.empty() && !other.empty())
    project.doubt = fmt::format("The outer project was graded, and not {} in it.", other.string());
  project.checksum = checksum_of_folder(place.copy);
  return project;
}

[[noreturn]] void refuse_several(const Submission& submission, const std::vector<Place>& projects) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> names;
  for (const Place& each : std::span(projects).first(std::min(projects.size(), most_named)))
    names.push_back(each.shown);
  const char* advice = submission.is_of_class
                           ? "Put the one that counts into a folder with this row's name, and name that beside --class."
                           : "Keep only the one that counts; if this is a whole class, name it with --class.";
  throw Unclear(fmt::format("It holds {} projects that differ: {}{}. {}", projects.size(), fmt::join(names, ", "),
                            projects.size() > most_named ? ", …" : "", advice));
}

}  // namespace

Project take_in(const Submission& submission, const fs::path& scratch, const fs::path& output, Allowance allowance,
                const CourseFiles& course) {
  ProjectSearch search(scratch, output, allowance);
  if (!submission.url.empty()) {
    const FetchedRepositories fetched(output);
    search.look_in_archive(fetched.files_of(submission.name),
                           {.shown = submission.name, .source = fetched.source_of(submission.name)});
  }
  for (const fs::path& part : submission.parts) search.look_at_part(part);
  if (!search.has_opened_anything())
    throw Unclear(fmt::format("{} is neither a folder nor an archive.", submission.parts[0].filename().string()));
  if (search.projects().empty() && !search.repository().empty())
    throw Unclear(fmt::format("It holds no project, but the git repository {}. Clone that, or name it itself.",
                              search.repository().string()));
  if (search.projects().empty()) return {search.first_folder(), checksum_of_folder(search.first_folder())};

  // A folder beside the archive that it was unpacked from leaves no doubt.
  Project project = mended(search.projects()[0], course);
  for (const Place& other : std::span(search.projects()).subspan(1)) {
    if (mended(other, course).checksum != project.checksum) refuse_several(submission, search.projects());
  }
  return project;
}

}  // namespace tester
