#include "tester/author/draft.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/author/draft_steps.hpp"
#include "tester/author/selection.hpp"
#include "tester/author/yaml_text.hpp"
#include "tester/course/paths.hpp"
#include "tester/lesson/wrapped_text.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using protocol::ApiKey;
using Exchanges = std::vector<CapturedExchange>;

bool sends_api(const Exchanges& exchanges, ApiKey api) {
  return std::ranges::count(exchanges, api, &CapturedExchange::api) > 0;
}

void add_stage_keys(Json& file, const Exchanges& exchanges, const Json& topics) {
  if (sends_api(exchanges, ApiKey::join_group)) {
    file["settings"]["group.initial.rebalance.delay.ms"] = members_start_together(exchanges) ? 1'500 : 0;
  }
  if (sends_api(exchanges, ApiKey::consumer_group_heartbeat)) {
    file["settings"]["group.consumer.assignment.interval.ms"] = 0;
    file["features"]["group.version"] = 1;
  }
  if (sends_api(exchanges, ApiKey::share_group_heartbeat)) {
    file["settings"]["group.share.assignment.interval.ms"] = 0;
    file["features"]["share.version"] = 1;
  }
  // Or Metadata would create a topic that the captured broker lacked.
  if (std::ranges::any_of(topics, [](const Json& topic) { return topic.contains("seeded"); }))
    file["settings"]["auto.create.topics.enable"] = false;
}

bool lists_everything(const CapturedExchange& exchange) {
  const bool has_no_topics = exchange.request.value("Topics", Json()).empty();
  if (exchange.is(ApiKey::metadata))
    return exchange.version == 0 ? has_no_topics : exchange.request["Topics"].is_null();
  return exchange.is(ApiKey::list_groups) || exchange.is(ApiKey::list_config_resources) ||
         (exchange.is(ApiKey::describe_topic_partitions) && has_no_topics);
}

// A share group starts at a log's end unless it is told otherwise, and so would get no seeded record.
Json share_group_configs(const Exchanges& exchanges, BodyDrafter& bodies) {
  Json configs = Json::object();
  for (const CapturedExchange& exchange : exchanges) {
    if (!acquires_records(exchange)) continue;
    for (const std::string& group : groups_of(exchange))
      configs[bodies.group_name(group)] = {{"share.auto.offset.reset", "earliest"}};
  }
  return configs;
}

std::string case_name_of(const fs::path& capture) {
  std::string name = capture.stem().string();
  for (char& letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    letter = byte < 0x80 && std::isalnum(byte) != 0 ? static_cast<char>(std::tolower(byte)) : '-';
  }
  return name.find_first_not_of('-') == std::string::npos || name == "prepare" ? "captured" : name;
}

Json draft_file(const CapturedTraffic& traffic, const std::string& name) {
  const Exchanges& exchanges = traffic.exchanges;
  CapturedTopics captured_topics(exchanges);
  Json steps = Json::array();
  BodyDrafter bodies(captured_topics, steps);
  draft_steps(traffic, bodies, steps);
  Json batches = Json::object();
  const Json topics = captured_topics.describe(batches);
  batches.update(bodies.batches());

  Json drafted{{"name", name}, {"shows", "The requests of a real client get the answers that Kafka gives."}};
  if (std::ranges::any_of(exchanges, lists_everything)) drafted["alone"] = true;
  if (!topics.empty()) drafted["topics"] = topics;
  if (Json configs = share_group_configs(exchanges, bodies); !configs.empty()) drafted["group_configs"] = configs;
  if (!batches.empty()) drafted["batches"] = batches;
  drafted["steps"] = steps;
  Json file = Json::object();
  add_stage_keys(file, exchanges, topics);
  file["cases"] = Json::array({drafted});
  return file;
}

std::vector<std::string> left_out_sentences(const LeftOut& left_out) {
  std::vector<std::string> sentences;
  for (const auto& [why, requests] : left_out) {
    std::vector<std::string> names;
    for (const auto& [name, count] : requests)
      names.push_back(count == 1 ? name : fmt::format("{} ({} times)", name, count));
    sentences.push_back(fmt::format("Left out, since {}: {}.", why, fmt::join(names, ", ")));
  }
  return sentences;
}

// Where a right broker may answer otherwise than Kafka, and only the case's author can say what matters.
std::vector<std::string> edits_needed(const Exchanges& exchanges) {
  std::map<std::string, std::size_t> joins;
  std::set<std::string> edits;
  for (const CapturedExchange& exchange : exchanges) {
    if (has_any(exchange.request, "MemberEpoch", 0) && ++joins[groups_of(exchange).front()] > 1) {
      edits.insert(
          "To do: several members share a group's partitions, and which gets which is the broker's choice. "
          "Keep one member, or add a rule that ignores Assignment, and drop the steps that rely on it.");
    }
    if (select(exchange.reply, "Brokers[*]").size() > 1)
      edits.insert("To do: the client talked to several brokers, and the case has one. Drop the steps that repeat.");
  }
  return {edits.begin(), edits.end()};
}

std::string comment_of(const std::vector<std::string>& sentences) {
  constexpr std::size_t comment_width = 116;
  std::string text;
  for (const std::string& sentence : sentences) {
    const char* lead = "# ";
    for (const ShownLine& line : wrap_text({{printable(sentence)}}, comment_width, {}))
      text += std::exchange(lead, "#   ") + line.text + "\n";
  }
  return text;
}

}  // namespace

std::string draft_from_capture(const fs::path& capture) {
  CapturedTraffic traffic = read_traffic(capture);
  std::vector<std::string> remarks = left_out_sentences(select_exchanges(traffic.exchanges));
  std::ranges::copy(traffic.losses, std::back_inserter(remarks));
  if (traffic.exchanges.empty()) {
    throw RigError(
        fmt::format("{} has no request that a case can send.\n{}", capture.string(), fmt::join(remarks, "\n")));
  }
  std::ranges::copy(edits_needed(traffic.exchanges), std::back_inserter(remarks));
  remarks.insert(remarks.begin(),
                 "Drafted from a capture. Say in `shows` what the case is about, drop the steps that are "
                 "beside the point, and record it.");
  return comment_of(remarks) + yaml_text(draft_file(traffic, case_name_of(capture)));
}

}  // namespace tester
