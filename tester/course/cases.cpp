#include "tester/course/cases.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include "tester/course/entry.hpp"
#include "tester/course/loops.hpp"
#include "tester/course/paths.hpp"
#include "tester/course/read_steps.hpp"
#include "tester/course/symbol_syntax.hpp"
#include "tester/course/yaml.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

TopicSpec read_topic(const YamlNode& value, const std::vector<std::string>& batches, const Where& where) {
  const std::string& symbol = value.key;
  const YamlNode no_keys{YamlNode::Kind::mapping, value.line};
  const Entry entry(value.is_null() ? no_keys : value, where.within("topic " + symbol),
                    {"partitions", "configs", "log", "name", "name_length", "seeded"});
  TopicSpec topic{.symbol = symbol,
                  .seeded = entry.flag("seeded", true),
                  .partitions = static_cast<std::int32_t>(entry.number("partitions").value_or(1)),
                  .configs = entry.mapping("configs"),
                  .name_length = static_cast<std::size_t>(entry.number("name_length").value_or(0))};
  if (entry.has("name")) topic.pinned_name = entry.text("name");
  for (const YamlNode& log : entry.items("log")) {
    const std::int64_t partition = parse_integer(log.key).value_or(-1);
    if (partition < 0 || partition >= topic.partitions) {
      entry.where().report(
          log.key_line, fmt::format("it has no partition {}, since \"partitions\" is {}", log.key, topic.partitions));
    }
    if (log.is_null()) continue;
    for (const YamlNode& batch : log.entries()) {
      const std::string name = replaced(batch.text(), "$batch.", "");
      if (std::ranges::count(batches, name) == 0) entry.where().report(batch.line, no_such_batch(name, batches));
      topic.log[static_cast<std::int32_t>(partition)].push_back(name);
    }
  }
  return topic;
}

void collect_symbols_of_text(const std::string& text, int line, const Where& where, std::set<std::string>& symbols) {
  for (const SymbolUse& use : symbols_in(text)) {
    if (text[use.end - 1] != '}' && text[use.end] == '-') {
      where.report(line, fmt::format("{}: a symbol's name has no dashes. Write _, or ${{{}}} to end it there", text,
                                     use.symbol));
    }
    symbols.insert(use.symbol);
  }
}

void collect_symbols(const YamlNode& value, const Where& where, std::set<std::string>& symbols) {
  if (value.scalar.is_string())
    collect_symbols_of_text(value.scalar.get_ref<const std::string&>(), value.line, where, symbols);
  for (const YamlNode& member : value.members) {
    collect_symbols_of_text(member.key, member.key_line, where, symbols);
    collect_symbols(member, where, symbols);
  }
}

Case read_case(const YamlNode& value, const std::string& name, const Where& file, const Course& course,
               const Stage& stage) {
  const Entry entry(value, file.within("case " + name),
                    {"name", "shows", "settings", "alone", "prepared", "topics", "group_configs", "batches", "rules",
                     "steps", "hidden"});
  constexpr const char* name_rule = "a case needs a name of small letters, digits and dashes";
  if (name.empty()) entry.report_lack(name_rule);
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
    entry.report("name", name_rule);
  Case result{.name = name,
              .shows = entry.has("name") ? entry.text("shows") : "",
              .settings = entry.mapping("settings"),
              .prepared = entry.flag("prepared"),
              .hidden = stage.hidden || entry.flag("hidden"),
              .group_configs = entry.mapping("group_configs"),
              .batches = entry.mapping("batches"),
              .rules = read_rules(entry["rules"], entry.where(), course, stage),
              .steps = read_steps(entry["steps"], entry.where(), course, stage)};
  if (result.steps.empty()) entry.report_lack("a case needs steps");
  for (const YamlNode& topic : entry.items("topics")) {
    result.topics.push_back(read_topic(topic, entry["batches"].keys(), entry.where()));
    result.symbols.insert("topic." + topic.key);
  }
  for (const auto& item : result.group_configs.items()) result.symbols.insert("group." + item.key());
  collect_symbols(value, entry.where(), result.symbols);
  result.alone = entry.flag("alone") || result.prepared || !result.settings.empty() || !stage.codecrafters.empty();
  for (const Step& step : result.steps) {
    if (step.stops_broker()) result.alone = true;
    if (const FileSelection* files = step.files(); files != nullptr && !files->topic.empty())
      result.symbols.insert("topic." + files->topic);
  }
  return result;
}

