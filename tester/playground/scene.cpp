#include "tester/playground/scene.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t max_topic_name_length = 249;
constexpr std::int64_t max_seeded_partitions = 1000;

TopicSpec typed_topic(const std::string& typed) {
  const auto refuse = [&](std::string_view why) {
    throw RigError(fmt::format("--topic {}: {}", shell_quote(typed), why));
  };
  const std::size_t colon = typed.find(':');
  const std::string name = typed.substr(0, colon);
  const auto is_legal = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '.' || letter == '_' || letter == '-';
  };
  if (name.empty() || name.size() > max_topic_name_length || name == "." || name == ".." ||
      !std::ranges::all_of(name, is_legal))
    refuse(fmt::format("a topic's name is 1 to {} letters, digits, dots, underscores and dashes, and not . or ..",
                       max_topic_name_length));
  if (name == "__cluster_metadata") refuse("that is the name of the metadata log");
  const auto partitions =
      parse_integer(colon == std::string::npos ? "1" : typed.substr(colon + 1), 1, max_seeded_partitions);
  if (!partitions) refuse(fmt::format("the number of partitions is from 1 to {}", max_seeded_partitions));
  return {.partitions = static_cast<std::int32_t>(*partitions), .configs = Json::object(), .pinned_name = name};
}

}  // namespace

Scene scene_of_topics(const std::vector<std::string>& topics) {
  static const Stage playground{.slug = "playground"};
  Case only{.name = "run", .settings = Json::object(), .group_configs = Json::object()};
  for (const std::string& typed : topics) {
    TopicSpec topic = typed_topic(typed);
    if (std::ranges::count(only.topics, topic.pinned_name, &TopicSpec::pinned_name) > 0)
      throw RigError(fmt::format("--topic names {} twice", *topic.pinned_name));
    topic.symbol = std::to_string(only.topics.size());
    only.symbols.insert("topic." + topic.symbol);
    only.topics.push_back(std::move(topic));
  }
  return {{.stage = &playground,
           // A new group would otherwise wait 3 s for more members. Kafka's own sample settings do the same.
           .settings = {{"group.initial.rebalance.delay.ms", 0}},
           // These switch on the consumer protocol of KIP-848, and share groups.
           .features = {{"group.version", 1}, {"share.version", 1}},
           .cases = {std::move(only)}}};
}

Scene scene_of_case(const Course& course, const std::string& stage, const std::string& name) {
  Scene scene{load_cases(course, course.stage(stage))};
  std::vector<std::string> names;
  for (const Case& each : scene.stage.cases) names.push_back(each.name);
  if (name.empty()) throw RigError(fmt::format("--stage needs --case. {} has: {}", stage, fmt::join(names, ", ")));
  scene.case_index = std::ranges::find(names, name) - names.begin();
  if (scene.case_index == names.size())
    throw RigError(fmt::format("{} has no case \"{}\".{}", stage, name, suggestion(name, names)));
  return scene;
}

}  // namespace tester
