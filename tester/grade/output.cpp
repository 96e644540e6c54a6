#include "tester/grade/output.hpp"

#include <fmt/format.h>

#include <set>

#include "tester/grade/class_report.hpp"
#include "tester/grade/own_files.hpp"
#include "tester/grade/student_reports.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr const char* run_file = "run.json";
constexpr const char* class_key = "class";  // of a shard: the names that all shards were given. It may change

constexpr const char* unfinished_key = "unfinished";
constexpr const char* course_key = "course";
constexpr const char* shows_hidden_key = "shows_hidden";

// Null if there is none.
Json run_in(const fs::path& directory) {
  if (!fs::exists(directory / run_file)) return {};
  const Json run = parse_json(read_file(directory / run_file));
  return run.is_object() && run.value("format", Json()) == 1 ? run : Json();
}

void claim_output(const fs::path& output, const Json& run, const CourseFiles& course) {
  const Json earlier = run_in(output);
  if (earlier.is_null() && fs::exists(output) && !(fs::is_directory(output) && fs::is_empty(output)))
    throw RigError(fmt::format("{} holds other files. Give a new directory with --output.", output.string()));
  for (const char* key : {"kind", "seed", "shard"}) {
    if (earlier.is_null() || earlier.value(key, Json()) == run.value(key, Json())) continue;
    throw RigError(
        fmt::format("{} holds the grades of a run that differs in its {}. Give a new directory with --output.",
                    output.string(), key));
  }
  if (earlier.is_object() && earlier.contains(shows_hidden_key) != run.contains(shows_hidden_key)) {
    throw RigError(fmt::format(
        "reports that show hidden cases must not lie among those for students, and {} holds the other kind. "
        "Give a new directory with --output.",
        output.string()));
  }
  withdraw_class_reports(output, course);
  if (earlier != run) replace_file(output / run_file, readable_json(run));
}

// What shards must agree on: for each stage its points, and any credit by case and cases of the teacher's.
Json points_of_run(const Points& points) {
  Json all = Json::object();
  for (const StagePoints& stage : points) {
    const std::string more = stage.credits_checksum() + stage.own_files;
    all[stage.slug] = more.empty() ? Json(stage.points) : Json::array({stage.points, more});
  }
  return all;
}

Shard shard_of(const Json& run) { return Shard::parse(run.value("shard", "1/1")); }

Json finished_run_in(const fs::path& directory) {
  Json run = run_in(directory);
  if (run.is_null())
    throw RigError(fmt::format("{} is not the output of `brokerlab grade`: it has no run.json", directory.string()));
  if (!fs::exists(directory / "grades.csv") || run.contains(unfinished_key)) {
    throw RigError(
        fmt::format("{} is unfinished. Run its shard again, and it goes on where it stopped.", directory.string()));
  }
  return run;
}

// The shards of one count make up one class. Several classes may be merged.
struct SplitClass {
  std::set<std::int64_t> indexes;
  Json names;  // null if no shard has said
  fs::path named_by;
};

void require_every_shard(const std::vector<fs::path>& directories) {
  std::map<std::int64_t, SplitClass> classes;
  const Json points = finished_run_in(directories.front()).at("points");
  for (const fs::path& directory : directories) {
    const Json run = finished_run_in(directory);
    if (points != run.at("points")) {
      throw RigError(fmt::format("{} was graded for other stages, cases or points than {}", directory.string(),
                                 directories.front().string()));
    }
    SplitClass& split = classes[shard_of(run).count];
    split.indexes.insert(shard_of(run).index);
    if (!run.contains(class_key)) continue;
    if (!split.names.is_null() && split.names != run[class_key]) {
      throw RigError(
          fmt::format("{} and {} were given different lists of submissions. Run every shard again with the "
                      "whole list; what is graded already is kept.",
                      split.named_by.string(), directory.string()));
    }
    split.names = run[class_key];
    split.named_by = directory;
  }
  for (const auto& [count, split] : classes) {
    for (std::int64_t index = 1; index <= count; ++index) {
      if (split.indexes.contains(index)) continue;
      throw RigError(fmt::format("the output of shard {}/{} is missing{}", index, count,
                                 classes.size() > 1 ? ", and not all shards are of the same count" : ""));
    }
  }
}

// A late submission moves others to another shard, and this one still has their earlier grades.
std::set<std::string> dealt_to_others(const Json& run) {
  std::set<std::string> names;
  std::size_t position = 0;
  for (const Json& name : run.value(class_key, Json::array())) {
    if (!shard_of(run).is_dealt(position++)) names.insert(plain_text(name));
  }
  return names;
}

// With the teacher's own files in it. Links are left out, and the grade comes last.
void copy_graded_folder(const fs::path& from, const fs::path& to) {
  std::error_code not_there_yet;
  if (fs::equivalent(from, to, not_there_yet)) return;
  if (!fs::exists(to / grade_file)) make_way_for_folder(to);
  OwnFiles files(to);
  files.recognise(grade_file, read_file(from / grade_file));
  files.remove(grade_file);
  for (const char* name : tester_reports) {
    if (!fs::exists(from / name)) files.remove(name);
  }
  if (!fs::exists(from / "results.json")) files.remove("results.json");
  for (const auto& entry : fs::recursive_directory_iterator(from)) {
    const fs::path inside = entry.path().lexically_relative(from);
    if (entry.is_symlink() || inside == grade_file || inside == OwnFiles::record_file) continue;
    if (entry.is_directory()) make_way_for_folder(to / inside);
    if (entry.is_regular_file()) files.write(inside, read_file(entry.path()));
  }
  files.write(grade_file, read_file(from / grade_file));
}

