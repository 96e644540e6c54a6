#include "tester/grade/roster/stored_roster.hpp"

#include <fmt/format.h>

#include "tester/grade/own_files.hpp"

namespace tester {
namespace {

constexpr const char* roster_file = "roster.json";

bool is_same_roster(const Roster& one, const Roster& other) {
  return one.source.text == other.source.text && one.source.grade_heading == other.source.grade_heading;
}

}  // namespace

std::optional<Roster> stored_roster(const fs::path& output) {
  const fs::path path = output / roster_file;
  if (!fs::exists(path)) return std::nullopt;
  const Json stored = parse_json(read_file(path));
  const auto has_text = [&](const char* key) { return stored.value(key, Json()).is_string(); };
  if (!stored.is_object() || stored.value("format", Json()) != 1 || !has_text("file") || !has_text("text") ||
      !has_text("column"))
    throw RigError(fmt::format("{} is not a roster that this brokerlab stored. Give --roster again.", path.string()));
  return parse_roster({plain_text(stored["file"]), plain_text(stored["text"]), plain_text(stored["column"])});
}

void store_roster(const fs::path& output, const Roster& roster) {
  const auto& [file, text, column] = roster.source;
  OwnFiles(output).write(roster_file,
                         readable_json({{"format", 1}, {"file", file}, {"column", column}, {"text", text}}));
}

std::optional<Roster> roster_for_merge(const std::vector<fs::path>& shards, const fs::path& output) {
  std::optional<Roster> chosen = stored_roster(output);
  fs::path holder = output;
  for (const fs::path& shard : shards) {
    std::optional<Roster> roster = stored_roster(shard);
    if (!roster || (chosen && is_same_roster(*chosen, *roster))) continue;
    if (!chosen) {
      chosen = std::move(roster);
      holder = shard;
    } else if (holder == output) {
      fmt::print(stderr, "warning: {} keeps its own roster, though {} has another. To change it, give --roster.\n",
                 output.string(), shard.string());
      break;
    } else {
      throw RigError(fmt::format("{} and {} were given different rosters. Give the right one with --roster.",
                                 holder.string(), shard.string()));
    }
  }
  return chosen;
}

}  // namespace tester
