#include "tester/play/value_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/record_batch.hpp"
#include "tester/judge/fields.hpp"
#include "tester/judge/records.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t longest_shown_text = 40;
constexpr std::size_t most_shown_values = 8;

// Shorter text could equal a symbol's value by chance.
constexpr std::size_t shortest_drawn_text = 12;

struct Meaning {
  std::string_view field;
  std::int64_t number;
  const char* word;
};
constexpr Meaning meanings[] = {{"AcknowledgeTypes", 0, "gap"},
                                {"AcknowledgeTypes", 1, "accept"},
                                {"AcknowledgeTypes", 2, "release"},
                                {"AcknowledgeTypes", 3, "reject"},
                                {"AcknowledgeTypes", 4, "renew"},
                                {"ConfigOperation", 0, "set"},
                                {"ConfigOperation", 1, "delete"},
                                {"ConfigOperation", 2, "append"},
                                {"ConfigOperation", 3, "subtract"},
                                {"ConfigSource", 1, "the topic"},
                                {"ConfigSource", 4, "server.properties"},
                                {"ConfigSource", 5, "the default"},
                                {"ConfigSource", 8, "the group"},
                                {"KeyType", 0, "group"},
                                {"KeyType", 1, "transaction"},
                                {"KeyType", 2, "share"},
                                {"ResourceType", 2, "topic"},
                                {"ResourceType", 4, "broker"},
                                {"ResourceType", 32, "group"},
                                {"SessionEpoch", 0, "opens"},
                                {"ShareAcquireMode", 0, "whole batches"},
                                {"ShareAcquireMode", 1, "record limit"},
                                {"ShareSessionEpoch", -1, "closes"},
                                {"ShareSessionEpoch", 0, "opens"}};

std::string symbol_words(const std::string& symbol, const std::string& text, const Symbols& symbols) {
  const std::string name = symbol.substr(symbol.find('.') + 1);
  if (symbol.starts_with("text.") || symbol.starts_with("bytes.")) return "<" + name + ">";
  // The end of an id finds it in the broker's own output, and shows when a member has been given another.
  if (!symbol.starts_with("id."))
    return fmt::format("<{}…{}>", symbol.starts_with("chosen.") ? "" : name + " ", text.substr(text.size() - 4));
  const bool is_seeded = std::ranges::any_of(
      symbols.owner().topics, [&](const TopicSpec& topic) { return topic.symbol == name && topic.seeded; });
  return is_seeded ? text_words(symbols.topic_name(name), symbols) : "the unknown id <" + name + ">";
}

// Such as a storm's batch.
std::string unnamed_records_words(ByteView records) {
  const std::string size = counted(records.size(), "byte");
  ByteView rest = records;
  if (!protocol::take_batch(rest) || !rest.empty()) return size + " of Records";
  const protocol::BatchHeader header = protocol::read_batch_header(records);
  std::string words = fmt::format("{}, {}", counted(header.record_count, "record"), size);
  if (header.producer_id == protocol::no_producer_id) return words;
  return fmt::format("{}, producer {}, sequence {}", words, header.producer_id, header.base_sequence);
}

}  // namespace

std::string text_words(const std::string& text, const Symbols& symbols) {
  if (text == protocol::Uuid().to_string()) return "an id of zeros";
  // An id that a step has bound is known to the judge as well, under a name that says less.
  for (const char* kind : {"topic.", "group.", "id.", "member.", "text.", "bytes.", "bound.", "chosen."}) {
    const auto found = std::ranges::find_if(symbols.values(), [&](const auto& each) {
      return text.size() >= shortest_drawn_text && each.first.starts_with(kind) && each.second == text;
    });
    if (found == symbols.values().end()) continue;
    if (found->first.starts_with("topic.") || found->first.starts_with("group.")) break;
    return symbol_words(found->first, text, symbols);
  }
  if (text.size() <= longest_shown_text) return to_text(text);
  return fmt::format("{}… ({} characters)", to_text(text.substr(0, longest_shown_text / 2)), text.size());
}

std::string value_words(const protocol::FieldSchema& field, const Json& value, const Symbols& symbols) {
  if (value.is_array()) {
    std::vector<std::string> entries;
    for (std::size_t i = 0; i < std::min(value.size(), most_shown_values); ++i)
      entries.push_back(value_words(field, value[i], symbols));
    if (value.size() > most_shown_values) entries.push_back(fmt::format("… {} in all", value.size()));
    return fmt::format("[{}]", fmt::join(entries, ", "));
  }
  if (value.is_string() && field.type == protocol::FieldType::records)
    return offsets_of(*protocol::from_hex(plain_text(value)));
  if (value.is_string()) return text_words(plain_text(value), symbols);
  for (const Meaning& meaning : meanings) {
    if (meaning.field != field.name || value != meaning.number) continue;
    return field.is_array ? meaning.word : fmt::format("{} ({})", meaning.number, meaning.word);
  }
  return show_value(field, value);
}

std::string range_words(std::int64_t first, std::int64_t last) {
  return first == last ? fmt::format("offset {}", first) : fmt::format("offsets {}-{}", first, last);
}

std::string batch_words(const std::string& name, const Symbols& symbols) {
  const Bytes& batch = symbols.built_batches().at(name);
  const Json& spec = symbols.owner().batches.at(name);
  const Json listed = spec.is_object() ? spec.value("timestamp_deltas", spec.value("offset_deltas", Json())) : Json();
  const auto records =
      spec.is_object() ? spec.value("records", std::max<std::size_t>(listed.size(), 1)) : spec.get<std::size_t>();
  std::string words = fmt::format("{}, {} bytes", counted(records, "record"), batch.size());
  if (!spec.is_object()) return words;
  for (const auto& item : spec.items()) {
    const std::string& key = item.key();
    const std::string value = plain_text(symbols.try_resolve(item.value()).value_or(item.value()));
    if (key == "flip") {
      words += fmt::format(", with byte {} inverted after the CRC was computed", value);
    } else if (key == "cut" || key == "cut_payload") {
      words += fmt::format(", {} cut short by {} bytes", key == "cut" ? "the batch" : "the records", value);
    } else if (key != "records" && (!key.ends_with("_bytes") || value == "-1")) {
      words += fmt::format(", {} {}", key, value);
    }
  }
  // A broker goes by this one, which no key above gives.
  if (spec.contains("timestamp") && records > 1 && !spec.contains("max_timestamp") &&
      batch.size() >= protocol::batch_layout::header_bytes)
    words += fmt::format(", MaxTimestamp {}", protocol::read_batch_header(batch).max_timestamp);
  return words;
}

std::string produced_words(ByteView records, const Symbols& symbols) {
  std::vector<std::string> batches;
  while (!records.empty()) {
    // A batch that is cut short is the start of the whole one, so the longest that fits is meant.
    const std::pair<const std::string, Bytes>* next = nullptr;
    for (const auto& each : symbols.built_batches()) {
      const bool fits = protocol::as_text(records).starts_with(protocol::as_text(each.second));
      if (fits && each.second.size() > (next == nullptr ? 0 : next->second.size())) next = &each;
    }
    batches.push_back(next == nullptr ? unnamed_records_words(records)
                                      : fmt::format("batch <{}> ({})", next->first, batch_words(next->first, symbols)));
    records = records.subspan(next == nullptr ? records.size() : next->second.size());
  }
  return batches.empty() ? "empty Records" : fmt::format("{}", fmt::join(batches, " and "));
}

}  // namespace tester
