// Reads the values in force, by Kafka's names.
#include "reference_broker/replica/topic_log_config.hpp"

#include <fmt/format.h>

#include "protocol/codes.hpp"
#include "protocol/compression.hpp"
#include "reference_broker/common/text.hpp"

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

LogConfig log_config_of(const Configs& configs, std::string_view topic) {
  const auto text = [&](std::string_view name) { return configs.text(ConfigResource::topic, topic, name); };
  const auto number = [&](std::string_view name) {
    const std::string value = text(name);
    if (const auto parsed = parse_config_number(value)) return *parsed < 0 ? LogConfig::unlimited : *parsed;
    throw std::runtime_error(
        fmt::format("the metadata log has a wrong config for the topic {}: {} must be a whole number, not {:?}", topic,
                    name, value));
  };
  const std::string policy = text("cleanup.policy");
  return {
      .max_message_bytes = number("max.message.bytes"),
      .max_inflated_record_bytes = number("max.decompressed.message.bytes"),
      .log_append_time = text("message.timestamp.type") == "LogAppendTime",
      .timestamp_before_max = Millis(number("message.timestamp.before.max.ms")),
      .timestamp_after_max = Millis(number("message.timestamp.after.max.ms")),
      .codec = codec_of_setting(text("compression.type")),
      // The internal setting may be under the megabyte that segment.bytes must reach.
      .segment_bytes = number(text("internal.segment.bytes").empty() ? "segment.bytes" : "internal.segment.bytes"),
      .segment_time = Millis(number("segment.ms")),
      .segment_index_bytes = number("segment.index.bytes"),
      .index_interval_bytes = number("index.interval.bytes"),
      .compact = policy.find("compact") != std::string::npos,
      .delete_old = policy.find("delete") != std::string::npos,
      .retention_time = Millis(number("retention.ms")),
      .retention_bytes = number("retention.bytes"),
      .flush_messages = number("flush.messages"),
      .flush_time = Millis(number("flush.ms")),
  };
}

}  // namespace broker
