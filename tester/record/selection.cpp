#include "tester/record/selection.hpp"

#include <fmt/format.h>

#include <set>

namespace tester {

std::vector<const Stage*> stages_to_record(const Course& course, const std::vector<std::string>& stage_slugs,
                                           const std::vector<std::string>& extension_slugs) {
  std::vector<const Stage*> own = course.own_stages();
  const auto is_own = [&](const Stage* stage) { return course.is_own(*stage); };
  const std::string folder = fs::weakly_canonical(course.files().checkout()).string();
  if (own.empty()) throw RigError(fmt::format("there is nothing to record: {} has no stages/SLUG/cases.yml", folder));
  std::set<const Stage*> chosen;
  for (const std::string& slug : stage_slugs) {
    const Stage& stage = course.stage(slug);
    if (!is_own(&stage)) {
      throw RigError(fmt::format("{} is not this course's to record: {} has no {}. To add cases to it, write that file",
                                 stage.slug, folder, stage.cases_path()));
    }
    chosen.insert(&stage);
  }
  for (const std::string& slug : extension_slugs) {
    const std::vector<const Stage*> stages = course.stages_of(slug);
    if (std::ranges::none_of(stages, is_own))
      throw RigError(fmt::format("{} is not this course's to record: {} has cases for no stage of it", slug, folder));
    chosen.insert(stages.begin(), stages.end());
  }
  std::erase_if(own, [&](const Stage* stage) { return !chosen.empty() && !chosen.contains(stage); });
  return own;
}

}  // namespace tester
