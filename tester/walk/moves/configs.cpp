#include "tester/walk/moves/configs.hpp"

#include <fmt/ranges.h>

#include "tester/text.hpp"
#include "tester/walk/moves/catching_up.hpp"
#include "tester/walk/moves/config_keys.hpp"

namespace tester::walk {
namespace {

enum ConfigOperation { set_config, delete_config, append_config, subtract_config };

struct Resource {
  Json named;                  // its ResourceType and ResourceName
  Configs* configs = nullptr;  // null for a topic that does not exist
  std::vector<ConfigKey> keys;
};

Resource resource_of(const Walk& walk, Topic& topic) {
  return {{{"ResourceType", topic_resource}, {"ResourceName", topic.name()}},
          topic.exists() ? &topic.configs : nullptr,
          topic_keys(walk)};
}

// One of the groups has the name of a topic, so that a broker which keeps configs by name alone mixes them up.
Resource pick_resource(Walk& walk, Chooser& choose) {
  if (!choose.one_in(4) || !walk.teaches("configs")) return resource_of(walk, walk.topics.pick(choose));
  const std::string group = choose.among({"$group.a", "$topic.a"});
  return {{{"ResourceType", group_resource}, {"ResourceName", group}}, &walk.group_configs[group], group_keys()};
}

std::string edited_policy(const Configs& configs, const std::string& item, bool is_added) {
  std::vector<std::string> items = split(own_value(configs, "cleanup.policy").value_or("delete"), ',');
  std::erase_if(items, [&](const std::string& each) { return each.empty() || each == item; });
  if (is_added) items.push_back(item);
  std::ranges::sort(items);
  return fmt::to_string(fmt::join(items, ","));
}

// Makes the edit in `configs` too.
Json draw_edit(Chooser& choose, const ConfigKey& key, bool is_incremental, Configs& configs) {
  const auto operation = is_incremental
                             ? choose.among({set_config, set_config, delete_config, append_config, subtract_config})
                             : set_config;
  if (operation == delete_config) {
    configs.erase(key.name);
    return {{"Name", key.name}, {"ConfigOperation", operation}, {"Value", nullptr}};
  }
  if (operation != set_config && key.name == "cleanup.policy") {
    const std::string item = choose.among({"compact", "delete"});
    configs[key.name] = edited_policy(configs, item, operation == append_config);
    return {{"Name", key.name}, {"ConfigOperation", operation}, {"Value", item}};
  }
  Json edit{{"Name", key.name}, {"Value", configs[key.name] = choose.among(key.valid)}};
  if (is_incremental) edit["ConfigOperation"] = set_config;
  return edit;
}

// A resource has one fault at most, since the lessons leave open which of two is named. It may be in any of its edits.
// Gives what the configs would be after these edits, unless they are refused.
std::optional<Configs> draw_edits(Chooser& choose, const Resource& resource, bool is_incremental, Json& edits) {
  Configs after = is_incremental && resource.configs != nullptr ? *resource.configs : Configs();
  bool is_refused = resource.configs == nullptr;
  std::set<std::string> named;
  edits = Json::array();
  const bool names_no_key = choose.one_in(6) && !is_incremental;
  for (Chooser& entry : choose.some(3)) {
    if (names_no_key) break;
    const ConfigKey key = entry.among(resource.keys);
    if (!named.insert(key.name).second) continue;
    edits.push_back(draw_edit(entry, key, is_incremental, after));
    if (!entry.one_in(10) || is_refused) continue;
    is_refused = true;
    edits.back() = {{"Name", entry.one_in(4) ? "no.such.key" : key.name}, {"Value", entry.among(key.invalid)}};
    if (is_incremental) edits.back()["ConfigOperation"] = set_config;
  }
  return is_refused ? std::nullopt : std::optional(after);
}

void alter_configs(Walk& walk, Chooser& choose, bool is_incremental) {
  const std::string api = is_incremental ? "IncrementalAlterConfigs" : "AlterConfigs";
  const int version = walk.version(choose, api, is_incremental ? 1 : 2);
  Json body{{"Resources", Json::array()}};
  const bool is_dry_run = choose.one_in(8);
  if (is_dry_run) body["ValidateOnly"] = true;

  std::set<Json> named;
  std::optional<std::pair<Resource, std::string>> a_change;  // a request's changes all show at once
  bool do_logs_care = false;
  for (Chooser& entry : choose.some(3)) {
    const Resource resource = pick_resource(walk, entry);
    if (!named.insert(resource.named).second) continue;
    body["Resources"].push_back(resource.named);
    const std::optional<Configs> after =
        draw_edits(entry, resource, is_incremental, body["Resources"].back()["Configs"]);
    if (!after || is_dry_run) continue;
    const Configs before = std::exchange(*resource.configs, *after);
    for (const ConfigKey& key : resource.keys) {
      if (own_value(before, key.name) == own_value(*after, key.name)) continue;
      a_change = {resource, key.name};
      do_logs_care |= key.is_obeyed_by_logs;
    }
  }
  walk.script.send(api, version, body, Walk::connection(choose));
  if (!a_change) return;
  const auto& [resource, key] = *a_change;
  wait_until_described(walk, resource.named, key, own_value(*resource.configs, key));
  walk.are_configs_in_flight = do_logs_care;
}

// Kafka has many more keys than the lessons, so a request always names those that it wants.
Json asking_for_every_key(const Resource& resource) {
  Json asked = resource.named;
  for (const ConfigKey& key : resource.keys) asked["ConfigurationKeys"].push_back(key.name);
  return asked;
}

}  // namespace

void edit_configs(Walk& walk, Chooser& choose) { alter_configs(walk, choose, true); }
void replace_configs(Walk& walk, Chooser& choose) { alter_configs(walk, choose, false); }

void describe_configs(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "DescribeConfigs", 4);
  Json body{{"Resources", Json::array()}};
  const bool with_synonyms = choose.one_in(3);
  if (with_synonyms) body["IncludeSynonyms"] = true;
  std::set<Json> named;
  for (Chooser& entry : choose.some(3)) {
    Resource resource = pick_resource(walk, entry);
    // Kafka's defaults for lengths of time have synonyms in hours, which the lessons leave out.
    if (with_synonyms) std::erase_if(resource.keys, [](const ConfigKey& key) { return key.name.ends_with(".ms"); });
    if (!entry.one_in(2)) resource.keys = {entry.among(resource.keys)};
    if (named.insert(resource.named).second) body["Resources"].push_back(asking_for_every_key(resource));
  }
  walk.script.send("DescribeConfigs", version, body, Walk::connection(choose));
}

void describe_all_configs(Walk& walk, Chooser& /*choose*/) {
  Json resources = Json::array();
  for (Topic& topic : walk.topics.all()) resources.push_back(asking_for_every_key(resource_of(walk, topic)));
  walk.script.send("DescribeConfigs", 4, {{"Resources", resources}});
}

void list_config_resources(Walk& walk, Chooser& choose) {
  const auto types =
      choose.among<std::vector<int>>({{topic_resource}, {group_resource}, {group_resource, topic_resource}});
  walk.script.send("ListConfigResources", 1, {{"ResourceTypes", types}}, Walk::connection(choose));
}

}  // namespace tester::walk
