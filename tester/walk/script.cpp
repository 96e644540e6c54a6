#include "tester/walk/script.hpp"

#include <fmt/format.h>

#include <set>

#include "tester/course/symbol_syntax.hpp"

namespace tester::walk {

Json& Script::send(const std::string& api, int version, Json body, const std::string& connection) {
  Json step{{"send", fmt::format("{} v{}", api, version)}};
  if (connection != "main") step["on"] = connection;
  step["body"] = std::move(body);
  return add(std::move(step));
}

std::string Script::batch(Json spec) {
  std::string name = new_name("b");
  batches_[name] = std::move(spec);
  return name;
}

std::string Script::new_name(const std::string& stem) { return fmt::format("{}{}", stem, ++names_given_[stem]); }

Json Script::as_case(const std::string& name, const std::string& shows) const {
  const Json steps(steps_);
  std::set<std::string> mentioned;
  for (const SymbolUse& use : symbols_in(to_text(steps))) mentioned.insert(use.symbol);

  Json kept_topics = Json::object();
  for (const auto& [symbol, topic] : topics.get_ref<const Json::object_t&>()) {
    if (topic.value("seeded", true) || mentioned.contains("topic." + symbol) || mentioned.contains("id." + symbol))
      kept_topics[symbol] = topic;
    for (const Json& log : topic.value("log", Json::object())) {
      for (const Json& batch : log) mentioned.insert("batch." + plain_text(batch));
    }
  }
  Json kept_batches = Json::object();
  for (const auto& batch : batches_.items()) {
    if (mentioned.contains("batch." + batch.key())) kept_batches[batch.key()] = batch.value();
  }

  Json kept_rules = Json::array();
  for (const Json& rule : rules) {
    const auto sends_its_api = [&](const Json& step) {
      return step.value("send", "").starts_with(rule.value("api", "") + " ");
    };
    if (!rule.contains("api") || std::ranges::any_of(steps_, sends_its_api)) kept_rules.push_back(rule);
  }

  Json written{{"name", name}, {"shows", shows}, {"alone", true}};
  const auto put = [&](const char* key, const Json& part) {
    if (!part.empty()) written[key] = part;
  };
  put("settings", settings);
  put("rules", kept_rules);
  put("topics", kept_topics);
  put("group_configs", group_configs);
  put("batches", kept_batches);
  put("steps", steps);
  return written;
}

Json& entry_with(Json& list, const std::string& key, const Json& value) {
  for (Json& entry : list) {
    if (entry.value(key, Json()) == value) return entry;
  }
  list.push_back({{key, value}});
  return list.back();
}

}  // namespace tester::walk
