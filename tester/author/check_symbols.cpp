#include "tester/author/check_symbols.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/uuid.hpp"
#include "tester/course/paths.hpp"
#include "tester/course/symbol_syntax.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::int64_t most_letters = 100'000'000;

// One letter more, less or other, or two that are swapped. Short and numbered names differ so on purpose.
bool is_slip_of(std::string_view written, std::string_view name) {
  constexpr std::size_t shortest_name = 5;
  if (name.size() < shortest_name) return false;
  for (; !written.empty() && name.starts_with(written.front()); name.remove_prefix(1)) written.remove_prefix(1);
  for (; !written.empty() && name.ends_with(written.back()); name.remove_suffix(1)) written.remove_suffix(1);
  if (fmt::format("{}{}", written, name).find_first_of("0123456789") != std::string::npos) return false;
  return std::max(written.size(), name.size()) == 1 ||
         (written.size() == 2 && name.size() == 2 && written[0] == name[1] && written[1] == name[0]);
}

// Of a dollar sign that starts no symbol, and so would be sent as it stands. Empty if it does not look like one.
std::string stray_dollar_problem(std::string_view text, std::size_t dollar) {
  const bool is_braced = text.substr(dollar + 1).starts_with('{');
  const std::string_view rest = text.substr(dollar + (is_braced ? 2 : 1));
  const std::string kind(rest.substr(0, rest.find_first_not_of(symbol_letters)));
  const std::string_view after = rest.substr(kind.size());
  const std::string_view name =
      after.starts_with('.') ? after.substr(1, after.find_first_not_of(symbol_letters, 1) - 1) : "";
  if (kind.empty() || std::isdigit(static_cast<unsigned char>(kind[0])) != 0 ||
      (name.empty() && dollar > 0 && !is_braced))
    return "";
  std::vector<std::string> kinds;
  for (const std::string_view each : std::span(symbol_kinds).first(symbol_kinds.size() - 1))
    kinds.emplace_back(each.substr(0, each.size() - 1));
  if (name.empty()) return fmt::format("{} is no symbol: one has a kind and a name, such as $topic.orders", text);
  if (std::ranges::count(kinds, kind) > 0) return fmt::format("{} lacks the }} that ends its symbol", text);
  const std::string nearest = suggestion(kind, kinds);
  return fmt::format("there is no kind of symbol ${}.{}", kind,
                     nearest.empty() ? fmt::format(" The kinds are {}.", fmt::join(kinds, ", "))
                                     : replaced(replaced(nearest, "\"?", fmt::format(".{}\"?", name)), " \"", " \"$"));
}

std::optional<Json> sample_of_field(const protocol::FieldSchema* field) {
  if (field == nullptr || field->is_array || field->type == protocol::FieldType::structure) return std::nullopt;
  switch (field->type) {
    case protocol::FieldType::boolean: return true;
    case protocol::FieldType::string: return "text";
    case protocol::FieldType::uuid: return protocol::Uuid{}.to_string();
    case protocol::FieldType::bytes:
    case protocol::FieldType::records: return "00";
    default: return 0;
  }
}

}  // namespace

std::string why_absent(const VersionedApi& api, const std::string& path) {
  std::span<const protocol::FieldSchema> fields = protocol::response_schema(api.key())->fields;
  for (const std::string& name : split(without_indexes(path), '.')) {
    const protocol::FieldSchema* field = protocol::find_field(fields, name);
    if (field == nullptr) break;
    if (!field->layout.present.contains(api.version))
      return fmt::format("the reply to {} v{} has no {}", protocol::name_of(api.key()), api.version, name);
    fields = field->members;
  }
  return "";
}

void SymbolCheck::check(const YamlNode& value, const Where& where) {
  if (value.scalar.is_string()) check_text(value.scalar.get_ref<const std::string&>(), value.line, where);
  for (const YamlNode& member : value.members) {
    check_text(member.key, member.key_line, where);
    if (member.key != "reason") check(member, where);
  }
}