// The common rules, and those of each API that the stage sends.
void prepend_rule_table(const Course& course, StageCases& stage, Mistakes& mistakes) {
  const auto read_rule_file = [&](const std::string& path) {
    const Where where{&mistakes, course.files().shown_path(path)};
    return read_rules(course.rule_file(path, where), where, course, *stage.stage);
  };
  std::set<std::string> apis{"ApiVersions"};  // which is what a raw step that gets a reply has sent
  for (const Case& each : stage.cases) {
    for (const SendStep* send : each.sends()) apis.emplace(protocol::name_of(send->api.key()));
  }
  std::vector<Rule> table = read_rule_file("rules/common.yml");
  for (const std::string& api : apis) {
    const std::string path = fmt::format("rules/{}.yml", api);
    if (!course.files().exists(path)) continue;
    for (Rule& rule : read_rule_file(path)) {
      rule.api = api;
      table.push_back(std::move(rule));
    }
  }
  stage.rules.insert(stage.rules.begin(), table.begin(), table.end());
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

CasesFile parse_cases_file(const std::string& text, const Where& where) {
  YamlNode value = read_yaml(text, where);
  std::erase_if(value.members, [](const YamlNode& member) { return member.key == "shared"; });
  return {expand_loops(std::move(value), where), where};
}

CasesFile read_cases_file(const CourseFiles& source, const Stage& stage, Mistakes& mistakes) {
  const Where where{&mistakes, source.shown_path(stage.cases_path())};
  if (!source.exists(stage.cases_path())) {
    where.report(1, fmt::format("there is no such file, but {} lists the stage", definition_file));
    return {{}, where};
  }
  return parse_cases_file(source.read(stage.cases_path()), where);
}

void append_cases(const Entry& file, const Course& course, StageCases& stage) {
  if (file["cases"].entries().empty()) file.report_lack("a stage needs cases");
  for (const YamlNode& entry : file["cases"].entries()) {
    const std::string name = entry["name"].is_null() ? "" : entry["name"].text();
    if (!name.empty() && std::ranges::count(stage.cases, name, &Case::name) > 0)
      file.where().report(entry["name"].line, fmt::format("two cases are named {}", name));
    stage.cases.push_back(read_case(entry, name, file.where(), course, *stage.stage));
  }
}

void report_prepared(const Entry& file, std::string_view why_not) {
  for (const YamlNode& entry : file["cases"].entries()) {
    if (entry["prepared"].scalar == true)
      file.where().report(entry["prepared"].line,
                          fmt::format("{} is prepared, and so needs {}", entry["name"].text(), why_not));
  }
}

bool has_added_cases(const Course& course, const Stage& stage) {
  return course.files().is_addition() && !stage.is_added && course.files().has_own(stage.cases_path());
}

// They run under the stage's settings and rules, which a teacher cannot change, since our cases were recorded so.
void append_added_cases(const CasesFile& added, const Course& course, StageCases& stage) {
  const Entry file(added.root, added.where, {"cases", "shared"});
  const std::size_t first = stage.cases.size();
  append_cases(file, course, stage);
  for (Case& each : std::span(stage.cases).subspan(first)) each.is_added = true;
  report_prepared(file, "a stage of your own");
}

StageCases read_whole_stage(const CasesFile& whole, const Course& course, const Stage& stage) {
  const Entry file(whole.root, whole.where, {"ladder", "settings", "features", "rules", "prepare", "cases", "shared"});
  StageCases result{.stage = &stage,
                    .ladder = file.text_or("ladder", ""),
                    .settings = file.mapping("settings"),
                    .features = file.mapping("features"),
                    .rules = read_rules(file["rules"], file.where(), course, stage)};
  append_cases(file, course, result);
  std::vector<std::string> names;
  for (const Case& each : result.cases) names.push_back(each.name);
  if (!result.ladder.empty() && std::ranges::count(names, result.ladder) == 0)
    file.report("ladder", "\"ladder\" names no case." + suggestion(result.ladder, names));
  if (file.has("prepare")) {
    result.prepare = read_case(file["prepare"], "prepare", file.where(), course, stage);
    share_symbols(*result.prepare, result.cases);
  } else {
    report_prepared(file, "\"prepare\"");
  }
  return result;
}

}  // namespace

