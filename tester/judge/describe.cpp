#include "tester/judge/describe.hpp"

#include <fmt/format.h>

#include "protocol/header.hpp"
#include "tester/course/paths.hpp"
#include "tester/course/symbol_syntax.hpp"
#include "tester/judge/disk.hpp"
#include "tester/judge/fields.hpp"
#include "tester/judge/normal_form.hpp"
#include "tester/judge/records.hpp"

namespace tester {
namespace {

class Describer {
 public:
  Describer(const RuleBook& rules, Symbols& symbols) : rules_(rules), symbols_(symbols) {}

  Json describe_struct(std::span<const protocol::FieldSchema> fields, const std::string& path, const Json& value) {
    Json described = Json::object();
    for (const protocol::FieldSchema& field : fields) {
      const std::string name(field.name);
      if (!value.contains(name)) continue;
      const std::string field_path = path_below(path, name);
      described[name] = describe_field(field, rules_.for_field(field_path, value), field_path, value[name]);
    }
    return described;
  }

 private:
  Json describe_field(const protocol::FieldSchema& field, const Rule& rule, const std::string& path,
                      const Json& value) {
    if (rule.is == Comparison::chosen) return is_among(rule.except, value) ? value : Json(any_value);
    const bool is_free =
        rule.is != Comparison::contains && (rule.is != Comparison::one_of || is_among(rule.values, value));
    if (rule.varies && is_free) return any_value;
    if (value.is_null()) return value;
    if (!field.is_array) return describe_entry(field, rule, path, value);
    Json described = Json::array();
    for (const Json* entry : in_fixture_order(field, rule, path, value)) {
      if (!rule.varies || !is_optional_entry(field, rule, *entry))
        described.push_back(describe_entry(field, rule, path, *entry));
    }
    return described;
  }

  // Entries are ranked by what they are described as, since the values that Kafka chose differ between recordings.
  std::vector<const Json*> in_fixture_order(const protocol::FieldSchema& field, const Rule& rule,
                                            const std::string& path, const Json& array) {
    std::multimap<std::pair<Json, std::string>, const Json*> ranked;
    for (const Json& entry : array) {
      std::pair<Json, std::string> rank;
      if (!order_matters(field, rule) && array.size() > 1) {
        const Json described = Describer(rules_, symbols_).without_choosing().describe_entry(field, rule, path, entry);
        rank = {described.is_object() ? Json::array() : described, to_text(described)};
        for (const std::string& key : key_fields(field, rule)) rank.first.push_back(described.value(key, Json()));
      }
      ranked.emplace(std::move(rank), &entry);
    }
    std::vector<const Json*> entries;
    entries.reserve(ranked.size());
    for (const auto& [rank, entry] : ranked) entries.push_back(entry);
    return entries;
  }

  Describer& without_choosing() {
    choosing_ = false;
    return *this;
  }

  Json describe_entry(const protocol::FieldSchema& field, const Rule& rule, const std::string& path,
                      const Json& value) {
    if (field.type == protocol::FieldType::structure) return describe_struct(field.members, path, value);
    if (field.type == protocol::FieldType::records)
      return describe_records(*protocol::from_hex(plain_text(value)), symbols_);
    if (rule.stands_for && symbols_.try_resolve(*rule.stands_for) == value) return *rule.stands_for;
    Json described = value.is_string() ? Json(symbols_.symbolise(value)) : value;
    const bool is_identity =
        described != value && !plain_text(described).starts_with("${") && plain_text(described).starts_with('$');
    if (rule.is != Comparison::bound || is_identity || is_among(rule.except, value) || was_typed(value))
      return described;
    return chosen_symbol(rule.kind, value);
  }

  // A value that the case itself spells out is the client's choice, not the broker's.
  bool was_typed(const Json& value) const {
    return value.is_string() && std::ranges::any_of(symbols_.owner().sends(), [&](const SendStep* send) {
             return to_text(send->body).find(to_text(value)) != std::string::npos;
           });
  }

  Json chosen_symbol(const std::string& kind, const Json& value) {
    for (int number = 1;; ++number) {
      const std::string symbol = fmt::format("chosen.{}_{}", kind, number);
      const Json* known = symbols_.find(symbol);
      if (known == nullptr && choosing_) symbols_.set(symbol, value);
      if (known == nullptr || *known == value) return "$" + symbol;
    }
  }

  const RuleBook& rules_;
  Symbols& symbols_;
  bool choosing_ = true;
};

Json describe_reply(const StageCases& stage, const Step& step, const Event& event, Symbols& symbols) {
  const Request& request = *event.request;
  if (event.reply.error) throw RigError("Kafka's reply does not decode: " + event.reply.error->describe());
  const RuleBook rules = stage.rules_for(symbols.owner(), step, request.api());
  Json body = event.reply.body;
  for (const auto& patch : step.reply().synthetic_patch.items()) {
    for (Json* value : select(body, patch.key())) *value = patch.value();
  }
  return Describer(rules, symbols)
      .describe_struct(protocol::response_schema(request.api())->fields, "", normalised(rules, request.body, body));
}

}  // namespace

std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 4> names{"reply", "closed", "silent", "bad size"};
  return names.at(static_cast<std::size_t>(outcome));
}

std::string timing_of(const Step& step, const Event& event) {
  const bool sooner = event.ended_at - event.request->sent_at < *step.reply().timed;
  return fmt::format("{} than {} ms", sooner ? "sooner" : "later", step.reply().timed->count());
}

Json describe_event(const StageCases& stage, const Step& step, const Event& event, Symbols& symbols) {
  Json entry{{"step", step.number}};
  if (step.is<DiskStep>()) {
    entry["disk"] = symbols.symbolise(event.directory);
    entry["files"] = describe_files(event.files, symbols);
    return entry;
  }
  const Request& request = *event.request;
  if (request.schema != nullptr)
    entry["request"] = fmt::format("{} v{}", protocol::name_of(request.api()), request.version);
  entry["outcome"] = name_of(*event.outcome);
  if (step.reply().timed) entry["timing"] = timing_of(step, event);
  if (!step.reply().synthetic_reason.empty()) entry["synthetic"] = step.reply().synthetic_reason;
  if (event.outcome != Outcome::reply) return entry;
  if (step.reply().read_bytes || request.schema == nullptr) {
    entry["bytes"] = protocol::to_hex(event.received, " ");
    return entry;
  }
  const protocol::Version layout = protocol::response_layout(request.api(), request.version, event.received);
  if (layout != request.version) entry["layout"] = layout;
  entry["body"] = describe_reply(stage, step, event, symbols);
  return entry;
}

}  // namespace tester
