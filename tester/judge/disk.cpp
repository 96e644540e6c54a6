#include "tester/judge/disk.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/reader.hpp"
#include "tester/judge/records.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

bool is_log_file(const std::string& name) { return name.ends_with(".log"); }

Bytes rebuild_file(const std::string& name, const Json& described, Symbols& symbols) {
  if (is_log_file(name)) return rebuild_records(described, symbols);
  if (described.contains("hex")) return *protocol::from_hex(plain_text(described["hex"]));
  return protocol::copy_of(protocol::as_bytes(plain_text(symbols.resolve(described["text"]))));
}

std::optional<RecordsDifference> compare_bytes(ByteView expected, ByteView actual) {
  const auto position = static_cast<std::size_t>(std::ranges::mismatch(expected, actual).in1 - expected.begin());
  if (position < std::min(expected.size(), actual.size())) {
    return RecordsDifference{fmt::format("differs from Kafka's at byte {}: {:02x}, where Kafka has {:02x}", position,
                                         actual[position], expected[position]),
                             position};
  }
  if (expected.size() == actual.size()) return std::nullopt;
  return RecordsDifference{fmt::format("has {}; Kafka's has {}", counted(actual.size(), "byte"), expected.size()),
                           position};
}

// "[offset +2 at byte 111, offset +5 at byte 247]". Offsets in an index count from the segment's base offset.
std::string index_entries(ByteView file, bool is_of_times) {
  constexpr std::size_t most_entries = 8;
  protocol::Reader in(file);
  std::vector<std::string> entries;
  while (in.remaining() >= (is_of_times ? 12U : 8U) && entries.size() < most_entries) {
    const std::int64_t first = is_of_times ? in.integer<std::int64_t>() : in.integer<std::int32_t>();
    const auto second = in.integer<std::int32_t>();
    entries.push_back(is_of_times ? fmt::format("time {} at offset +{}", first, second)
                                  : fmt::format("offset +{} at byte {}", first, second));
  }
  if (in.remaining() > 0) entries.push_back(counted(in.remaining(), "more byte"));
  return fmt::format("[{}]", fmt::join(entries, ", "));
}

}  // namespace

Json describe_files(const PartitionFiles& recorded, Symbols& symbols) {
  Json files = Json::object();
  for (const auto& [name, content] : recorded) {
    const std::string text(protocol::as_text(content));
    if (is_log_file(name)) {
      files[name] = describe_records(content, symbols);
    } else if (printable(text) == text) {
      files[name] = {{"text", symbols.symbolise(text)}};
    } else {
      files[name] = {{"hex", protocol::to_hex(content)}};
    }
  }
  return files;
}

std::optional<Mismatch> compare_files(const Json& described, Event& event, Symbols& symbols) {
  for (const auto& file : described.items())
    event.kafka_files[file.key()] = rebuild_file(file.key(), file.value(), symbols);
  const auto mismatch = [&](const std::string& name, const std::string& reason, std::optional<std::size_t> position) {
    return Mismatch{
        .message = fmt::format("{}/{} {}", event.directory, name, reason), .file = name, .position = position};
  };
  for (const auto& [name, expected] : event.kafka_files) {
    const auto actual = event.files.find(name);
    if (actual == event.files.end()) {
      if (is_log_file(name) && expected.empty()) continue;
      return mismatch(name, fmt::format("is missing; Kafka's has {}", counted(expected.size(), "byte")), std::nullopt);
    }
    auto difference = is_log_file(name) ? compare_records(described[name], actual->second, Comparison::exact, symbols)
                                        : compare_bytes(expected, actual->second);
    if (const bool is_of_times = name.ends_with(".timeindex");
        difference && (is_of_times || name.ends_with(".index"))) {
      difference->message +=
          fmt::format(". Its entries are {}; Kafka's are {}", index_entries(actual->second, is_of_times),
                      index_entries(expected, is_of_times));
    }
    const std::size_t shorter_end = std::min(expected.size(), actual->second.size());
    if (difference) return mismatch(name, difference->message, difference->position.value_or(shorter_end));
  }
  for (const auto& [name, content] : event.files) {
    if (event.kafka_files.contains(name) || content.empty()) continue;
    return mismatch(name, fmt::format("has {}; Kafka has no such file", counted(content.size(), "byte")), 0);
  }
  return std::nullopt;
}

}  // namespace tester
