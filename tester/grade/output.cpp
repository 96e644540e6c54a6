#include "tester/grade/output.hpp"

#include <fmt/core.h>

#include <set>

#include "tester/text.hpp"

namespace tester {
namespace {

constexpr const char* run_file = "run.json";
constexpr const char* class_key = "class";  // of a shard: the names that all shards were given. It may change

// Null if there is none.
Json run_in(const fs::path& directory) {
  if (!fs::exists(directory / run_file)) return {};
  const Json run = Json::parse(read_file(directory / run_file), nullptr, false);
  return run.is_object() && run.value("format", Json()) == 1 ? run : Json();
}

// grades.csv is written last and marks a directory as finished, so an earlier one must go.
void claim_output(const fs::path& output, const Json& run) {
  const Json earlier = run_in(output);
  if (earlier.is_null() && fs::exists(output) && !(fs::is_directory(output) && fs::is_empty(output)))
    throw RigError(fmt::format("{} holds other files. Give a new directory with --output.", output.string()));
  for (const auto& item : run.items()) {
    if (earlier.is_null() || item.key() == class_key || earlier.value(item.key(), Json()) == item.value()) continue;
    throw RigError(
        fmt::format("{} holds the grades of a run that differs in its {}. Give a new directory with --output.",
                    output.string(), item.key()));
  }
  replace_file(output / run_file, readable_json(run));
  fs::remove(output / "grades.csv");
}

Shard shard_of(const Json& run) { return Shard::parse(run.value("shard", "1/1")); }

Json finished_run_in(const fs::path& directory) {
  Json run = run_in(directory);
  if (run.is_null())
    throw RigError(fmt::format("{} is not the output of `brokerlab grade`: it has no run.json", directory.string()));
  if (!fs::exists(directory / "grades.csv")) {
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
      throw RigError(fmt::format("{} was graded for other stages or points than {}", directory.string(),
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
  const Json earlier = run_in(grading.output);
  const Seed seed = asked_seed.value_or(earlier.contains("seed") ? earlier["seed"].get<Seed>() : fresh_seed());
  Json run{{"format", 1},
           {"kind", "graded"},
           {"seed", seed},
           {"shard", fmt::format("{}/{}", shard.index, shard.count)},
           {"points", Json::object()}};
  for (const auto& [slug, points] : grading.points) run["points"][slug] = points;
  if (shard.count > 1) {
    for (const Submission& each : whole_class) run[class_key].push_back(printable(each.name));
  }
  claim_output(grading.output, run);
  return seed;
}

std::vector<std::string> graded_besides(const fs::path& output, const std::vector<Submission>& submissions) {
  std::set<std::string> names;
  std::error_code none_yet;
  for (const auto& entry : fs::directory_iterator(output / "submissions", none_yet)) {
    if (fs::exists(entry.path() / grade_file)) names.insert(entry.path().filename());
  }
  for (const Submission& each : submissions) names.erase(each.name);
  return {names.begin(), names.end()};
}

void merge_shards(const std::vector<fs::path>& shards, const fs::path& output) {
  if (const Json earlier = run_in(output); earlier.contains("shard"))
    throw RigError(fmt::format("{} holds grades of its own. Give a new directory with --output.", output.string()));
  require_every_shard(shards);
  std::map<fs::path, fs::path> folders;
  for (const fs::path& shard : shards) {
    const std::set<std::string> outdated = dealt_to_others(run_in(shard));
    std::error_code had_none;
    for (const auto& entry : fs::directory_iterator(shard / "submissions", had_none)) {
      if (outdated.contains(printable(entry.path().filename().string()))) continue;
      const auto [other, is_new] = folders.emplace(entry.path().filename(), entry.path());
      if (is_new) continue;
      throw RigError(fmt::format("a submission is in two shards: {} and {}. Remove the one that should not count.",
                                 other->second.string(), entry.path().string()));
    }
  }
  claim_output(output, {{"format", 1}, {"kind", "merged"}, {"points", run_in(shards.front())["points"]}});
  fs::create_directories(output / "submissions");
  for (const auto& [name, folder] : folders) {
    fs::remove_all(output / "submissions" / name);
    fs::copy(folder, output / "submissions" / name, fs::copy_options::recursive | fs::copy_options::skip_symlinks);
  }
}

}  // namespace tester
