#include "tester/course/cases.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include "tester/course/loops.hpp"
#include "tester/course/paths.hpp"
#include "tester/course/symbol_syntax.hpp"
#include "tester/course/yaml.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

TopicSpec read_topic(const std::string& symbol, const Json& value, const Case& owner, const std::string& where) {
  const Json given = value.is_null() ? Json::object() : value;
  const Mapping entry(given, fmt::format("{}, topic {}", where, symbol),
                      {"partitions", "configs", "log", "name", "name_length", "seeded"});
  TopicSpec topic{.symbol = symbol,
                  .seeded = entry.flag("seeded", true),
                  .partitions = static_cast<std::int32_t>(entry.number("partitions").value_or(1)),
                  .configs = entry.mapping("configs"),
                  .name_length = static_cast<std::size_t>(entry.number("name_length").value_or(0))};
  if (entry.has("name")) topic.pinned_name = entry.text("name");
  const Json log = entry.mapping("log");
  for (const auto& item : log.items()) {
    const std::int64_t partition = parse_integer(item.key()).value_or(-1);
    if (partition < 0 || partition >= topic.partitions) entry.refuse(fmt::format("it has no partition {}", item.key()));
    for (const Json& batch : item.value()) {
      const std::string name = replaced(plain_text(batch), "$batch.", "");
      if (!owner.batches.contains(name)) entry.refuse(fmt::format("the case has no batch \"{}\"", name));
      topic.log[static_cast<std::int32_t>(partition)].push_back(name);
    }
  }
  return topic;
}

void collect_symbols_of_text(const std::string& text, std::set<std::string>& symbols) {
  for (const SymbolUse& use : symbols_in(text)) {
    if (text[use.end - 1] != '}' && text[use.end] == '-') {
      throw RigError(
          fmt::format("{}: a symbol's name has no dashes. Write _, or ${{{}}} to end it there", text, use.symbol));
    }
    symbols.insert(use.symbol);
  }
}

void collect_symbols(const Json& value, std::set<std::string>& symbols) {
  if (value.is_string()) collect_symbols_of_text(value.get_ref<const std::string&>(), symbols);
  if (!value.is_structured()) return;
  for (const auto& item : value.items()) {
    if (value.is_object()) collect_symbols_of_text(item.key(), symbols);
    collect_symbols(item.value(), symbols);
  }
}

Case read_case(const Json& value, const std::string& name, const Course& course, const Stage& stage) {
  const Mapping entry(
      value, fmt::format("{}, case {}", stage.cases_path(), name),
      {"name", "shows", "settings", "alone", "prepared", "topics", "group_configs", "batches", "rules", "steps"});
  if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
    entry.refuse("a case needs a name of small letters, digits and dashes");
  }
  Case result{.name = name,
              .shows = entry.has("name") ? entry.text("shows") : "",
              .settings = entry.mapping("settings"),
              .prepared = entry.flag("prepared"),
              .group_configs = entry.mapping("group_configs"),
              .batches = entry.mapping("batches"),
              .rules = read_rules(entry.list("rules"), entry.where(), course, stage),
              .steps = read_steps(entry.entries("steps"), entry.where(), course, stage)};
  if (result.steps.empty()) entry.refuse("a case needs steps");
  const Json topics = entry.mapping("topics");
  for (const auto& item : topics.items()) {
    result.topics.push_back(read_topic(item.key(), item.value(), result, entry.where()));
    result.symbols.insert("topic." + item.key());
  }
  for (const auto& item : result.group_configs.items()) result.symbols.insert("group." + item.key());
  collect_symbols(value, result.symbols);
  result.alone = entry.flag("alone") || result.prepared || !result.settings.empty() || !stage.codecrafters.empty();
  for (const Step& step : result.steps) {
    if (step.action == Action::restart || step.action == Action::stop) result.alone = true;
    if (!step.topic.empty()) result.symbols.insert("topic." + step.topic);
  }
  return result;
}

// The common rules, and those of each API that the stage sends.
std::vector<Rule> read_rule_table(const Course& course, const StageCases& stage) {
  const auto read_rule_file = [&](const std::string& path) {
    return read_rules(course.rule_file(path), path, course, *stage.stage);
  };
  std::set<std::string> apis{"ApiVersions"};  // which is what a raw step that gets a reply has sent
  for (const Case& each : stage.cases) {
    for (const Step& step : each.steps) {
      if (step.request != nullptr) apis.emplace(protocol::name_of(step.api()));
    }
  }
  std::vector<Rule> table = read_rule_file("rules/common.yml");
  for (const std::string& api : apis) {
    const std::string path = fmt::format("rules/{}.yml", api);
    if (!course.files().exists(path)) continue;
    for (Rule& rule : read_rule_file(path)) {
      for (const std::string& field : rule.fields) {
        if (field.starts_with('*') || field_at(*protocol::find_schema(api + "Response"), field) != nullptr) continue;
        throw RigError(fmt::format("{}: the reply has no field {}", path, field));
      }
      rule.api = api;
      table.push_back(std::move(rule));
    }
  }
  return table;
}

// The cases that start on a prepared log name the same things as the steps that prepared it.
void share_symbols(Case& prepare, std::vector<Case>& cases) {
  for (const Case& each : cases) {
    if (each.prepared) prepare.symbols.insert(each.symbols.begin(), each.symbols.end());
  }
  for (Case& each : cases) {
    if (each.prepared) each.symbols = prepare.symbols;
  }
}

}  // namespace

StageCases load_cases(const Course& course, const Stage& stage) {
  const std::string path = stage.cases_path();
  Json value = parse_yaml(course.files().read(path), path);
  if (value.is_object()) value.erase("shared");
  value = expand_loops(std::move(value), path);
  const Mapping file(value, path, {"ladder", "settings", "features", "rules", "prepare", "cases"});
  StageCases result{.stage = &stage,
                    .ladder = file.text_or("ladder", ""),
                    .settings = file.mapping("settings"),
                    .features = file.mapping("features")};
  std::set<std::string> names;
  for (const Json& entry : file.entries("cases")) {
    const Case& added = result.cases.emplace_back(
        read_case(entry, entry.contains("name") ? plain_text(entry["name"]) : "", course, stage));
    if (!names.insert(added.name).second) file.refuse(fmt::format("two cases are named {}", added.name));
    if (added.prepared && !file.has("prepare")) file.refuse(fmt::format("{} needs \"prepare\"", added.name));
  }
  if (result.cases.empty()) file.refuse("a stage needs cases");
  if (!result.ladder.empty() && !names.contains(result.ladder)) file.refuse("\"ladder\" names no case");
  if (file.has("prepare")) {
    result.prepare = read_case(file["prepare"], "prepare", course, stage);
    share_symbols(*result.prepare, result.cases);
  }
  result.rules = read_rule_table(course, result);
  for (Rule& rule : read_rules(file.list("rules"), path, course, stage)) result.rules.push_back(std::move(rule));
  return result;
}

Launches plan_launches(const StageCases& stage, const std::string& name_glob) {
  Launches launches(1);
  for (const Case& each : stage.cases) {
    if (::fnmatch(name_glob.c_str(), each.name.c_str(), 0) != 0) continue;
    (each.alone ? launches.emplace_back() : launches.front()).push_back(&each);
  }
  if (launches.front().empty()) launches.erase(launches.begin());
  return launches;
}

}  // namespace tester
