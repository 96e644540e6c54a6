#include "tester/record/remove_recording.hpp"

#include "tester/json.hpp"
#include "tester/record/recorded_world.hpp"

namespace tester {
namespace {

bool is_fixture_file(const fs::path& file) {
  if (file.extension() != ".json" || !fs::is_regular_file(file)) return false;
  const Json content = Json::parse(read_file(file), nullptr, false);
  return content.contains("kafka") && content.contains("case") && content["case"] == file.stem().string();
}

}  // namespace

void remove_recording(const fs::path& folder) {
  fs::create_directories(folder);
  for (const fs::path& entry : std::vector<fs::path>(fs::directory_iterator(folder), {})) {
    const fs::path name = entry.filename();
    if (name == capture_name || name == "disk" || name == "prepared" || is_fixture_file(entry)) fs::remove_all(entry);
  }
}

}  // namespace tester
