// Reads a faults file. Whatever could never take effect is refused, since a fault that silently does not happen
// makes a client's test pass for the wrong reason.
#include "reference_broker/faults/script.hpp"

#include <fmt/format.h>

#include <array>

#include "reference_broker/common/text.hpp"
#include "reference_broker/config/read_file.hpp"
#include "reference_broker/faults/api_shape.hpp"
#include "reference_broker/faults/script_value.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker::faults {
namespace {

using Fields = ScriptValue::Fields;

// An API key or an error code, by its name.
template <class Code>
Code named_code(const ScriptValue& value, std::string_view what) {
  constexpr std::int16_t beyond_every_code = 512;
  std::vector<Code> codes;
  std::vector<std::string_view> names;
  for (std::int16_t number = -1; number < beyond_every_code; ++number) {
    if (protocol::name_of(Code{number}).empty()) continue;
    codes.push_back(Code{number});
    names.push_back(protocol::name_of(Code{number}));
  }
  return codes[value.one_of(names, what)];
}

std::int32_t non_negative(const ScriptValue& value) { return static_cast<std::int32_t>(value.number(0, INT32_MAX)); }

const ScriptValue& required(const ScriptValue& owner, const Fields& fields, std::string_view key) {
  const ScriptValue* value = field(fields, key);
  if (value == nullptr) owner.refuse(fmt::format("this entry needs the key {}", key));
  return *value;
}

std::string topic_name(const ScriptValue& at, const std::string& name) {
  if (!is_legal_topic_name(name)) at.refuse(fmt::format("no topic can have the name {}", in_quotes(name)));
  return name;
}

// {orders: [0, 1], payments: all}
std::vector<std::pair<PartitionSpan, ScriptValue>> partition_spans(const ScriptValue& value) {
  std::vector<std::pair<PartitionSpan, ScriptValue>> spans;
  for (const auto& [topic, partitions] : value.mapping()) {
    if (partitions.list().empty()) partitions.refuse("list this topic's partitions, or write all");
    for (const ScriptValue& partition : partitions.list()) {
      const auto index = partition.text() == "all" ? std::nullopt : std::optional(non_negative(partition));
      spans.emplace_back(PartitionSpan{topic_name(partitions, topic), index}, partition);
    }
  }
  return spans;
}

class ScriptReader {
 public:
  explicit ScriptReader(const BrokerFacts& broker) : broker_(broker) {}

  Script read(const ScriptValue& root, const std::filesystem::path& file) {
    const Fields fields = root.fields({"rules", "nodes", "share_groups", "log"});
    if (const auto* nodes = field(fields, "nodes")) {
      for (const ScriptValue& node : nodes->list()) read_node(node);
    }
    if (!script_.layout.nodes.empty()) script_.layout.nodes.try_emplace(broker_.node_id);
    if (const auto* rules = field(fields, "rules")) {
      for (const ScriptValue& rule : rules->list()) script_.rules.push_back(read_rule(rule));
    }
    if (const auto* share = field(fields, "share_groups")) read_share_groups(*share);
    if (const auto* log = field(fields, "log")) {
      script_.log = file.parent_path() / log->text();
      script_.log_line = log->line();
      std::error_code absent;
      if (std::filesystem::equivalent(script_.log, file, absent)) log->refuse("the log cannot be this very file");
    }
    return std::move(script_);
  }

 private:
  void read_node(const ScriptValue& value) {
    const Fields fields = value.fields({"id", "port", "leads", "coordinates", "down", "listed"});
    const protocol::NodeId id = non_negative(required(value, fields, "id"));
    Layout& layout = script_.layout;
    VirtualNode node{.line = value.line()};
    if (const auto* port = field(fields, "port")) {
      if (id == broker_.node_id) port->refuse(fmt::format("node {} is the broker itself, and has its own port", id));
      node.port = static_cast<std::uint16_t>(port->number(1, UINT16_MAX));
      for (const auto& [other_id, other] : layout.nodes) {
        if (other.port == node.port) port->refuse(fmt::format("node {} has this port already", other_id));
      }
    }
    if (const auto* down = field(fields, "down")) node.down = down->flag();
    if (const auto* listed = field(fields, "listed")) node.listed = listed->flag();
    if (!layout.nodes.emplace(id, node).second) value.refuse(fmt::format("node {} is given twice", id));

    if (const auto* leads = field(fields, "leads")) {
      for (const auto& [span, at] : partition_spans(*leads)) {
        const protocol::NodeId leader = layout.leaders.emplace(span, id).first->second;
        if (leader != id) at.refuse(fmt::format("node {} leads this already", leader));
      }
    }
    if (const auto* coordinates = field(fields, "coordinates")) {
      for (const ScriptValue& group : coordinates->list()) {
        const protocol::NodeId coordinator = layout.coordinators.emplace(group.text(), id).first->second;
        if (coordinator != id) group.refuse(fmt::format("node {} coordinates this group already", coordinator));
      }
    }
  }

  protocol::NodeId known_node(const ScriptValue& value) const {
    const protocol::NodeId id = non_negative(value);
    if (id != broker_.node_id && !script_.layout.nodes.contains(id)) {
      value.refuse(
          fmt::format("there is no node {}: the broker is node {}, and others go under nodes", id, broker_.node_id));
    }
    return id;
  }

