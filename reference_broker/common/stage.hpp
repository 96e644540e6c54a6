// The reference is every stage's solution at once. What a stage adds stands behind a guard,
//
//   if (has(Stage::idempotence)) producers_.remember(header);
//
// and `--stage` sets what `has` answers. To read the finished broker, take every `has` as true. `brokerlab solution`
// takes the guards out, with what later stages add; docs/architecture.md says how.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace broker {

// In the course's order. The build lists them from course-definition.yml.
enum class Stage : std::uint8_t {
#define STAGE(name, slug) name,
#define ALIAS(name, slug)
#include "stages.inc"
#undef STAGE
#undef ALIAS
  all,
};

// It is set once, before a node is made.
inline Stage last_stage = Stage::all;

inline bool has(Stage stage) { return stage <= last_stage; }

// By its slug, or by one of CodeCrafters'.
std::optional<Stage> stage_named(std::string_view slug);
std::vector<std::string_view> stage_slugs();

}  // namespace broker
