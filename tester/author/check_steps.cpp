#include "tester/author/check_steps.hpp"

#include <fmt/format.h>

#include "tester/author/check_fields.hpp"
#include "tester/author/check_rules.hpp"
#include "tester/course/paths.hpp"
#include "tester/storm/kinds.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::int64_t longest_wait_ms = 600'000;

// The loader takes any step's key on any step, and this one would be without effect.
void check_idle_keys(const YamlNode& node, const Step& step, const Where& where) {
  const auto only = [&](bool is_so, std::string_view which, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
      if (!is_so && node.has(key)) where.report(node[key].key_line, fmt::format("only {} has \"{}\"", which, key));
    }
  };
  only(step.is<SendStep>(), "a send", {"header", "body", "cut", "until", "retry_on"});
  only(step.is<SendStep, RawStep>(), "a send or a raw", {"as", "hold", "hold_from", "pieces"});
  only(step.is<SendStep, RawStep, AwaitStep>(), "a send, a raw or an await", {"on", "read_bytes", "synthetic"});
}

void check_numbers(const YamlNode& node, const Where& where) {
  for (const YamlNode& value : node.items()) {
    if (!value.scalar.is_number()) continue;
    if (value.key.ends_with("_ms")) check_range(value, value.key, 0, longest_wait_ms, where);
    if (value.key == "cut" || value.key == "hold_from" || value.key == "read_bytes")
      check_range(value, value.key, 0, INT32_MAX, where);
  }
  for (const YamlNode& code : node["retry_on"].entries()) check_range(code, "retry_on", -1, INT16_MAX, where);
}

void check_request(const YamlNode& node, const VersionedApi& api, const SymbolCheck& symbols, const Where& where) {
  const protocol::Versions versions = api.request->versions;
  if (!versions.contains(api.version)) {
    const std::string_view name = protocol::name_of(api.key());
    where.report(
        node["send"].line,
        fmt::format("{0} has the versions {1} to {2}. To send another on purpose, write {0} v{3} with `header: "
                    "{{RequestApiVersion: {4}}}`",
                    name, versions.first, versions.last, std::clamp(api.version, versions.first, versions.last),
                    api.version));
  }
  const protocol::MessageSchema& header = *protocol::find_schema("RequestHeader");
  FieldCheck(symbols, where, header.versions.last).check_struct(header.fields, header.name, node["header"]);
  FieldCheck(symbols, where, api.version).check_struct(api.request->fields, api.request->name, node["body"]);
}

// The loader has checked that the paths name fields.
void check_expectations(const YamlNode& node, const VersionedApi& api, const SymbolCheck& symbols, const Where& where) {
  const FieldCheck fields(symbols, where, api.version);
  for (const YamlNode* values : {&node["until"], &node["synthetic"]["patch"]}) {
    for (const YamlNode& value : values->items()) {
      const protocol::FieldSchema* field = look_up_in_reply(api.key(), value.key).field;
      if (field == nullptr) continue;
      if (const std::string why = why_absent(api, value.key); !why.empty()) where.report(value.key_line, why);
      values->key == "until" ? fields.check_condition(*field, value) : fields.check_found(*field, value);
    }
  }
}

void check_damage(const YamlNode& damage, const Where& where) {
  check_range(damage["cut"], "cut", 1, INT32_MAX, where);
  check_range(damage["flip"], "flip", INT32_MIN, INT32_MAX, where);
  if (damage.has("append") && !protocol::from_hex(damage["append"].text()))
    where.report(damage["append"].line, "\"append\" needs pairs of hex digits");
  if (damage.has("remove") && !damage["remove"].scalar.is_boolean())
    where.report(damage["remove"].line, "\"remove\" needs true or false");
}

void check_storm(const YamlNode& node, const StormStep& storm, const Where& where) {
  for (const auto& [parameter, mistake] : storms::mistakes_in(storm))
    where.report(parameter.empty() ? node["storm"].line : node["with"][parameter].key_line, mistake);
}

class StepOrder {
 public:
  explicit StepOrder(const Case& owner) {
    for (const TopicSpec& topic : owner.topics) topics_.push_back(topic.symbol);
  }

