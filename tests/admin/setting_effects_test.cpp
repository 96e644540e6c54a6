// With --bootstrap-server, a setting of which nothing is known would fail every broker that lacks it.
#include "tester/remote/setting_effects.hpp"

#include <gtest/gtest.h>

#include "tests/support/paths.hpp"

namespace tester {
namespace {

TEST(SettingEffects, TheEffectsOfEveryStagesSettingsAreKnown) {
  const Course course{CourseFiles(support::checkout())};
  std::set<std::string> keys;
  for (const Stage& stage : course.stages()) {
    const Json settings = load_cases(course, stage).settings;
    for (const auto& setting : settings.items()) keys.insert(setting.key());
  }
  EXPECT_TRUE(keys.contains("group.share.max.size"));
  for (const std::string& key : keys) EXPECT_TRUE(has_known_effects(key)) << key;
  EXPECT_FALSE(has_known_effects("num.io.threads"));
}

}  // namespace
}  // namespace tester
