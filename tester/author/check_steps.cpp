#include "tester/author/check_steps.hpp"

#include <fmt/format.h>

#include "tester/author/check_fields.hpp"
#include "tester/author/check_rules.hpp"
#include "tester/course/paths.hpp"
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
  const bool has_reply = step.sends() || step.action == Action::await;
  only(step.action == Action::send, "a send", {"header", "body", "cut", "until", "retry_on"});
  only(step.sends(), "a send or a raw", {"as", "hold", "hold_from", "pieces"});
  only(has_reply, "a send, a raw or an await", {"on", "read_bytes", "synthetic"});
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

void check_request(const YamlNode& node, const Step& step, const SymbolCheck& symbols, const Where& where) {
  const protocol::Versions versions = step.request->versions;
  if (!versions.contains(step.version)) {
    const std::string_view api = protocol::name_of(step.api());
    where.report(
        node["send"].line,
        fmt::format("{0} has the versions {1} to {2}. To send another on purpose, write {0} v{3} with `header: "
                    "{{RequestApiVersion: {4}}}`",
                    api, versions.first, versions.last, std::clamp(step.version, versions.first, versions.last),
                    step.version));
  }
  const protocol::MessageSchema& header = *protocol::find_schema("RequestHeader");
  FieldCheck(symbols, where, header.versions.last).check_struct(header.fields, header.name, node["header"]);
  FieldCheck(symbols, where, step.version).check_struct(step.request->fields, step.request->name, node["body"]);
}

// The loader has checked that the paths name fields.
void check_expectations(const YamlNode& node, const Step& step, const SymbolCheck& symbols, const Where& where) {
  const FieldCheck fields(symbols, where, step.version);
  for (const YamlNode* values : {&node["until"], &node["synthetic"]["patch"]}) {
    for (const YamlNode& value : values->items()) {
      const protocol::FieldSchema* field = field_at(*protocol::response_schema(step.api()), value.key);
      if (field == nullptr) continue;
      if (const std::string why = why_absent(step, value.key); !why.empty()) where.report(value.key_line, why);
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

class StepOrder {
 public:
  explicit StepOrder(const Case& owner) {
    for (const TopicSpec& topic : owner.topics) topics_.push_back(topic.symbol);
  }

  void follow(const YamlNode& node, const Step& step, const Where& where) {
    const bool needs_broker =
        step.action != Action::pause && step.action != Action::damage && step.action != Action::disk;
    if (needs_broker && is_stopped_ != (step.action == Action::start))
      where.report(node.line, is_stopped_ ? "the broker is stopped here. Put `start: true` first"
                                          : "the broker is running already");
    if (needs_broker) is_stopped_ = step.action == Action::stop;
    follow_connections(node, step, where);
    for (const std::string& symbol : step.symbols) {
      if (symbol.starts_with("topic.")) topics_.push_back(symbol.substr(symbol.find('.') + 1));
    }
    if (!step.topic.empty() && std::ranges::count(topics_, step.topic) == 0) {
      where.report(node[node.has("disk") ? "disk" : "damage"]["topic"].line,
                   fmt::format("the case has no topic \"{}\".{}", step.topic, suggestion(step.topic, topics_)));
    }
  }

 private:
  void follow_connections(const YamlNode& node, const Step& step, const Where& where) {
    const bool closes = step.action == Action::disconnect || step.action == Action::reset;
    if (closes && std::ranges::count(connections_, step.connection) == 0) {
      where.report(node.line, fmt::format("no earlier step uses the connection \"{}\".{}", step.connection,
                                          suggestion(step.connection, connections_)));
    }
    if (step.sends() || step.action == Action::connect) connections_.push_back(step.connection);
    if (step.sends() && !step.label.empty()) open_sends_[step.label] = {step.connection, true};
    for (auto& [label, send] : open_sends_) {
      const bool is_its_own = send.first == step.connection && (closes || step.action == Action::connect);
      if (is_its_own || step.action == Action::stop || step.action == Action::restart) send.second = false;
    }
    if (step.action == Action::await && open_sends_.contains(step.label) && !open_sends_[step.label].second)
      where.report(node.line, fmt::format("the connection on which \"{}\" was sent has been closed", step.label));
  }

  bool is_stopped_ = false;
  std::vector<std::string> topics_, connections_;
  std::map<std::string, std::pair<std::string, bool>> open_sends_;  // by label: the connection, and whether it is open
};

}  // namespace

std::vector<protocol::ApiKey> apis_of(std::span<const Step> steps) {
  std::vector<protocol::ApiKey> apis;
  for (const Step& step : steps) {
    if (step.action == Action::send && step.request == nullptr) return {};
    if (step.request != nullptr) apis.push_back(step.api());
    if (step.action == Action::raw) apis.push_back(protocol::ApiKey::api_versions);
  }
  return apis;
}

void check_steps(const YamlNode& steps, const Case& owner, SymbolCheck& symbols, const Where& in_case) {
  StepOrder order(owner);
  for (const Step& step : owner.steps) {
    const YamlNode& node = steps.entries()[step.number - 1];
    const Where where = in_case.within(fmt::format("step {}", step.number));
    for (const char* key : {"header", "body", "bind"}) symbols.check(node[key], where);
    if (step.action == Action::send && step.request != nullptr) check_request(node, step, symbols, where);
    symbols.note_binds(node, step);
    for (const char* key : {"until", "synthetic", "rules"}) symbols.check(node[key], where);
    if (step.request != nullptr) check_expectations(node, step, symbols, where);
    check_rules(node["rules"], apis_of({&step, 1}), where);
    check_idle_keys(node, step, where);
    check_numbers(node, where);
    check_damage(node["damage"], where);
    order.follow(node, step, where);
  }
}

}  // namespace tester