std::vector<const SendStep*> Case::sends(std::optional<protocol::ApiKey> api) const {
  std::vector<const SendStep*> found;
  for (const Step& step : steps) {
    const auto* send = step.as<SendStep>();
    if (send != nullptr && send->api.request != nullptr && (!api || send->api.key() == api)) found.push_back(send);
  }
  return found;
}

std::string no_such_batch(const std::string& name, const std::vector<std::string>& batches) {
  return fmt::format("the case has no batch \"{}\".{}", name, suggestion(name, batches));
}

std::pair<StageCases, CasesFile> read_cases(const Course& course, const Stage& stage, Mistakes& mistakes) {
  const bool is_added_to = has_added_cases(course, stage);
  CasesFile file = read_cases_file(is_added_to ? CourseFiles() : course.files(), stage, mistakes);
  StageCases result = read_whole_stage(file, course, stage);
  if (is_added_to) {
    file = read_cases_file(course.files(), stage, mistakes);
    append_added_cases(file, course, result);
  }
  prepend_rule_table(course, result, mistakes);
  return {std::move(result), std::move(file)};
}

std::pair<StageCases, CasesFile> read_loose_cases(const Course& course, const Stage& stage, const std::string& text,
                                                  const Where& where) {
  CasesFile file = parse_cases_file(text, where);
  StageCases result = read_whole_stage(file, course, stage);
  if (result.prepare) where.report(file.root["prepare"].key_line, "a prepared log needs a stage that is recorded");
  prepend_rule_table(course, result, *where.mistakes);
  return {std::move(result), std::move(file)};
}

StageCases load_cases(const Course& course, const Stage& stage) {
  Mistakes mistakes;
  StageCases result = read_cases(course, stage, mistakes).first;
  mistakes.throw_if_any();
  return result;
}

StageCases load_own_cases(const Course& course, const Stage& stage) {
  StageCases result = load_cases(course, stage);
  if (!has_added_cases(course, stage)) return result;
  std::erase_if(result.cases, std::not_fn(&Case::is_added));
  result.prepare.reset();
  result.ladder.clear();
  return result;
}

std::string hidden_case_name(const StageCases& stage, const Case& hidden) {
  return fmt::format("hidden case {}", std::count_if(stage.cases.data(), &hidden + 1, std::mem_fn(&Case::hidden)));
}

// Added cases were recorded without ours, and hidden ones are graded apart, so neither kind shares a launch with
// others.
Launches plan_launches(const StageCases& stage, const CaseFilter& filter) {
  Launches launches(4);
  for (const Case& each : stage.cases) {
    if (::fnmatch(filter.name_glob.c_str(), each.name.c_str(), 0) != 0 ||
        each.hidden != filter.hidden.value_or(each.hidden))
      continue;
    const std::size_t shared = (each.hidden ? 2 : 0) + (each.is_added ? 1 : 0);
    (each.alone ? launches.emplace_back() : launches[shared]).push_back(&each);
  }
  std::erase_if(launches, [](const auto& launch) { return launch.empty(); });
  return launches;
}

}  // namespace tester
