// What a broker is given before a case begins.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/record_batch.hpp"
#include "tester/launch/prepared.hpp"
#include "tester/play/narration.hpp"
#include "tester/play/value_words.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

std::string config_words(const Json& configs, const Symbols& symbols) {
  std::vector<std::string> pairs;
  for (const auto& config : configs.items())
    pairs.push_back(config.key() + "=" + plain_text(symbols.try_resolve(config.value()).value_or(config.value())));
  return fmt::format("{}", fmt::join(pairs, ", "));
}

std::string topic_words(const TopicSpec& topic, const Symbols& symbols) {
  constexpr std::size_t most_batches = 8;
  std::string words = fmt::format("topic {} with {}", text_words(symbols.topic_name(topic.symbol), symbols),
                                  counted(topic.partitions, "partition"));
  if (!topic.configs.empty()) words += ", " + config_words(topic.configs, symbols);
  for (const auto& [partition, names] : topic.log) {
    std::vector<std::string> batches;
    protocol::Offset next = 0;
    for (const std::string& name : names) {
      const protocol::Offset first = next;
      next += protocol::read_batch_header(symbols.built_batches().at(name)).last_offset_delta + 1;
      batches.push_back(fmt::format("{} ({})", range_words(first, next - 1), batch_words(name, symbols)));
    }
    if (batches.size() > most_batches)
      batches = {batches[0], batches[1], "…", batches.back() + fmt::format(", {} in all", batches.size())};
    words += fmt::format("; partition {} has {} at {}", partition, names.size() == 1 ? "a batch" : "batches",
                         fmt::join(batches, ", "));
  }
  return words;
}

// Which segment names which topics, since a broker may read only some of them.
std::string prepared_words(const CourseFiles& course, const StageCases& stage, const Symbols& symbols) {
  std::vector<std::string> segments;
  for (const auto& [file, content] : prepared_metadata(course, stage, symbols)) {
    std::vector<std::string> topics;
    for (const TopicSpec& topic : symbols.owner().topics) {
      const std::string name = symbols.topic_name(topic.symbol);
      if (protocol::as_text(content).find(name) != std::string_view::npos) topics.push_back(to_text(name));
    }
    if (file.ends_with(".log"))
      segments.push_back(fmt::format(
          "{} ({})", file, topics.empty() ? "none of these topics" : fmt::format("{}", fmt::join(topics, ", "))));
  }
  return fmt::format("a metadata log that Kafka wrote, in {}: {}", counted(segments.size(), "segment"),
                     fmt::join(segments, ", "));
}

}  // namespace

std::string narrate_given(const CourseFiles& course, const StageCases& stage, const Symbols& symbols,
                          bool with_settings) {
  constexpr std::size_t most_topics = 4;
  const Case& owner = symbols.owner();
  std::vector<std::string> parts;
  for (const TopicSpec& topic : owner.topics) {
    if (topic.seeded) parts.push_back(topic_words(topic, symbols));
  }
  if (parts.size() > most_topics) parts = {parts[0], parts[1], counted(parts.size() - 2, "more topic")};
  if (owner.prepared) parts.push_back(prepared_words(course, stage, symbols));
  for (const auto& group : owner.group_configs.items()) {
    parts.push_back(fmt::format("group {} with {}", to_text(*symbols.find("group." + group.key())),
                                config_words(group.value(), symbols)));
  }
  Json settings = stage.settings;
  settings.update(owner.settings);
  if (with_settings && !settings.empty()) parts.push_back("server.properties with " + config_words(settings, symbols));
  return fmt::format("{}", fmt::join(parts, "\n"));
}

}  // namespace tester
