#include "tester/course/paths.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/mapping.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

bool is_selected(std::string_view selector, std::size_t index, const Json& entry) {
  if (selector.empty() || selector == "*") return true;
  const std::size_t equals = selector.find('=');
  if (equals == std::string_view::npos) return selector == std::to_string(index);
  const auto key = entry.find(std::string(selector.substr(0, equals)));
  return key != entry.end() && plain_text(*key) == selector.substr(equals + 1);
}

void select_into(const Json& from, std::string_view path, std::vector<const Json*>& found) {
  if (path.empty()) return found.push_back(&from);
  const std::string name(path.substr(0, path.find_first_of(".[")));
  path.remove_prefix(name.size());
  std::string_view selector;
  if (path.starts_with('[')) {
    const std::size_t close = path.find(']');
    if (close == std::string_view::npos) throw RigError(fmt::format("a path lacks a ] after {}", name));
    selector = path.substr(1, close - 1);
    path.remove_prefix(close + 1);
  }
  if (path.starts_with('.')) path.remove_prefix(1);
  const auto member = from.find(name);
  if (member == from.end()) return;
  if (!member->is_array() || (path.empty() && selector.empty())) return select_into(*member, path, found);
  for (std::size_t index = 0; index < member->size(); ++index) {
    if (is_selected(selector, index, (*member)[index])) select_into((*member)[index], path, found);
  }
}

std::size_t entries_in(const std::vector<const Json*>& values) {
  std::size_t count = 0;
  for (const Json* value : values) count += value->is_object() ? 1 : value->size();
  return count;
}

bool value_meets(const Json& condition, const Json& value) {
  if (!condition.is_object()) return value == condition;
  const Mapping asked(condition, "a condition", {"not", "one_of", "at_least"});
  if (asked.has("not")) return !value_meets(asked["not"], value);
  if (asked.has("one_of")) return std::ranges::count(asked.list("one_of"), value) > 0;
  return value.is_number() && value >= asked["at_least"];
}

bool holds(const Json& condition, const std::vector<const Json*>& values) {
  if (condition.contains("count")) return value_meets(condition["count"], entries_in(values));
  if (condition.contains("not") && condition["not"].contains("count")) return !holds(condition["not"], values);
  return !values.empty() &&
         std::ranges::all_of(values, [&](const Json* each) { return value_meets(condition, *each); });
}

FoundField look_up_name(std::span<const protocol::FieldSchema> fields, std::string_view owner, std::string_view name) {
  if (const protocol::FieldSchema* field = protocol::find_field(fields, name)) return {field, ""};
  std::vector<std::string> names;
  for (const protocol::FieldSchema& field : fields) names.emplace_back(field.name);
  std::string help = suggestion(name, names);
  if (help.empty() && !names.empty()) help = fmt::format(" It has {}.", fmt::join(names, ", "));
  return {nullptr, fmt::format("{} has no field {}.{}", owner, name, help)};
}

std::string selector_problem(const protocol::FieldSchema& field, std::string_view selector) {
  if (!field.is_array) return fmt::format("{} is no array, and so takes no [{}]", field.name, selector);
  if (const std::size_t equals = selector.find('='); equals != std::string_view::npos)
    return look_up_name(field.members, field.name, selector.substr(0, equals)).problem;
  if (selector.empty() || selector == "*" || parse_integer(selector, 0)) return "";
  return fmt::format("an entry of {} is chosen by [0] or [Field=value], not by [{}]", field.name, selector);
}

}  // namespace

FoundField look_up_path(std::span<const protocol::FieldSchema> fields, std::string_view owner, std::string_view path) {
  const std::string_view name = path.substr(0, path.find_first_of(".["));
  FoundField found = look_up_name(fields, owner, name);
  path.remove_prefix(name.size());
  if (found.field != nullptr && path.starts_with('[')) {
    const std::size_t close = path.find(']');
    if (close == std::string_view::npos) return {nullptr, fmt::format("a path lacks a ] after {}", name)};
    if (std::string problem = selector_problem(*found.field, path.substr(1, close - 1)); !problem.empty())
      return {nullptr, std::move(problem)};
    path.remove_prefix(close + 1);
  }
  if (found.field == nullptr || path.empty()) return found;
  return look_up_path(found.field->members, name, path.substr(path.starts_with('.') ? 1 : 0));
}

FoundField look_up_in_reply(protocol::ApiKey api, std::string_view path) {
  const protocol::MessageSchema& reply = *protocol::response_schema(api);
  return look_up_path(reply.fields, reply.name, path);
}

std::vector<const Json*> select(const Json& root, std::string_view path) {
  std::vector<const Json*> found;
  select_into(root, path, found);
  return found;
}

std::vector<Json*> select(Json& root, std::string_view path) {
  std::vector<Json*> found;
  for (const Json* value : select(std::as_const(root), path)) found.push_back(const_cast<Json*>(value));
  return found;
}

bool all_hold(const Json& conditions, const Json& root) {
  for (auto item = conditions.begin(); item != conditions.end(); ++item) {
    if (!holds(item.value(), select(root, item.key()))) return false;
  }
  return true;
}

std::string without_indexes(std::string_view path) {
  std::string plain;
  int depth = 0;
  for (const char letter : path) {
    if (letter == '[') ++depth;
    if (depth == 0) plain += letter;
    if (letter == ']') --depth;
  }
  return plain;
}

}  // namespace tester