// `input` is something that the run only reads. It may be a link, or be reached through one.
void require_apart(const fs::path& input, const fs::path& output) {
  const fs::path written = fs::weakly_canonical(output / "submissions");
  if (lies_within(fs::weakly_canonical(input), written) ||
      lies_within(fs::weakly_canonical(input.parent_path()), written)) {
    throw RigError(fmt::format("{} lies in {}, where the reports go. Give another directory with --output.",
                               input.string(), (output / "submissions").string()));
  }
}

}  // namespace

Shard Shard::parse(const std::string& text) {
  const std::vector<std::string> parts = split(text, '/');
  const Shard shard{parse_integer(parts.front()).value_or(0), parse_integer(parts.back()).value_or(0)};
  if (parts.size() != 2 || shard.index < 1 || shard.index > shard.count)
    throw RigError(fmt::format("--shard takes I/N with I from 1 to N, such as 2/4, not {}", text));
  return shard;
}

Seed start_or_resume(const Grading& grading, Shard shard, const std::vector<Submission>& whole_class,
                     std::optional<Seed> asked_seed) {
  for (const Submission& each : whole_class) {
    for (const fs::path& part : each.parts) require_apart(part, grading.output);
  }
  const Json earlier = run_in(grading.output);
  const Seed seed = asked_seed.value_or(earlier.contains("seed") ? earlier["seed"].get<Seed>() : fresh_seed());
  Json run{{"format", 1},
           {"kind", "graded"},
           {"seed", seed},
           {"shard", fmt::format("{}/{}", shard.index, shard.count)},
           {"points", points_of_run(grading.points)}};
  if (grading.own_course) run[course_key] = printable(grading.course.files().checkout().string());
  if (grading.shows_hidden) run[shows_hidden_key] = true;
  if (shard.count > 1) {
    for (const Submission& each : whole_class) run[class_key].push_back(printable(each.name));
  }
  claim_output(grading.output, run, grading.course.files());
  if (earlier.is_object() && earlier.value("points", Json()) != run["points"])
    fmt::print(
        "The points or the course have changed. Stored verdicts are kept, and only stages without one are run.\n");
  return seed;
}

void require_no_course_before(const fs::path& output) {
  if (const Json earlier = run_in(output); earlier.contains(course_key)) {
    throw RigError(fmt::format("{} was graded with --course {}. Give that again, or a new directory with --output.",
                               output.string(), shell_quote(plain_text(earlier[course_key]))));
  }
}

void mark_as_unfinished(const fs::path& output) {
  Json run = run_in(output);
  run[unfinished_key] = true;
  replace_file(output / run_file, readable_json(run));
}

std::vector<std::string> names_in_all_shards(const fs::path& output) {
  const Json run = run_in(output);
  return run.is_null() ? std::vector<std::string>() : run.value(class_key, std::vector<std::string>());
}

std::vector<std::string> graded_besides(const fs::path& output, const std::vector<Submission>& submissions) {
  std::set<std::string> names;
  for (const fs::path& folder : graded_folders(output)) names.insert(folder.filename());
  for (const Submission& each : submissions) names.erase(each.name);
  return {names.begin(), names.end()};
}

std::vector<Submission> merge_shards(const std::vector<fs::path>& shards, const fs::path& output,
                                     const CourseFiles& course) {
  if (const Json earlier = run_in(output); earlier.contains("shard"))
    throw RigError(fmt::format("{} holds grades of its own. Give a new directory with --output.", output.string()));
  require_every_shard(shards);
  std::map<fs::path, fs::path> folders;
  for (const fs::path& shard : shards) {
    require_apart(shard / "submissions", output);
    if (lies_within(output, fs::weakly_canonical(shard / "submissions")))
      throw RigError(fmt::format("{} lies among the reports of {}. Give another directory with --output.",
                                 output.string(), shard.string()));
    const std::set<std::string> outdated = dealt_to_others(run_in(shard));
    for (const fs::path& folder : graded_folders(shard)) {
      if (outdated.contains(printable(folder.filename().string()))) continue;
      require_apart(folder, output);
      const auto [other, is_new] = folders.emplace(folder.filename(), folder);
      if (is_new) continue;
      throw RigError(fmt::format("a submission is in two shards: {} and {}. Remove the one that should not count.",
                                 other->second.string(), folder.string()));
    }
  }
  Json run{{"format", 1}, {"kind", "merged"}, {"points", run_in(shards.front())["points"]}};
  const auto shows_hidden = [](const fs::path& shard) { return run_in(shard).contains(shows_hidden_key); };
  if (std::ranges::any_of(shards, shows_hidden)) run[shows_hidden_key] = true;
  if (run.contains(shows_hidden_key) && !std::ranges::all_of(shards, shows_hidden))
    throw RigError("only some of these shards were graded with --show-hidden, so some students would see hidden cases");
  claim_output(output, run, course);
  std::vector<Submission> merged;
  for (const auto& [name, folder] : folders) {
    copy_graded_folder(folder, output / "submissions" / name);
    merged.push_back({.name = name});
  }
  return merged;
}

}  // namespace tester
