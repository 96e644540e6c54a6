#include "tester/grade/output.hpp"

#include <fmt/core.h>

#include <set>

#include "tester/text.hpp"

namespace tester {
namespace {

constexpr const char* run_file = "run.json";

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
    if (earlier.is_null() || earlier.value(item.key(), Json()) == item.value()) continue;
    throw RigError(
        fmt::format("{} holds the grades of a run that differs in its {}. Give a new directory with --output.",
                    output.string(), item.key()));
  }
  replace_file(output / run_file, readable_json(run));
  fs::remove(output / "grades.csv");
}

void require_every_shard(const std::vector<fs::path>& directories) {
  std::map<std::int64_t, std::set<std::int64_t>> indexes_by_count;
  Json points;
  for (const fs::path& directory : directories) {
    const Json run = run_in(directory);
    if (run.is_null())
      throw RigError(fmt::format("{} is not the output of `brokerlab grade`: it has no run.json", directory.string()));
    if (!fs::exists(directory / "grades.csv")) {
      throw RigError(
          fmt::format("{} is unfinished. Run its shard again, and it goes on where it stopped.", directory.string()));
    }
    if (points.is_null()) points = run.at("points");
    if (points != run.at("points")) {
      throw RigError(fmt::format("{} was graded for other stages or points than {}", directory.string(),
                                 directories.front().string()));
    }
    const Shard shard = Shard::parse(run.value("shard", "1/1"));
    indexes_by_count[shard.count].insert(shard.index);
  }
  for (const auto& [count, indexes] : indexes_by_count) {
    for (std::int64_t index = 1; index <= count; ++index) {
      if (!indexes.contains(index)) throw RigError(fmt::format("the output of shard {}/{} is missing", index, count));
    }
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

Seed start_or_resume(const Grading& grading, Shard shard, std::optional<Seed> asked_seed) {
  const Json earlier = run_in(grading.output);
  const Seed seed = asked_seed.value_or(earlier.contains("seed") ? earlier["seed"].get<Seed>() : fresh_seed());
  Json run{{"format", 1},
           {"kind", "graded"},
           {"seed", seed},
           {"shard", fmt::format("{}/{}", shard.index, shard.count)},
           {"points", Json::object()}};
  for (const auto& [slug, points] : grading.points) run["points"][slug] = points;
  claim_output(grading.output, run);
  return seed;
}

void merge_shards(const std::vector<fs::path>& shards, const fs::path& output) {
  require_every_shard(shards);
  std::map<fs::path, fs::path> folders;
  for (const fs::path& shard : shards) {
    std::error_code had_none;
    for (const auto& entry : fs::directory_iterator(shard / "submissions", had_none)) {
      const auto [other, is_new] = folders.emplace(entry.path().filename(), entry.path());
      if (is_new) continue;
      throw RigError(
          fmt::format("a submission is in two shards: {} and {}", other->second.string(), entry.path().string()));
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