  void follow(const YamlNode& node, const Step& step, const Where& where) {
    const bool needs_broker = !step.is<PauseStep, DamageStep, DiskStep>();
    if (needs_broker && is_stopped_ != step.is<StartStep>())
      where.report(node.line, is_stopped_ ? "the broker is stopped here. Put `start: true` first"
                                          : "the broker is running already");
    if (needs_broker) is_stopped_ = step.is<StopStep>();
    follow_connections(node, step, where);
    follow_topics(node, step, where);
  }

 private:
  void follow_topics(const YamlNode& node, const Step& step, const Where& where) {
    if (const auto* send = step.as<SendStep>()) {
      for (const std::string& symbol : send->symbols) {
        if (symbol.starts_with("topic.")) topics_.push_back(symbol.substr(symbol.find('.') + 1));
      }
    }
    const FileSelection* files = step.files();
    if (files == nullptr || files->topic.empty() || std::ranges::count(topics_, files->topic) > 0) return;
    where.report(node[node.has("disk") ? "disk" : "damage"]["topic"].line,
                 fmt::format("the case has no topic \"{}\".{}", files->topic, suggestion(files->topic, topics_)));
  }

  void follow_connections(const YamlNode& node, const Step& step, const Where& where) {
    const std::string connection = step.connection();
    if (step.is<DisconnectStep, ResetStep>() && std::ranges::count(connections_, connection) == 0) {
      where.report(node.line, fmt::format("no earlier step uses the connection \"{}\".{}", connection,
                                          suggestion(connection, connections_)));
    }
    if (step.is<SendStep, RawStep, ConnectStep>()) connections_.push_back(connection);
    if (const Delivery* delivery = step.delivery(); delivery != nullptr && !delivery->label.empty())
      open_sends_[delivery->label] = {connection, true};
    for (auto& [label, send] : open_sends_) {
      const bool is_its_own = send.first == connection && step.is<DisconnectStep, ResetStep, ConnectStep>();
      if (is_its_own || step.stops_broker()) send.second = false;
    }
    const auto* await = step.as<AwaitStep>();
    if (await != nullptr && open_sends_.contains(await->label) && !open_sends_[await->label].second)
      where.report(node.line, fmt::format("the connection on which \"{}\" was sent has been closed", await->label));
  }

  bool is_stopped_ = false;
  std::vector<std::string> topics_, connections_;
  std::map<std::string, std::pair<std::string, bool>> open_sends_;  // by label: the connection, and whether it is open
};

}  // namespace

std::vector<protocol::ApiKey> apis_of(std::span<const Step> steps) {
  std::vector<protocol::ApiKey> apis;
  for (const Step& step : steps) {
    if (step.is<SendStep>() && step.api() == nullptr) return {};
    if (step.api() != nullptr) apis.push_back(step.api()->key());
    if (step.is<RawStep>()) apis.push_back(protocol::ApiKey::api_versions);
  }
  return apis;
}

void check_steps(const YamlNode& steps, const Case& owner, SymbolCheck& symbols, const Where& in_case) {
  StepOrder order(owner);
  for (const Step& step : owner.steps) {
    const YamlNode& node = steps.entries()[step.number - 1];
    const Where where = in_case.within(fmt::format("step {}", step.number));
    for (const char* key : {"header", "body", "bind", "with"}) symbols.check(node[key], where);
    if (step.is<SendStep>() && step.api() != nullptr) check_request(node, *step.api(), symbols, where);
    symbols.note_binds(node, step);
    for (const char* key : {"until", "synthetic", "rules"}) symbols.check(node[key], where);
    if (step.api() != nullptr) check_expectations(node, *step.api(), symbols, where);
    check_rules(node["rules"], apis_of({&step, 1}), where);
    check_idle_keys(node, step, where);
    check_numbers(node, where);
    check_damage(node["damage"], where);
    if (const auto* storm = step.as<StormStep>()) check_storm(node, *storm, where);
    order.follow(node, step, where);
  }
}

}  // namespace tester
