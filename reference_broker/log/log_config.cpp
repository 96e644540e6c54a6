// Reads a LogConfig from topic settings, by Kafka's names and with Kafka's defaults.
#include "reference_broker/log/log_config.hpp"

#include <fmt/format.h>

#include <charconv>

#include "protocol/compression.hpp"

namespace broker {
namespace {

std::optional<protocol::Codec> codec_of_setting(std::string_view name) {
  using protocol::Codec;
  if (name == "uncompressed") return Codec::none;
  for (const Codec codec : {Codec::gzip, Codec::snappy, Codec::lz4, Codec::zstd}) {
    if (name == protocol::name_of(codec)) return codec;
  }
  return std::nullopt;
}

}  // namespace

LogConfig log_config_from(const TopicSetting& setting) {
  const auto number = [&](std::string_view name, std::int64_t otherwise) {
    const std::string text = setting(name).value_or("");
    if (text.empty()) return otherwise;
    std::int64_t value = 0;
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), value);
    if (parsed.ec != std::errc{} || parsed.ptr != text.data() + text.size()) {
      throw std::invalid_argument(fmt::format("{} must be a whole number, not {:?}", name, text));
    }
    return value < 0 ? LogConfig::unlimited : value;
  };
  const auto time = [&](std::string_view name, Millis otherwise) { return Millis(number(name, otherwise.count())); };
  constexpr Millis week = std::chrono::days(7);
  const std::string policy = setting("cleanup.policy").value_or("delete");
  const LogConfig usual;
  return {
      .max_message_bytes = number("max.message.bytes", usual.max_message_bytes),
      .max_inflated_record_bytes = number("max.decompressed.message.bytes", usual.max_inflated_record_bytes),
      .log_append_time = setting("message.timestamp.type") == "LogAppendTime",
      .timestamp_before_max = time("message.timestamp.before.max.ms", usual.timestamp_before_max),
      .timestamp_after_max = time("message.timestamp.after.max.ms", usual.timestamp_after_max),
      .codec = codec_of_setting(setting("compression.type").value_or("producer")),
      // The internal setting may be under the megabyte that segment.bytes must reach.
      .segment_bytes = number("internal.segment.bytes", number("segment.bytes", usual.segment_bytes)),
      .segment_time = time("segment.ms", week),
      .segment_index_bytes = number("segment.index.bytes", usual.segment_index_bytes),
      .index_interval_bytes = number("index.interval.bytes", usual.index_interval_bytes),
      .compact = policy.find("compact") != std::string::npos,
      .delete_old = policy.find("delete") != std::string::npos,
      .retention_time = time("retention.ms", week),
      .retention_bytes = number("retention.bytes", usual.retention_bytes),
      .flush_messages = number("flush.messages", usual.flush_messages),
      .flush_time = time("flush.ms", usual.flush_time),
  };
}

}  // namespace broker
