// Includes run one way: a folder may include only those that come before it in its program's table.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tester/text.hpp"
#include "tests/support/paths.hpp"

namespace tester {
namespace {

// From the bottom up. A folder counts with all the folders in it. "." stands for the files at the program's top, but
// for any that the table names.
using Layers = std::vector<std::string>;

// The path is within the program. Empty if the table has no place for it.
std::optional<std::ptrdiff_t> layer_of(const fs::path& file, const Layers& layers) {
  auto found = std::ranges::find(layers, file.begin()->string());
  if (found == layers.end() && !file.has_parent_path()) found = std::ranges::find(layers, ".");
  return found == layers.end() ? std::nullopt : std::optional(found - layers.begin());
}

std::vector<std::string> breaches_of(const Layers& layers, const fs::path& program) {
  const std::string own_include = fmt::format("#include \"{}/", program.filename().string());
  std::vector<std::string> breaches;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(program)) {
    const fs::path file = entry.path().lexically_relative(program);
    if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
    const auto layer = layer_of(file, layers);
    if (!layer) {
      breaches.push_back(file.string() + " is in no layer");
      continue;
    }
    for (const std::string& line : split(read_file(entry.path()), '\n')) {
      if (!line.starts_with(own_include)) continue;
      const std::string included = split(line.substr(own_include.size()), '"').front();
      if (layer_of(included, layers) > layer) breaches.push_back(file.string() + " includes " + included);
    }
  }
  return breaches;
}

TEST(Layers, NoFolderOfTheTesterIncludesOneAboveIt) {
  const Layers layers{".",       "client",  "admin",      "course",    "identity", "transcript", "launch",
                      "capture", "inspect", "lesson",     "judge",     "diagnose", "play",       "storm",
                      "remote",  "run",     "playground", "author",    "record",   "walk",       "explore",
                      "report",  "html",    "solution",   "workspace", "grade",    "cli",        "main.cpp"};
  EXPECT_THAT(breaches_of(layers, support::checkout() / "tester"), testing::IsEmpty());
}

TEST(Layers, NoFolderOfTheBrokerIncludesOneAboveIt) {
  const Layers layers{"common", "config", "log", "metadata", "replica", "controller", "coordinator", "fetch", "group",
                      "share",  "node",   "api", "net",      "faults",  "."};
  EXPECT_THAT(breaches_of(layers, support::checkout() / "reference_broker"), testing::IsEmpty());
}

TEST(Layers, AnIncludeThatRunsUpAndAFolderWithoutAPlaceAreFound) {
  const support::ScratchDirectory root;
  write_file(root / "app/low/inner/a.hpp", "#include \"app/high/b.hpp\"  // a remark\n#include \"app/text.hpp\"\n");
  write_file(root / "app/high/b.hpp", "#include \"app/low/inner/a.hpp\"\n#include \"other/high/c.hpp\"\n");
  write_file(root / "app/text.hpp", "#include \"app/low/inner/a.hpp\"\n");
  write_file(root / "app/main.cpp", "#include \"app/high/b.hpp\"\n");
  write_file(root / "app/new/d.cpp", "");
  EXPECT_THAT(breaches_of({".", "low", "high", "main.cpp"}, root / "app"),
              testing::UnorderedElementsAre("low/inner/a.hpp includes high/b.hpp", "text.hpp includes low/inner/a.hpp",
                                            "new/d.cpp is in no layer"));
}

}  // namespace
}  // namespace tester
