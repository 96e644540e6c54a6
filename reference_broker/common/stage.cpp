// Finds a stage by any of its names.
#include "reference_broker/common/stage.hpp"

#include <initializer_list>
#include <utility>

namespace broker {
namespace {

const std::initializer_list<std::pair<std::string_view, Stage>> stages_by_slug{
#define STAGE(name, slug) {slug, Stage::name},
#define ALIAS STAGE
#include "stages.inc"
#undef STAGE
#undef ALIAS
};

}  // namespace

std::optional<Stage> stage_named(std::string_view slug) {
  for (const auto& [name, stage] : stages_by_slug) {
    if (name == slug) return stage;
  }
  return std::nullopt;
}

std::vector<std::string_view> stage_slugs() {
  std::vector<std::string_view> slugs;
  for (const auto& [name, stage] : stages_by_slug) slugs.push_back(name);
  return slugs;
}

}  // namespace broker
