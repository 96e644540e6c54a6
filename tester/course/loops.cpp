#include "tester/course/loops.hpp"

#include <fmt/format.h>

#include "tester/text.hpp"

namespace tester {
namespace {

Json with_placeholder_set(const Json& value, const std::string& placeholder, const Json& to) {
  if (value.is_string()) {
    return value == placeholder ? to : Json(replaced(value.get<std::string>(), placeholder, plain_text(to)));
  }
  if (!value.is_structured()) return value;
  Json result = value.is_array() ? Json::array() : object_with_room(value.size());
  for (const auto& item : value.items()) {
    Json member = with_placeholder_set(item.value(), placeholder, to);
    if (value.is_array()) {
      result.push_back(std::move(member));
    } else {
      result[replaced(item.key(), placeholder, plain_text(to))] = std::move(member);
    }
  }
  return result;
}

Json loop_values(const Json& range, const std::string& file) {
  if (range.is_array()) return range;
  const std::string text = plain_text(range);
  const std::size_t dots = text.find("..");
  const auto first = parse_integer(text.substr(0, dots));
  const auto last = dots == std::string::npos ? first : parse_integer(text.substr(dots + 2));
  if (!first || !last)
    throw RigError(fmt::format("{}: \"each\" needs a list or a range like 3..13, not {}", file, text));
  Json values = Json::array();
  for (std::int64_t value = *first; value <= *last; ++value) values.push_back(value);
  return values;
}

bool is_loop(const Json& value) { return value.is_object() && value.contains("each") && value.contains("do"); }

// One copy of `do` for each value, or each combination of values.
Json repeats_of(const Json& loop, const std::string& file) {
  Json repeats = Json::array({loop["do"]});
  for (const auto& variable : loop["each"].items()) {
    Json more = Json::array();
    for (const Json& body : repeats) {
      for (const Json& value : loop_values(variable.value(), file)) {
        more.push_back(with_placeholder_set(body, "<" + variable.key() + ">", value));
      }
    }
    repeats = std::move(more);
  }
  return repeats;
}

void splice_into(Json& list, Json entry, const std::string& file) {
  if (!is_loop(entry)) return list.push_back(expand_loops(std::move(entry), file));
  for (Json& repeat : repeats_of(entry, file)) {
    if (!repeat.is_array()) repeat = Json::array({std::move(repeat)});
    for (Json& part : repeat) splice_into(list, std::move(part), file);
  }
}

}  // namespace

Json expand_loops(Json value, const std::string& file) {
  if (value.is_array()) {
    Json list = Json::array();
    for (Json& entry : value) splice_into(list, std::move(entry), file);
    return list;
  }
  if (!value.is_object()) return value;
  if (!is_loop(value)) {
    for (Json& member : value) member = expand_loops(std::move(member), file);
    return value;
  }
  if (!value["do"].is_object()) return expand_loops(Json::array({value}), file);
  Json mapping = Json::object();
  for (const auto& item : value.items()) {
    if (item.key() == "do") {
      for (const Json& repeat : repeats_of(value, file)) mapping.update(expand_loops(repeat, file));
    } else if (item.key() != "each") {
      mapping[item.key()] = expand_loops(item.value(), file);
    }
  }
  return mapping;
}

}  // namespace tester
