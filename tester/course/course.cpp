#include "tester/course/course.hpp"

#include <fmt/format.h>

#include <set>

#include "tester/course/loops.hpp"
#include "tester/course/yaml.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr const char* definition_file = "course-definition.yml";

Extension read_extension(const Json& value) {
  const Mapping entry(value, fmt::format("{}, an extension", definition_file),
                      {"slug", "name", "description_markdown", "requires"});
  return {entry.text("slug"), entry.text("name"), entry.text("description_markdown"), entry.texts("requires")};
}

Stage read_stage(const Json& value) {
  const Mapping entry(value, fmt::format("{}, a stage", definition_file),
                      {"slug", "name", "primary_extension_slug", "difficulty", "marketing_md", "codecrafters",
                       "requires", "hardening", "synthetic"});
  return {.slug = entry.text("slug"),
          .name = entry.text("name"),
          .extension = entry.text("primary_extension_slug"),
          .summary = entry.text("marketing_md"),
          .difficulty = entry.text("difficulty"),
          .codecrafters = entry.texts("codecrafters"),
          .required = entry.texts("requires"),
          .hardening = entry.flag("hardening"),
          .synthetic = entry.flag("synthetic")};
}

// Stages and extensions are easily taken for each other, so the suggestion may be of either kind.
[[noreturn]] void refuse_slug(std::string_view kind, const std::string& slug, const Course& course) {
  std::vector<std::string> slugs;
  for (const Stage& each : course.stages()) slugs.push_back(each.slug);
  for (const Extension& each : course.extensions()) slugs.push_back(each.slug);
  const bool is_other_kind = std::ranges::count(slugs, slug) > 0;
  const std::string help = !is_other_kind               ? suggestion(slug, slugs)
                           : course.has_extension(slug) ? " That is an extension."
                                                        : " That is a stage.";
  throw RigError(fmt::format("there is no {} \"{}\".{} `brokerlab list` shows them all.", kind, slug, help));
}

}  // namespace

std::string Stage::lesson_path() const {
  return fmt::format("stage_descriptions/{}-{:02}-{}.md", extension, number, slug);
}

Course::Course(CourseFiles files) : files_(std::move(files)) {
  const Json value = parse_yaml(files_.read(definition_file), definition_file);
  const Mapping definition(value, definition_file,
                           {"slug", "name", "short_name", "kafka_version", "description_md", "extensions", "stages"});
  kafka_version_ = definition.text("kafka_version");
  for (const Json& entry : definition.entries("extensions")) extensions_.push_back(read_extension(entry));
  for (const Json& entry : definition.entries("stages")) {
    Stage added = read_stage(entry);
    added.position = stages_.size();
    added.number = stages_of(added.extension).size() + 1;
    stages_.push_back(std::move(added));
  }
  check_references();
}

void Course::check_references() const {
  std::set<std::string> seen;
  const auto introduce = [&](const std::string& slug, const std::vector<std::string>& required) {
    for (const std::string& earlier : required) {
      if (seen.contains(earlier)) continue;
      throw RigError(
          fmt::format("{}: {} requires \"{}\", which does not come before it", definition_file, slug, earlier));
    }
    if (!seen.insert(slug).second)
      throw RigError(fmt::format("{}: the slug \"{}\" stands twice", definition_file, slug));
  };
  for (const Stage& each : stages_) {
    if (each.number == 1) introduce(each.extension, extension(each.extension).required);
    introduce(each.slug, each.required);
    for (const std::string& alias : each.codecrafters) introduce(alias, {});
  }
}

const Stage& Course::stage(const std::string& slug) const {
  for (const Stage& each : stages_) {
    if (each.slug == slug || std::ranges::count(each.codecrafters, slug) > 0) return each;
  }
  refuse_slug("stage", slug, *this);
}

bool Course::has_extension(const std::string& slug) const {
  return std::ranges::count(extensions_, slug, &Extension::slug) > 0;
}

const Extension& Course::extension(const std::string& slug) const {
  const auto found = std::ranges::find(extensions_, slug, &Extension::slug);
  if (found == extensions_.end()) refuse_slug("extension", slug, *this);
  return *found;
}

std::vector<const Stage*> Course::stages_of(const std::string& extension_slug) const {
  const Extension& owner = extension(extension_slug);
  std::vector<const Stage*> found;
  for (const Stage& each : stages_) {
    if (each.extension == owner.slug) found.push_back(&each);
  }
  return found;
}

const Json& Course::rule_file(const std::string& path) const {
  if (!rule_files_.contains(path)) rule_files_.emplace(path, expand_loops(parse_yaml(files_.read(path), path), path));
  return rule_files_.at(path);
}

std::vector<const Stage*> Course::named_by(const std::string& slug) const {
  if (!has_extension(slug)) return {&stage(slug)};
  return stages_of(slug);
}

std::vector<const Stage*> Course::prerequisites(const Stage& stage) const {
  // Requirements point backwards, so one pass from the stage to the start finds them all.
  std::vector<bool> needed(stages_.size());
  std::vector<const Stage*> found;
  needed[stage.position] = true;
  for (std::size_t position = stage.position + 1; position-- > 0;) {
    if (!needed[position]) continue;
    const Stage& each = stages_[position];
    if (position != stage.position) found.insert(found.begin(), &each);
    for (const Stage* sibling : stages_of(each.extension)) {
      if (sibling->position < position && sibling->required.empty()) needed[sibling->position] = true;
    }
    for (const auto* slugs : {&each.required, &extension(each.extension).required}) {
      for (const std::string& slug : *slugs) {
        for (const Stage* earlier : named_by(slug)) needed[earlier->position] = true;
      }
    }
  }
  return found;
}

}  // namespace tester
