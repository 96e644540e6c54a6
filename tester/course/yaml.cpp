#include "tester/course/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <functional>
#include <utility>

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

// Gets a mistake after which the rest can still be read.
using OnMistake = std::function<void(int line, const std::string& reason)>;

class NodeReader {
 public:
  explicit NodeReader(OnMistake on_mistake) : on_mistake_(std::move(on_mistake)) {}

  YamlNode read(const YAML::Node& node, int depth = 0) {
    if (depth > max_yaml_depth || ++nodes_ > max_yaml_nodes)
      throw YAML::Exception(node.Mark(), "too large or too deep");
    const int line = node.Mark().line + 1;
    if (node.IsMap()) return read_mapping(node, depth);
    if (!node.IsSequence()) return {YamlNode::Kind::scalar, line, node.IsScalar() ? typed_scalar(node) : Json()};
    YamlNode list{YamlNode::Kind::list, line};
    for (const YAML::Node& entry : node) list.members.push_back(read(entry, depth + 1));
    return list;
  }

 private:
  YamlNode read_mapping(const YAML::Node& node, int depth) {
    YamlNode mapping{YamlNode::Kind::mapping, node.Mark().line + 1};
    YamlNode merged;
    for (const auto& entry : node) {
      YamlNode member = read(entry.second, depth + 1);
      member.key = entry.first.Scalar();
      member.key_line = entry.first.Mark().line + 1;
      if (member.is_null()) member.line = member.key_line;  // or it would be that of whatever comes next
      if (mapping.has(member.key) || (member.key == "<<" && merged.key == "<<")) {
        on_mistake_(member.key_line, fmt::format("\"{}\" stands twice", member.key));
      } else {
        (member.key == "<<" ? merged : mapping.members.emplace_back()) = std::move(member);
      }
    }
    for (const YamlNode& defaults : merged.entries()) {
      if (!defaults.is_mapping()) on_mistake_(merged.key_line, "<< merges keys and values, such as those of an *alias");
      for (const YamlNode& member : defaults.items()) {
        if (!mapping.has(member.key)) mapping.members.push_back(member);
      }
    }
    return mapping;
  }

  OnMistake on_mistake_;
  std::size_t nodes_ = 0;
};

// The names that follow the sign: those of anchors, or of aliases.
std::vector<std::string> names_after(char sign, std::string_view text) {
  std::vector<std::string> names;
  for (std::size_t at = text.find(sign); at != std::string_view::npos; at = text.find(sign, at + 1))
    names.emplace_back(text.substr(at + 1, text.find_first_of(" \t\r\n,]}", at) - at - 1));
  return names;
}

// yaml-cpp says what it could not find, but not why.
std::string syntax_hint(const YAML::Exception& error, const std::string& text) {
  const std::vector<std::string> lines = split(text, '\n');
  const std::string& line = lines[std::clamp<std::size_t>(error.mark.line, 0, lines.size() - 1)];
  if (error.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR)) {
    const std::vector<std::string> anchors = names_after('&', text);
    for (const std::string& alias : names_after('*', line)) {
      if (std::ranges::count(anchors, alias) == 0) return fmt::format(": *{}.{}", alias, suggestion(alias, anchors));
    }
    return ". An anchor comes before its aliases.";
  }
  if (line.find('\t') < line.find_first_not_of(" \t")) return ". Indent with spaces, not tabs.";
  if (error.msg == YAML::ErrorMsg::END_OF_MAP_FLOW || error.msg == YAML::ErrorMsg::END_OF_SEQ_FLOW)
    return ". Close each bracket, here or above, and quote a path or a ${symbol} that stands between brackets.";
  if (error.msg == YAML::ErrorMsg::MAP_VALUE) return ". Check the indentation, and quote text that has a colon.";
  return error.msg == YAML::ErrorMsg::END_OF_MAP || error.msg == YAML::ErrorMsg::END_OF_SEQ ? ". Check the indentation."
                                                                                            : "";
}

