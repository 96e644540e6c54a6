#include "tester/launch/vcpkg.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/json.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr const char* vcpkg_toolchain = "scripts/buildsystems/vcpkg.cmake";

// CMake remembers the file's path and reads it at every later build, so it stays with the project.
constexpr const char* stand_in_folder = ".brokerlab/no-vcpkg";

constexpr std::string_view stand_in_toolchain =
    R"(# brokerlab wrote this so that a project without packages builds without vcpkg.
# A build directory keeps its first toolchain file, so this one hands over to a vcpkg that is installed later.
set(installed_vcpkg "$ENV{VCPKG_ROOT}/scripts/buildsystems/vcpkg.cmake")
if(EXISTS "${installed_vcpkg}" AND NOT installed_vcpkg MATCHES "/no-vcpkg/")
  include("${installed_vcpkg}")
endif()
)";

// Empty if the manifest asks for no package.
std::string lack_in(const fs::path& manifest_file) {
  const Json manifest = parse_json(read_file(manifest_file), true);
  if (!manifest.is_object()) return "vcpkg.json is not a JSON object, so its dependencies cannot be read";
  std::vector<std::string> names;
  for (const char* key : {"dependencies", "default-features"}) {
    for (const Json& entry : manifest.value(key, Json::array()))
      names.push_back(plain_text(entry.contains("name") ? entry["name"] : entry));
  }
  if (names.empty()) return "";
  return fmt::format("vcpkg.json asks for {}, which needs vcpkg. Install it, and set VCPKG_ROOT to its directory",
                     fmt::join(names, ", "));
}

}  // namespace

Vcpkg::Vcpkg(fs::path project_directory, std::string_view script) : project(std::move(project_directory)) {
  std::error_code unreadable;
  const char* root = std::getenv("VCPKG_ROOT");
  if (root != nullptr && fs::exists(project / root / vcpkg_toolchain, unreadable)) return;
  const auto mentions = [&](std::string_view text) { return script.find(text) != std::string_view::npos; };
  if (fs::is_regular_file(project / "vcpkg.json", unreadable)) {
    if (!mentions("VCPKG_ROOT") && !mentions("cmake")) return;
    lack = lack_in(project / "vcpkg.json");
  } else if (!mentions("VCPKG_ROOT") || mentions("VCPKG_ROOT=") || mentions("VCPKG_ROOT:")) {
    return;  // one that knows where else to look may use packages that no manifest lists
  }
  if (!lack.empty()) return;
  // The scripts do not quote the variable. CMake looks for a relative toolchain file in the source directory.
  stand_in = fs::weakly_canonical(fs::absolute(project)) / stand_in_folder;
  if (shell_quote(stand_in) != stand_in) stand_in = stand_in_folder;
}

void Vcpkg::write_stand_in() const {
  const fs::path folder = project / stand_in_folder;
  if (stand_in.empty() || fs::exists(folder / vcpkg_toolchain)) return;
  write_file(folder / ".gitignore", "*\n");
  replace_file(folder / vcpkg_toolchain, stand_in_toolchain);
}

}  // namespace tester
