#include "tester/move_aside.hpp"

#include <fmt/format.h>

#include "tester/errors.hpp"
#include "tester/text.hpp"

namespace tester {

fs::path free_name_beside(const fs::path& path) {
  fs::path name = path.string() + ".saved";
  for (int number = 2; fs::exists(fs::symlink_status(name)); ++number) {
    name = fmt::format("{}.saved-{}", path.string(), number);
  }
  return name;
}

void move_aside(const fs::path& path, std::string_view because) {
  const fs::path aside = free_name_beside(path);
  std::error_code error;
  fs::rename(path, aside, error);
  if (error) throw RigError(fmt::format("cannot move {} aside: {}", path.string(), error.message()));
  fmt::print(stderr, "Moved {} to {}, because {}.\n", printable(path.string()), printable(aside.string()), because);
}

}  // namespace tester
