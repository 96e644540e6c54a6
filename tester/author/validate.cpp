#include "tester/author/validate.hpp"

#include "tester/author/check_given.hpp"
#include "tester/author/check_rules.hpp"
#include "tester/author/check_steps.hpp"

namespace tester {
namespace {

void check_case(const YamlNode& node, const Case& each, const CasesFile& file) {
  const Where where = file.where.within("case " + each.name);
  std::vector<std::string> topics = node["topics"].keys();
  if (each.prepared) std::ranges::copy(file.root["prepare"]["topics"].keys(), std::back_inserter(topics));
  SymbolCheck symbols(node, topics);
  check_settings(node, where);
  check_seeded(node, symbols, where);
  check_steps(node["steps"], each, symbols, where);
  check_batches(node, symbols, where);
  symbols.check(node["rules"], where);
  check_rules(node["rules"], apis_of(each.steps), where);
}

std::size_t check_file(const StageCases& cases, const CasesFile& file) {
  const std::span<const YamlNode> nodes = file.root["cases"].entries();
  const std::span<const Case> own = std::span(cases.cases).last(nodes.size());
  std::vector<protocol::ApiKey> apis;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    check_case(nodes[index], own[index], file);
    std::ranges::copy(apis_of(own[index].steps), std::back_inserter(apis));
  }
  if (file.root.has("prepare") && cases.prepare && !own.empty() && !own.front().is_added)
    check_case(file.root["prepare"], *cases.prepare, file);
  check_settings(file.root, file.where);
  check_rules(file.root["rules"], apis, file.where);
  return nodes.size();
}

void check_rule_files(const Course& course, Mistakes& mistakes) {
  for (const std::string& path : course.files().list("rules")) {
    const std::string name = fs::path(path).stem().string();
    if (!course.files().has_own(path) || !path.ends_with(".yml") || name.starts_with('.')) continue;
    const Where where{&mistakes, course.files().shown_path(path)};
    const auto api = protocol::api_named(name);
    if (!api && name != "common") where.report(1, "a file of rules is named for its API, and " + no_such_api(name));
    check_rules(course.rule_file(path, where), api ? std::vector{*api} : std::vector<protocol::ApiKey>(), where);
  }
}

}  // namespace

std::size_t validate_stages(const Course& course, const std::vector<const Stage*>& stages) {
  Mistakes mistakes;
  std::size_t cases = 0;
  for (const Stage* stage : stages) cases += std::apply(check_file, read_cases(course, *stage, mistakes));
  check_rule_files(course, mistakes);
  mistakes.throw_if_any();
  return cases;
}

StageCases load_loose_cases(const Course& course, const Stage& stage, const std::string& text,
                            const std::string& path) {
  Mistakes mistakes;
  auto [cases, file] = read_loose_cases(course, stage, text, {&mistakes, path});
  check_file(cases, file);
  mistakes.throw_if_any();
  return std::move(cases);
}

}  // namespace tester