// What a copy from a web page or a chat brings along, and no parser's message would name. Empty if there is none.
std::string_view pasting_problem(std::string_view line) {
  constexpr std::string_view no_break_space = "\xc2\xa0";
  if (line.starts_with("```")) return "this is Markdown's fence, and no YAML. Delete the line";
  const std::size_t content = line.find_first_not_of(" -");
  if (content == std::string_view::npos || line[content] == '#') return "";
  const std::size_t space = line.find(no_break_space);
  if (space == content || (space != std::string_view::npos && space == line.find(':') + 1))
    return "this has a no-break space (U+00A0), where YAML needs a plain one";
  return "";
}

// False if it has reported one.
bool has_plain_lines(const std::string& text, const Where& where) {
  const std::vector<std::string> lines = split(text, '\n');
  if (lines.size() == 1 && std::ranges::count(text, '\r') > 1) {
    where.report(1, "its lines end in a carriage return alone. Save it with LF or CRLF");
    return false;
  }
  bool is_plain = true;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view problem = pasting_problem(lines[index]);
    if (!problem.empty()) where.report(static_cast<int>(index) + 1, std::string(problem));
    is_plain = is_plain && problem.empty();
  }
  return is_plain;
}

constexpr const char* unread_line = "this would not be read. Indent all lines alike, and put no --- between them";

// yaml-cpp reads one document, which ends at `---`, or at a line that is indented less than its first. Gives the number
// of the first line after `lines_read` that lies past such an end and has a word in it.
std::optional<int> first_unread_line(const std::string& text, std::size_t lines_read, std::size_t least_indent) {
  const std::vector<std::string> lines = split(text, '\n');
  bool has_ended = false;
  for (std::size_t index = lines_read; index < lines.size(); ++index) {
    const std::string content = lines[index].substr(0, lines[index].find('#'));
    has_ended = has_ended || content.starts_with("---") || content.starts_with("...");
    if (std::ranges::none_of(content, [](unsigned char letter) { return std::isalpha(letter) != 0; })) continue;
    if (has_ended || content.find_first_not_of(" \t") < least_indent) return static_cast<int>(index) + 1;
  }
  return std::nullopt;
}

}  // namespace

const YamlNode& YamlNode::operator[](std::string_view name) const {
  static const YamlNode missing;
  const std::span<const YamlNode> all = items();
  const auto found = std::ranges::find(all, name, &YamlNode::key);
  return found == all.end() ? missing : *found;
}

void YamlNode::set(YamlNode member) {
  const auto found = std::ranges::find(members, member.key, &YamlNode::key);
  (found == members.end() ? members.emplace_back() : *found) = std::move(member);
}

std::span<const YamlNode> YamlNode::entries() const {
  if (is_list()) return members;
  return {this, kind == Kind::missing ? 0U : 1U};
}

std::vector<std::string> YamlNode::keys() const {
  std::vector<std::string> all;
  for (const YamlNode& member : items()) all.push_back(member.key);
  return all;
}

Json YamlNode::json() const {
  if (!is_list() && !is_mapping()) return scalar;
  Json value = is_list() ? Json::array() : object_with_room(members.size());
  for (const YamlNode& member : members) (is_list() ? value.emplace_back() : value[member.key]) = member.json();
  return value;
}

YamlNode read_yaml(const std::string& text, const Where& where) try {
  if (!has_plain_lines(text, where)) return {};
  const YAML::Node root = YAML::Load(text);
  if (root.IsMap()) {
    if (const auto line = first_unread_line(text, root.Mark().line + 1, root.Mark().column))
      where.report(*line, unread_line);
  }
  return NodeReader([&](int line, const std::string& reason) { where.report(line, reason); }).read(root);
} catch (const YAML::Exception& error) {
  where.report(error.mark.line + 1, error.msg + syntax_hint(error, text));
  return {};
}

Json parse_yaml(const std::string& text, const std::string& file) {
  const auto refuse = [&](int line, const std::string& reason) {
    throw RigError(fmt::format("{}, line {}: {}", file, line, reason));
  };
  try {
    return NodeReader(refuse).read(YAML::Load(text)).json();
  } catch (const YAML::Exception& error) {
    refuse(error.mark.line + 1, error.msg);
  }
  return nullptr;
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
  // Nothing is nested here, so no line after the last entry is read, however it is indented.
  if (const auto line = first_unread_line(text, lines_read, SIZE_MAX))
    throw RigError(fmt::format("{}, line {}: {}", file, *line, unread_line));
  return lines;
}

}  // namespace tester
