#include "tester/course/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include "tester/text.hpp"

namespace tester {
namespace {

// Aliases can refer to themselves, or double a document at each level.
constexpr int max_yaml_depth = 64;
constexpr std::size_t max_yaml_nodes = 1'000'000;

Json typed_scalar(const YAML::Node& node) {
  const std::string& text = node.Scalar();
  if (node.Tag() != "?") return text;
  if (text == "true" || text == "false") return text == "true";
  const auto number = parse_integer(text);
  return number && std::to_string(*number) == text ? Json(*number) : Json(text);  // 0010 is hex digits, not ten
}

Json from_yaml(const YAML::Node& node, int depth, std::size_t& nodes) {
  if (depth > max_yaml_depth || ++nodes > max_yaml_nodes) throw YAML::Exception(node.Mark(), "too large or too deep");
  if (node.IsScalar()) return typed_scalar(node);
  if (node.IsSequence()) {
    Json list = Json::array();
    for (const YAML::Node& entry : node) list.push_back(from_yaml(entry, depth + 1, nodes));
    return list;
  }
  if (!node.IsMap()) return nullptr;
  Json mapping = object_with_room(node.size());
  Json merged;
  for (const auto& entry : node) {
    const std::string& key = entry.first.Scalar();
    if (mapping.contains(key)) throw YAML::Exception(entry.first.Mark(), fmt::format("\"{}\" stands twice", key));
    Json value = from_yaml(entry.second, depth + 1, nodes);
    if (key == "<<") {
      merged = value.is_array() ? value : Json::array({value});
    } else {
      mapping[key] = std::move(value);
    }
  }
  for (const Json& defaults : merged) {
    for (const auto& item : defaults.items()) mapping.emplace(item.key(), Json(item.value()));
  }
  return mapping;
}

// yaml-cpp reads one document, which ends at `---`, or at a line that is indented less than the first.
void require_nothing_after(std::size_t lines_read, const std::string& text, const std::string& file) {
  const std::vector<std::string> lines = split(text, '\n');
  for (std::size_t index = lines_read; index < lines.size(); ++index) {
    const std::string content = lines[index].substr(0, lines[index].find('#'));
    if (std::ranges::none_of(content, [](unsigned char letter) { return std::isalpha(letter) != 0; })) continue;
    throw RigError(fmt::format(
        "{}, line {}: this would not be read. Indent all lines alike, and put no --- between them", file, index + 1));
  }
}

}  // namespace

Json parse_yaml(const std::string& text, const std::string& file) {
  try {
    std::size_t nodes = 0;
    return from_yaml(YAML::Load(text), 0, nodes);
  } catch (const YAML::Exception& error) {
    throw RigError(fmt::format("{}, line {}: {}", file, error.mark.line + 1, error.msg));
  }
}

std::vector<YamlLine> parse_flat_yaml(const std::string& text, const std::string& file) {
  parse_yaml(text, file);  // for its errors
  const YAML::Node root = YAML::Load(text);
  const auto refuse = [&](const YAML::Node& node) {
    return RigError(
        fmt::format("{}, line {}: expected a name, a colon, a space and a value", file, node.Mark().line + 1));
  };
  if (!root.IsMap() && !root.IsNull()) throw refuse(root);
  std::vector<YamlLine> lines;
  std::size_t lines_read = 0;
  for (const auto& entry : root) {
    if (!entry.second.IsScalar()) throw refuse(entry.first);
    lines.push_back({entry.first.Scalar(), entry.second.Scalar(), entry.first.Mark().line + 1});
    lines_read = std::max(entry.first.Mark().line, entry.second.Mark().line) + 1;
  }
  require_nothing_after(lines_read, text, file);
  return lines;
}

}  // namespace tester
