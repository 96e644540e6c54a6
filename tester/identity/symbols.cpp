#include "tester/identity/symbols.hpp"

#include <fmt/format.h>

#include "tester/course/symbol_syntax.hpp"
#include "tester/identity/batches.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// Shorter text could stand inside other text by chance.
constexpr std::size_t min_symbolised_length = 12;

std::string draw_of_kind(std::string_view kind, Draw& draw) {
  if (kind == "id") return draw.uuid().to_string();
  if (kind == "member") return draw.uuid().to_base64();
  if (kind == "text") return draw.letters(min_symbolised_length);
  if (kind == "bytes") return protocol::to_hex(protocol::as_bytes(draw.letters(8)));
  return draw.name();
}

bool is_batch_symbol(const Json& value) { return value.is_string() && plain_text(value).starts_with("$batch."); }

}  // namespace

BrokerIdentity launched_broker(Seed seed, std::uint16_t port) {
  return {.port = port, .cluster_id = Draw(seed, "cluster").uuid().to_base64()};
}

Symbols::Symbols(const StageCases& stage, const Case& owner, Seed seed, const BrokerIdentity& broker)
    : owner_(&owner), seed_(seed) {
  const Case& shapes = owner.prepared ? *stage.prepare : owner;
  purpose_ = stage.stage->slug + "/" + shapes.name;
  values_ = {{"broker.host", broker.host},
             {"broker.port", broker.port},
             {"broker.id", broker.node_id},
             {"broker.cluster", broker.cluster_id}};
  pinned_.insert("broker.host");
  draw_identities(shapes);
  for (const TopicSpec& topic : owner.topics) {
    for (const auto& [partition, names] : topic.log) {
      for (const std::string& name : names) batch(name);
    }
  }
}

void Symbols::draw_identities(const Case& shapes) {
  std::map<std::string, std::set<std::string>> names_by_kind;
  for (const std::string& symbol : owner_->symbols) {
    const std::vector<std::string> parts = split(symbol, '.');
    const bool of_topic = parts[0] == "topic" || parts[0].starts_with("id");
    names_by_kind[of_topic ? "topic" : parts[0]].insert(symbol.substr(parts[0].size() + 1));
  }
  names_by_kind["id"] = names_by_kind["topic"];
  for (const std::string kind : {"topic", "id", "group", "member", "text", "bytes"}) {
    // Both sets are sorted, so the values rank as their symbols do, under every seed.
    Draw draw(seed_, purpose_ + "/" + kind);
    std::set<std::string> drawn;
    while (drawn.size() < names_by_kind[kind].size()) drawn.insert(draw_of_kind(kind, draw));
    auto value = drawn.begin();
    for (const std::string& name : names_by_kind[kind]) values_[fmt::format("{}.{}", kind, name)] = *value++;
  }
  for (const std::string& count : names_by_kind["letters"]) {
    values_["letters." + count] = Draw(seed_, purpose_ + count).letters(parse_integer(count).value_or(0));
  }
  for (const std::string& topic : names_by_kind["topic"]) values_["id64." + topic] = topic_id(topic).to_base64();
  for (const TopicSpec& topic : shapes.topics) {
    const std::string symbol = "topic." + topic.symbol;
    if (topic.pinned_name) {
      values_[symbol] = *topic.pinned_name;
      pinned_.insert(symbol);
    } else if (topic.name_length > Draw::name_length) {
      values_[symbol] =
          topic_name(topic.symbol) + Draw(seed_, purpose_ + symbol).letters(topic.name_length - Draw::name_length);
    } else if (topic.name_length != 0 && topic.name_length != Draw::name_length) {
      throw RigError(fmt::format("{}: a drawn name has at least {} characters", purpose_, Draw::name_length));
    }
  }
}

const Json* Symbols::find(const std::string& symbol) const {
  const auto found = values_.find(symbol);
  return found == values_.end() ? nullptr : &found->second;
}

protocol::Uuid Symbols::topic_id(const std::string& topic) const {
  return *protocol::Uuid::from_string(plain_text(values_.at("id." + topic)));
}

std::string Symbols::partition_directory(const std::string& topic, std::int64_t partition) const {
  return fmt::format("{}-{}", topic_name(topic), partition);
}

const Bytes& Symbols::batch(const std::string& name) {
  if (const auto built = batches_.find(name); built != batches_.end()) return built->second;
  if (!owner_->batches.contains(name)) throw RigError(fmt::format("{}: there is no batch \"{}\"", purpose_, name));
  return batches_[name] = build_case_batch(resolve(owner_->batches[name]), seed_, purpose_ + "/" + name);
}

std::int32_t Symbols::correlation_id(std::size_t step, std::size_t attempt) const {
  return Draw(seed_, fmt::format("{}/{}/{}/{}", purpose_, owner_->name, step, attempt)).correlation_id();
}

Json Symbols::resolve(const Json& value) {
  if (value.is_string()) return resolve_text(value.get_ref<const std::string&>());
  if (!value.is_structured()) return value;
  if (value.is_array() && !value.empty() && std::ranges::all_of(value, is_batch_symbol)) {
    std::string back_to_back;
    for (const Json& symbol : value) back_to_back += plain_text(resolve(symbol));
    return back_to_back;
  }
  Json result = value.is_array() ? Json::array() : object_with_room(value.size());
  for (const auto& item : value.items()) {
    if (value.is_array()) {
      result.push_back(resolve(item.value()));
    } else {
      result[plain_text(resolve_text(item.key()))] = resolve(item.value());
    }
  }
  return result;
}

Json Symbols::resolve_text(const std::string& text) {
  if (text.starts_with("$batch.")) return protocol::to_hex(batch(text.substr(text.find('.') + 1)));
  for (const SymbolUse& use : symbols_in(text)) {
    if (find(use.symbol) != nullptr) continue;
    for (const Step& step : owner_->steps) {
      const auto path = step.reply().bind.find(replaced(use.symbol, "bound.", ""));
      if (path == step.reply().bind.end()) continue;
      throw BrokerFault(
          fmt::format("the reply at step {} had no {}, which is needed now", step.number, plain_text(*path)));
    }
    throw RigError(fmt::format("{}: nothing gives ${} a value", purpose_, use.symbol));
  }
  return try_resolve(text).value_or(text);
}

std::optional<Json> Symbols::try_resolve(const Json& value) const {
  if (!value.is_string()) return value;
  const auto& text = value.get_ref<const std::string&>();
  if (text == any_value) return std::nullopt;
  std::string result;
  std::size_t copied = 0;
  for (const SymbolUse& use : symbols_in(text)) {
    const Json* known = find(use.symbol);
    if (known == nullptr) return std::nullopt;
    const Json meant = use.plus != 0 && known->is_number() ? Json(known->get<std::int64_t>() + use.plus) : *known;
    if (use.begin == 0 && use.end == text.size() && text[1] != '{') return meant;
    result += text.substr(copied, use.begin - copied) + plain_text(meant);
    copied = use.end;
  }
  return Json(result + text.substr(copied));
}

std::string Symbols::symbolise(const std::string& text) const {
  std::string result = text;
  for (const auto& [symbol, value] : values_) {
    if (!value.is_string() || symbol.starts_with("bound.") || pinned_.contains(symbol)) continue;
    const auto& identity = value.get_ref<const std::string&>();
    if (identity.size() < min_symbolised_length) continue;
    if (identity == text) return "$" + symbol;
    result = replaced(std::move(result), identity, fmt::format("${{{}}}", symbol));
  }
  return result;
}

}  // namespace tester
