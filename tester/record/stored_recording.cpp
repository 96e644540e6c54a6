#include "tester/record/stored_recording.hpp"

#include <fmt/format.h>

#include "tester/record/prepared_facts.hpp"
#include "tester/record/recorded_world.hpp"

namespace tester {
namespace {

std::vector<fs::path> entries_of_folder(const fs::path& folder) {
  return fs::is_directory(folder) ? std::vector<fs::path>(fs::directory_iterator(folder), {}) : std::vector<fs::path>();
}

void remove_recording(const fs::path& folder) {
  for (const auto& [name, fixture] : stored_fixtures(folder)) fs::remove(folder / (name + ".json"));
  for (const char* name : {capture_name, "disk", "prepared"}) fs::remove_all(folder / name);
}

}  // namespace

Fixtures stored_fixtures(const fs::path& folder) {
  Fixtures fixtures;
  for (const fs::path& file : entries_of_folder(folder)) {
    if (file.extension() != ".json" || !fs::is_regular_file(file)) continue;
    Json content = parse_json(read_file(file));
    if (content.is_object() && content["kafka"].is_string() && content["case"] == file.stem().string())
      fixtures[file.stem()] = std::move(content);
  }
  return fixtures;
}

std::string stored_kafka_version(const fs::path& folder) {
  const Fixtures fixtures = stored_fixtures(folder);
  if (fixtures.empty())
    throw RigError(fmt::format("{} has no fixture to say which Kafka was recorded: record the stage", folder.string()));
  return fixtures.begin()->second["kafka"];
}

bool is_as_good_as(const fs::path& folder, const StageCases& stage, const fs::path& fresh_folder,
                   const Derived& fresh) {
  const auto is_of_same_case = [](const auto& stored, const auto& now) { return stored.first == now.first; };
  if (!std::ranges::equal(stored_fixtures(folder), fresh.fixtures, is_of_same_case)) return false;
  try {
    return derive_fixtures(stage, folder, stored_kafka_version(folder)).fixtures == fresh.fixtures &&
           prepared_facts(folder / "prepared") == prepared_facts(fresh_folder / "prepared");
  } catch (const std::runtime_error&) {
    return false;  // it is of other cases, or damaged
  }
}

void replace_recording(const fs::path& folder, const fs::path& fresh_folder, const Derived& fresh) {
  const fs::path draft = folder / ".new-recording";
  fs::remove_all(draft);
  fs::create_directories(folder);
  try {
    fs::copy(fresh_folder, draft, fs::copy_options::recursive);
    for (const auto& [name, fixture] : fresh.fixtures) write_file(draft / (name + ".json"), fixture);
  } catch (const std::runtime_error&) {
    fs::remove_all(draft);
    throw;
  }
  remove_recording(folder);
  for (const fs::path& entry : entries_of_folder(draft)) fs::rename(entry, folder / entry.filename());
  fs::remove(draft);
}

}  // namespace tester
