#include "tester/course/loops.hpp"

#include <fmt/format.h>

#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t max_repeated_nodes = 200'000;

struct TooManyRepeats {
  int line;
};

bool is_loop(const YamlNode& value) { return value.has("each") && value.has("do"); }

// `value` in the place of `member`, and so with its key.
void replace_value(YamlNode& member, YamlNode value) {
  value.key = std::move(member.key);
  value.key_line = member.key_line;
  member = std::move(value);
}

class LoopExpander {
 public:
  explicit LoopExpander(const Where& where) : where_(where) {}

  void expand(YamlNode& value) {
    if (is_loop(value) && value["do"].is_mapping()) return splice_into_mapping(value);
    if (is_loop(value)) replace_value(value, {YamlNode::Kind::list, value.line, {}, {value}});
    if (value.is_list()) {
      for (YamlNode& entry : std::exchange(value.members, {})) splice_into_list(value, std::move(entry));
    } else {
      for (YamlNode& member : value.members) expand(member);
    }
  }

 private:
  void spend(std::uint64_t nodes) {
    if (nodes > max_repeated_nodes || (repeated_nodes_ += nodes) > max_repeated_nodes) throw TooManyRepeats{loop_line_};
  }

  void set_placeholder(YamlNode& value, const std::string& placeholder, const YamlNode& to) {
    spend(1);
    if (value.scalar.is_string()) {
      auto& text = value.scalar.get_ref<std::string&>();
      if (text == placeholder) return replace_value(value, to);
      if (text.find(placeholder) != std::string::npos) text = replaced(text, placeholder, to.text());
    }
    for (YamlNode& member : value.members) {
      if (member.key.find(placeholder) != std::string::npos) member.key = replaced(member.key, placeholder, to.text());
      set_placeholder(member, placeholder, to);
    }
  }

  std::vector<YamlNode> values_of(const YamlNode& range) {
    if (range.is_list()) return range.members;
    const std::string text = range.text();
    const std::size_t dots = text.find("..");
    const auto first = parse_integer(text.substr(0, dots));
    const auto last = dots == std::string::npos ? first : parse_integer(text.substr(dots + 2));
    if (!first || !last || *last < *first) {
      where_.report(range.line, fmt::format("\"each\" needs a list or a rising range like 3..13, not {}", text));
      return {};
    }
    spend(static_cast<std::uint64_t>(*last) - static_cast<std::uint64_t>(*first));
    std::vector<YamlNode> values;
    for (std::int64_t step = 0; step <= *last - *first; ++step)
      values.push_back({YamlNode::Kind::scalar, range.line, Json(*first + step)});
    return values;
  }

  // One copy of `do` for each value, or each combination of values.
  std::vector<YamlNode> repeats_of(const YamlNode& loop) {
    loop_line_ = loop["each"].key_line;
    if (!loop["each"].is_mapping()) {
      where_.report(loop_line_, "\"each\" needs a name and its values, such as {v: 3..13}");
      return {};
    }
    std::vector<YamlNode> repeats{loop["do"]};
    for (const YamlNode& variable : loop["each"].items()) {
      const std::vector<YamlNode> values = values_of(variable);
      for (const YamlNode& body : std::exchange(repeats, {})) {
        for (const YamlNode& value : values)
          set_placeholder(repeats.emplace_back(body), "<" + variable.key + ">", value);
      }
    }
    return repeats;
  }

  void splice_into_list(YamlNode& list, YamlNode entry) {
    if (!is_loop(entry)) return expand(list.members.emplace_back(std::move(entry)));
    for (const YamlNode& member : entry.members) {
      if (member.key != "each" && member.key != "do")
        where_.report(member.key_line, fmt::format(R"("{}" stands beside a loop. Put it under "do")", member.key));
    }
    for (const YamlNode& repeat : repeats_of(entry)) {
      for (const YamlNode& part : repeat.entries()) splice_into_list(list, part);
    }
  }

  void splice_into_mapping(YamlNode& mapping) {
    std::vector<YamlNode> repeats = repeats_of(mapping);
    for (YamlNode& member : std::exchange(mapping.members, {})) {
      if (member.key == "do") {
        for (YamlNode& repeat : repeats) {
          expand(repeat);
          for (const YamlNode& item : repeat.items()) mapping.set(item);
        }
      } else if (member.key != "each") {
        expand(member);
        mapping.set(std::move(member));
      }
    }
  }

  const Where& where_;
  std::size_t repeated_nodes_ = 0;
  int loop_line_ = 0;
};

}  // namespace

YamlNode expand_loops(YamlNode value, const Where& where) try {
  LoopExpander(where).expand(value);
  return value;
} catch (const TooManyRepeats& loop) {
  where.report(loop.line, fmt::format("the file's loops make more than {} values", max_repeated_nodes));
  return {};
}

}  // namespace tester
