#include "reference_broker/faults/script_value.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "protocol/number.hpp"
#include "protocol/saved_text.hpp"
#include "reference_broker/common/text.hpp"
#include "reference_broker/faults/script.hpp"

namespace broker::faults {
namespace {

// YAML would make a word processor's quotes part of the name, and the rule would never match.
bool is_in_curly_quotes(const std::string& text) {
  static const RE2 quote_at_an_end(R"(^[\p{Pi}\p{Pf}]|[\p{Pi}\p{Pf}]$)");
  return RE2::PartialMatch(text, quote_at_an_end);
}

// At a comma outside any brackets, yaml-cpp finds one empty document after another, for ever.
class StrayCommaCheck : public YAML::EventHandler {
  void OnDocumentStart(const YAML::Mark& mark) override {
    if (std::exchange(last_start_, mark.pos) == mark.pos) throw YAML::Exception(mark, "a comma outside any brackets");
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark&, YAML::anchor_t) override {}
  void OnAlias(const YAML::Mark&, YAML::anchor_t) override {}
  void OnScalar(const YAML::Mark&, const std::string&, YAML::anchor_t, const std::string&) override {}
  void OnSequenceStart(const YAML::Mark&, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {}
  void OnSequenceEnd() override {}
  void OnMapStart(const YAML::Mark&, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {}
  void OnMapEnd() override {}

  int last_start_ = -1;
};

std::vector<YAML::Node> documents_in(const std::string& text) {
  std::istringstream stream(text);
  YAML::Parser parser(stream);
  for (StrayCommaCheck check; parser.HandleNextDocument(check);) continue;
  return YAML::LoadAll(text);
}

}  // namespace

struct ScriptValue::Source {
  std::string file_name;
  std::size_t values_read = 0;
};

ScriptValue::ScriptValue(std::shared_ptr<Source> source, const YAML::Node& node, std::string key, int line)
    : source_(std::move(source)), node_(std::make_shared<YAML::Node>(node)), key_(std::move(key)), line_(line) {
  if (++source_->values_read > max_script_values) refuse(fmt::format("a script may have {} values", max_script_values));
}

ScriptValue ScriptValue::parse(std::string_view text, const std::string& file_name) {
  const auto source = std::make_shared<Source>(Source{file_name});
  const auto value_at = [&](const YAML::Node& node, const YAML::Mark& mark) {
    return ScriptValue(source, node, "the file", std::max(mark.line, 0) + 1);
  };
  std::vector<YAML::Node> documents;
  try {
    documents = documents_in(protocol::decode_text(text));
  } catch (const protocol::NotText& error) {
    ScriptValue(source, {}, "the file", static_cast<int>(error.line)).refuse(error.what());
  } catch (const YAML::Exception& error) {
    const char* hint = text.find('\t') == std::string_view::npos ? "" : ". The file has a tab: indent with spaces";
    value_at({}, error.mark).refuse(fmt::format("this is not YAML: {}{}", in_quotes(error.msg), hint));
  }
  std::vector<ScriptValue> scripts;
  for (const YAML::Node& document : documents) {
    if (!document.IsNull()) scripts.push_back(value_at(document, document.Mark()));
  }
  if (scripts.size() > 1) scripts[1].refuse("a second YAML document starts here, and a file may have only one");
  return scripts.empty() ? value_at({}, {}) : scripts.front();
}

bool ScriptValue::is_text() const { return node_->IsScalar(); }
bool ScriptValue::is_number() const { return is_text() && protocol::parse_number<std::int64_t>(node_->Scalar()); }

std::string ScriptValue::text() const {
  if (!is_text()) refuse(fmt::format("{} needs a single value", key_));
  const bool quoted = node_->Tag() == "!";
  if (!quoted && is_in_curly_quotes(node_->Scalar())) {
    refuse(fmt::format("{} has a curly quote: type a plain one", in_quotes(node_->Scalar())));
  }
  return node_->Scalar();
}

bool ScriptValue::flag() const {
  bool value = false;
  if (!YAML::convert<bool>::decode(*node_, value)) {
    refuse(fmt::format("{} is true or false, not {}", key_, in_quotes(text())));
  }
  return value;
}

std::int64_t ScriptValue::number(std::int64_t least, std::int64_t most) const {
  const auto value = protocol::parse_number<std::int64_t>(text());
  if (!value || *value < least || *value > most) {
    refuse(fmt::format("{} takes a whole number from {} to {}, not {}", key_, least, most, in_quotes(text())));
  }
  return *value;
}

std::size_t ScriptValue::one_of(std::span<const std::string_view> words, std::string_view what) const {
  const std::string word = text();
  const auto found = std::ranges::find(words, word);
  if (found == words.end()) {
    refuse(fmt::format("unknown {} {}. Did you mean {}?", what, in_quotes(word), nearest(word, words)));
  }
  return static_cast<std::size_t>(found - words.begin());
}

std::vector<ScriptValue> ScriptValue::list() const {
  if (node_->IsNull()) return {};
  if (!node_->IsSequence()) return {*this};
  std::vector<ScriptValue> entries;
  for (const YAML::Node& entry : *node_) entries.push_back({source_, entry, key_, entry.Mark().line + 1});
  return entries;
}

ScriptValue::Fields ScriptValue::mapping() const {
  if (node_->IsNull()) return {};
  if (!node_->IsMap()) refuse(fmt::format("{} needs keys with values, as in `key: value`", key_));
  Fields entries;
  for (const auto& entry : *node_) {
    const ScriptValue key(source_, entry.first, "a key", entry.first.Mark().line + 1);
    const ScriptValue value(source_, entry.second, in_quotes(key.text()), key.line());
    if (!entries.emplace(key.text(), value).second) key.refuse(in_quotes(key.text()) + " is given twice");
  }
  return entries;
}

ScriptValue::Fields ScriptValue::fields(std::initializer_list<std::string_view> keys) const {
  Fields entries = mapping();
  for (const auto& [key, value] : entries) {
    if (std::ranges::find(keys, key) != keys.end()) continue;
    value.refuse(fmt::format("unknown key {}. Did you mean {}? The keys here are {}", in_quotes(key),
                             nearest(key, keys), fmt::join(keys.begin(), keys.end(), ", ")));
  }
  return entries;
}

void ScriptValue::refuse(std::string_view why) const {
  throw ScriptError(fmt::format("{}, line {}: {}", source_->file_name, line_, why));
}

const ScriptValue* field(const ScriptValue::Fields& fields, std::string_view key) {
  const auto found = fields.find(key);
  return found == fields.end() ? nullptr : &found->second;
}

}  // namespace broker::faults
