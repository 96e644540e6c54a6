#include "tester/walk/theme.hpp"

namespace tester::walk {

#define ENTRY(name) Theme name##_theme();
#include "walk_themes.inc"
#undef ENTRY

std::vector<Theme> all_themes() {
  return {
#define ENTRY(name) name##_theme(),
#include "walk_themes.inc"
#undef ENTRY
  };
}

}  // namespace tester::walk