  Rule read_rule(const ScriptValue& value) {
    const Fields fields = value.fields({"api", "node", "client_id", "group", "topic", "partition", "outcomes"});
    const ScriptValue& api = required(value, fields, "api");
    Rule rule{.line = value.line(), .api = named_code<protocol::ApiKey>(api, "API")};
    if (!broker_.served.contains(rule.api)) api.refuse(fmt::format("this broker does not serve {}", api.text()));

    const auto condition = [&](std::string_view key, Names names) {
      const ScriptValue* given = field(fields, key);
      if (given != nullptr && !can_name(rule.api, names)) {
        given->refuse(fmt::format("{} cannot be matched by {}", api.text(), key));
      }
      return given;
    };
    if (const auto* node = field(fields, "node")) rule.node = known_node(*node);
    if (const auto* client_id = field(fields, "client_id")) rule.client_id = client_id->text();
    if (const auto* group = condition("group", Names::group)) rule.group = group->text();
    if (const auto* topic = condition("topic", Names::topic)) rule.topic = topic_name(*topic, topic->text());
    if (const auto* partition = condition("partition", Names::partition)) rule.partition = non_negative(*partition);

    const ScriptValue& outcomes = required(value, fields, "outcomes");
    for (const ScriptValue& outcome : outcomes.list()) {
      if (!rule.outcomes.empty() && !rule.outcomes.back().times) outcome.refuse("the outcome before this never ends");
      rule.outcomes.push_back(outcome.is_text() ? Outcome{.action = action(outcome)} : read_outcome(outcome, rule));
    }
    if (rule.outcomes.empty()) outcomes.refuse("a rule needs at least one outcome");
    return rule;
  }

  static Action action(const ScriptValue& value) {
    constexpr std::array<std::string_view, 3> words = {"serve", "silence", "disconnect"};
    if (protocol::error_named(value.text())) value.refuse(fmt::format("write this as `error: {}`", value.text()));
    return static_cast<Action>(value.one_of(words, "outcome"));
  }

  // A number may be one that Kafka does not have: a client should survive that too.
  static protocol::ErrorCode error(const ScriptValue& value) {
    const auto code = value.is_number() ? protocol::ErrorCode{static_cast<std::int16_t>(value.number(-1, INT16_MAX))}
                                        : named_code<protocol::ErrorCode>(value, "error");
    if (code == protocol::ErrorCode::none) value.refuse("for normal service, write the outcome serve");
    return code;
  }

  Outcome read_outcome(const ScriptValue& value, const Rule& rule) {
    const Fields fields =
        value.fields({"do", "error", "delay_ms", "after_serving", "move_to", "stop_node", "start_node", "times"});
    if (fields.empty()) value.refuse("this outcome is empty");
    Outcome outcome;
    if (const auto* word = field(fields, "do")) outcome.action = action(*word);
    if (const auto* code = field(fields, "error")) {
      if (outcome.action != Action::serve) code->refuse("an error needs a reply, and this outcome sends none");
      outcome.error = error(*code);
    }
    if (const auto* delay = field(fields, "delay_ms")) outcome.delay = Millis{non_negative(*delay)};
    if (const auto* after = field(fields, "after_serving")) outcome.after_serving = after->flag();
    if (const auto* node = field(fields, "move_to")) {
      if (!rule.topic && !rule.group) node->refuse("move_to moves the rule's topic or group, and it names neither");
      outcome.move_to = known_node(*node);
    }
    if (const auto* node = field(fields, "stop_node")) outcome.stop_node = known_node(*node);
    if (const auto* node = field(fields, "start_node")) outcome.start_node = known_node(*node);
    if (outcome.stop_node) script_.layout.nodes.try_emplace(broker_.node_id);
    if (const auto* times = field(fields, "times")) {
      if (!times->is_number()) times->one_of(std::array<std::string_view, 1>{"forever"}, "number of times");
      outcome.times = times->is_number() ? std::optional(times->number(1, INT32_MAX)) : std::nullopt;
    }
    return outcome;
  }

  void read_share_groups(const ScriptValue& value) {
    const Fields fields = value.fields({"members_only", "assignments"});
    if (!broker_.served.contains(protocol::ApiKey::share_group_heartbeat)) {
      value.refuse("this broker does not serve share groups");
    }
    if (const auto* only = field(fields, "members_only")) script_.share.members_only = only->flag();
    if (const auto* assignments = field(fields, "assignments")) {
      for (const ScriptValue& assignment : assignments->list()) read_assignment(assignment);
    }
  }

  void read_assignment(const ScriptValue& value) {
    const Fields fields = value.fields({"group", "client_id", "partitions"});
    const auto [place, is_new] = script_.share.assignments.try_emplace(
        {required(value, fields, "group").text(), required(value, fields, "client_id").text()});
    if (!is_new) value.refuse("this client has an assignment in this group already");
    for (const auto& span : partition_spans(required(value, fields, "partitions"))) place->second.insert(span.first);
  }

  const BrokerFacts& broker_;
  Script script_;
};

}  // namespace

Script parse_script(std::string_view text, const std::filesystem::path& file, const BrokerFacts& broker) {
  return ScriptReader(broker).read(ScriptValue::parse(text, file.string()), file);
}

Script read_script(const std::filesystem::path& file, const BrokerFacts& broker) {
  const std::string text = read_file(file, max_script_bytes + 1);
  if (text.size() > max_script_bytes)
    throw ScriptError(fmt::format("{}: a script may have {} bytes", file.string(), max_script_bytes));
  return parse_script(text, file, broker);
}

}  // namespace broker::faults