void SymbolCheck::check_text(const std::string& text, int line, const Where& where) {
  if (text.find('$') == std::string::npos) return;
  const std::vector<SymbolUse> uses = symbols_in(text);
  for (std::size_t at = text.find('$'); at != std::string::npos; at = text.find('$', at + 1)) {
    const auto use = std::ranges::find(uses, at, &SymbolUse::begin);
    if (use == uses.end()) {
      if (const std::string problem = stray_dollar_problem(text, at); !problem.empty()) where.report(line, problem);
      continue;
    }
    const std::string kind = use->symbol.substr(0, use->symbol.find('.'));
    const std::string name = use->symbol.substr(kind.size() + 1);
    const bool is_whole_value = text == "$" + use->symbol;
    if (text[use->end] == '-' && text[use->end - 1] != '}') continue;  // which the loader has refused
    if (const std::string problem = problem_of(kind, name, is_whole_value); !problem.empty()) {
      where.report(line, problem);
    } else if (kind == "batch" && used_batches_.insert(name).second) {
      check(owner_["batches"][name], where);  // it is built now, from what is bound by now
    } else if (kind == "bound" && use->plus != 0 && !sample_of_field(bound_.at(name).field).value_or(0).is_number()) {
      where.report(line, fmt::format("$bound.{} is no number, so nothing can be added to it", name));
    }
  }
}

std::string SymbolCheck::problem_of(const std::string& kind, const std::string& name, bool is_whole_value) const {
  if (name.empty()) return fmt::format("${}. needs a name of letters, digits and underscores", kind);
  if (kind == "bound") return bound_problem(name);
  if (kind == "chosen") return "$chosen is for fixtures. To use what the broker chose, bind it";
  if (kind == "letters" && !parse_integer(name, 0, most_letters))
    return fmt::format("$letters needs a count of at most {}, such as $letters.300", most_letters);
  if (kind == "batch" && !owner_["batches"].has(name)) return no_such_batch(name, owner_["batches"].keys());
  if (kind == "batch" && !is_whole_value) return fmt::format("$batch.{} is a whole value, and no part of a text", name);
  if (const std::vector<std::string> facts{"id", "host", "port", "cluster"};
      kind == "broker" && std::ranges::count(facts, name) == 0)
    return fmt::format("$broker has only {}, and no \"{}\".{}", fmt::join(facts, ", "), name, suggestion(name, facts));
  if ((kind != "topic" && kind != "id" && kind != "id64") || std::ranges::count(topics_, name) > 0) return "";
  for (const std::string& topic : topics_) {
    if (!is_slip_of(name, topic)) continue;
    return fmt::format(
        R"(the case has no topic "{0}". Did you mean "{1}"? If it is to be unknown to the broker, declare it as `{0}: {{seeded: false}}`)",
        name, topic);
  }
  return "";
}

std::string SymbolCheck::bound_problem(const std::string& name) const {
  if (const auto bound = bound_.find(name); bound != bound_.end()) {
    const std::string& why = bound->second.why_absent;
    return why.empty() ? "" : fmt::format("$bound.{} gets no value, since {}", name, why);
  }
  std::vector<std::string> names;
  for (const YamlNode& step : owner_["steps"].entries()) {
    if (step["bind"].has(name))
      return fmt::format("$bound.{} is used before line {} binds it", name, step["bind"][name].key_line);
    std::ranges::copy(step["bind"].keys(), std::back_inserter(names));
  }
  return fmt::format("no step binds \"{}\", so $bound.{} has no value.{}", name, name, suggestion(name, names));
}

void SymbolCheck::note_binds(const YamlNode& node, const Step& step) {
  for (const YamlNode& path : node["bind"].items()) {
    Bound bound;
    if (const VersionedApi* api = step.api())
      bound = {look_up_in_reply(api->key(), path.text()).field, why_absent(*api, path.text())};
    if (bound.why_absent.empty() || !bound_.contains(path.key)) bound_[path.key] = bound;
  }
}

std::optional<Json> SymbolCheck::sample_of(const YamlNode& scalar) const {
  if (!scalar.scalar.is_string()) return scalar.json();
  const auto& text = scalar.scalar.get_ref<const std::string&>();
  if (text.find('$') == std::string::npos) return scalar.scalar;
  const std::vector<SymbolUse> uses = symbols_in(text);
  if (uses.size() != 1 || uses[0].begin > 0 || uses[0].end < text.size() || text[1] == '{') return std::nullopt;
  const std::string& symbol = uses[0].symbol;
  if (symbol.starts_with("bound.")) {
    const auto bound = bound_.find(symbol.substr(symbol.find('.') + 1));
    return bound == bound_.end() ? std::nullopt : sample_of_field(bound->second.field);
  }
  if (symbol.starts_with("id.")) return protocol::Uuid{}.to_string();
  if (symbol.starts_with("batch.") || symbol.starts_with("bytes.")) return "00";
  if (symbol == "broker.id" || symbol == "broker.port") return 0;
  if (symbol.starts_with("broker.") && symbol != "broker.host" && symbol != "broker.cluster") return std::nullopt;
  return "text";
}

}  // namespace tester
