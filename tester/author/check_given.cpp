#include "tester/author/check_given.hpp"

#include <fmt/format.h>

#include "tester/author/check_fields.hpp"
#include "tester/course/symbol_syntax.hpp"
#include "tester/identity/batches.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::int64_t most_seeded_partitions = 10'000;
constexpr std::int64_t most_batch_bytes = 100 << 20;  // what Kafka takes in one request

struct NumberKey {
  std::string_view key;
  std::int64_t least;
  std::int64_t most;
};

// A header's field may be set wrongly on purpose, but not to what it cannot hold.
constexpr NumberKey batch_numbers[] = {{"records", 0, 1'000'000},
                                       {"key_bytes", -1, most_batch_bytes},
                                       {"value_bytes", -1, most_batch_bytes},
                                       {"headers", 0, 10'000},
                                       {"timestamp", INT64_MIN, INT64_MAX},
                                       {"timestamp_deltas", INT64_MIN, INT64_MAX},
                                       {"offset_deltas", INT32_MIN, INT32_MAX},
                                       {"producer_id", INT64_MIN, INT64_MAX},
                                       {"producer_epoch", INT16_MIN, INT16_MAX},
                                       {"base_sequence", INT32_MIN, INT32_MAX},
                                       {"base_offset", INT64_MIN, INT64_MAX},
                                       {"leader_epoch", INT32_MIN, INT32_MAX},
                                       {"magic", INT8_MIN, INT8_MAX},
                                       {"attributes", INT16_MIN, UINT16_MAX},
                                       {"record_count", INT32_MIN, INT32_MAX},
                                       {"last_offset_delta", INT32_MIN, INT32_MAX},
                                       {"max_timestamp", INT64_MIN, INT64_MAX},
                                       {"crc", INT32_MIN, UINT32_MAX},
                                       {"flip", INT32_MIN, INT32_MAX},
                                       {"cut", 0, INT32_MAX},
                                       {"cut_payload", 0, INT32_MAX}};

void check_flat(const YamlNode& values, const Where& where) {
  for (const YamlNode& value : values.items()) {
    if (value.scalar.is_null()) where.report(value.line, fmt::format("\"{}\" needs one value", value.key));
  }
}

// False if the builder refuses it, in words that start with the batch's name.
bool try_building(const Json& spec, const std::string& name, int line, const Where& where) try {
  build_case_batch(spec, recording_seed, name);
  return true;
} catch (const RigError& error) {
  where.report(line, error.what());
  return false;
}

// Null if it has a mistake, and 0 for what a reply will give.
Json checked_batch_value(const YamlNode& value, std::string_view key, const SymbolCheck& symbols, const Where& where) {
  const NumberKey& range = *std::ranges::find(batch_numbers, key, &NumberKey::key);
  if (value.is_list() && key.ends_with("_deltas")) {
    Json numbers = Json::array();
    for (const YamlNode& entry : value.members) numbers.push_back(checked_batch_value(entry, key, symbols, where));
    return std::ranges::any_of(numbers, &Json::is_null) ? Json() : numbers;
  }
  if (value.scalar.is_string() && symbols.sample_of(value).value_or(0).is_number()) return 0;
  return check_range(value, key, range.least, range.most, where) ? value.scalar : Json();
}

void check_batch(const YamlNode& batch, const SymbolCheck& symbols, const Where& where) {
  const Where in_batch = where.within("batch " + batch.key);
  if (!batch.is_mapping() && !batch.is_null()) checked_batch_value(batch, "records", symbols, in_batch);
  Json spec = Json::object();
  for (const YamlNode& value : batch.items()) {
    if (std::ranges::count(batch_numbers, value.key, &NumberKey::key) > 0) {
      spec[value.key] = checked_batch_value(value, value.key, symbols, in_batch);
    } else {
      spec[value.key] =
          try_building({{value.key, value.json()}}, batch.key, value.key_line, where) ? value.json() : Json();
    }
  }
  if (std::ranges::any_of(spec, &Json::is_null)) return;
  const auto number = [&](const char* key) { return std::max<std::int64_t>(spec.value(key, std::int64_t{0}), 0); };
  constexpr std::int64_t header_bytes = 11;
  if (std::max<std::int64_t>(number("records"), 1) *
          (number("key_bytes") + number("value_bytes") + number("headers") * header_bytes) >
      most_batch_bytes)
    return in_batch.report(batch.line, fmt::format("a batch has at most {} MiB", most_batch_bytes >> 20));
  // Only these depend on the whole, which may be large.
  if (spec.contains("flip") || spec.contains("cut") || spec.contains("cut_payload"))
    try_building(spec, batch.key, batch.line, where);
}

}  // namespace

void check_settings(const YamlNode& owner, const Where& where) {
  check_flat(owner["settings"], where);
  for (const YamlNode& setting : owner["settings"].items()) {
    if (!symbols_in(setting.text()).empty()) where.report(setting.line, "a setting takes no symbols");
  }
  check_range(owner["settings"]["node.id"], "node.id", 0, INT32_MAX, where);
  for (const YamlNode& level : owner["features"].items()) check_range(level, level.key, 0, INT16_MAX, where);
}

void check_seeded(const YamlNode& owner, SymbolCheck& symbols, const Where& where) {
  for (const YamlNode& topic : owner["topics"].items()) {
    const Where in_topic = where.within("topic " + topic.key);
    if (topic["partitions"].scalar.is_number())
      check_range(topic["partitions"], "partitions", 1, most_seeded_partitions, in_topic);
    if (topic["name_length"].scalar.is_number())
      check_range(topic["name_length"], "name_length", Draw::name_length, INT16_MAX, in_topic);
    check_flat(topic["configs"], in_topic);
    symbols.check(topic["configs"], in_topic);
    for (const YamlNode& log : topic["log"].items()) {
      for (const YamlNode& batch : log.entries())
        symbols.check(owner["batches"][replaced(batch.text(), "$batch.", "")], in_topic);
    }
  }
  for (const YamlNode& group : owner["group_configs"].items()) {
    if (!group.is_mapping())
      where.report(group.line, fmt::format("the group {} needs configs and their values", group.key));
    check_flat(group, where);
    symbols.check(group, where);
  }
}

void check_batches(const YamlNode& owner, SymbolCheck& symbols, const Where& where) {
  for (const YamlNode& batch : owner["batches"].items()) {
    symbols.check(batch, where.within("batch " + batch.key));
    check_batch(batch, symbols, where);
  }
}

}  // namespace tester
