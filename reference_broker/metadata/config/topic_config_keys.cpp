// The table of topic configs: name, type, default, keys of server.properties, least and greatest value.
#include "reference_broker/metadata/config/topic_config_keys.hpp"

#include <algorithm>

#include "reference_broker/common/text.hpp"

namespace broker {
namespace {

ConfigKey key_with_choices(ConfigKey key, std::vector<std::string> choices) {
  key.choices = std::move(choices);
  return key;
}

ConfigKey key_accepting(ConfigKey key, bool (*accepts)(std::string_view)) {
  key.accepts = accepts;
  return key;
}

// A star, or pairs of partition and broker such as 0:1,1:1.
bool is_replica_list(std::string_view list) {
  return list == "*" || std::ranges::all_of(split_config_list(list), [](const std::string& pair) {
           return std::ranges::count(pair, ':') == 1 && pair.find_first_not_of("0123456789:") == std::string::npos;
         });
}

}  // namespace

std::vector<ConfigKey> topic_config_keys() {
  using enum ConfigType;
  constexpr std::int64_t minute = 60'000;
  constexpr std::int64_t hour = 60 * minute;
  const std::string week = "604800000";
  const std::string never = "9223372036854775807";
  return {
      {"segment.bytes", int32, "1073741824", {{"log.segment.bytes"}}, 1'048'576},
      {.name = "internal.segment.bytes", .type = int32, .unlisted = true},
      {"segment.ms", int64, week, {{"log.roll.ms"}, {"log.roll.hours", hour}}, 1},
      {"segment.jitter.ms", int64, "0", {{"log.roll.jitter.ms"}, {"log.roll.jitter.hours", hour}}, 0},
      {"segment.index.bytes", int32, "10485760", {{"log.index.size.max.bytes"}}, 4},
      {"index.interval.bytes", int32, "4096", {{"log.index.interval.bytes"}}, 0},
      {"preallocate", boolean, "false", {{"log.preallocate"}}},
      {"flush.messages", int64, never, {{"log.flush.interval.messages"}}, 1},
      {"flush.ms", int64, never, {{"log.flush.interval.ms"}, {"log.flush.scheduler.interval.ms"}}, 0},

      key_with_choices({"cleanup.policy", list, "delete", {{"log.cleanup.policy"}}}, {"compact", "delete"}),
      {"retention.bytes", int64, "-1", {{"log.retention.bytes"}}},
      {"retention.ms",
       int64,
       week,
       {{"log.retention.ms"}, {"log.retention.minutes", minute}, {"log.retention.hours", hour}},
       -1},
      {"file.delete.delay.ms", int64, "60000", {{"log.segment.delete.delay.ms"}}, 0},
      {"delete.retention.ms", int64, "86400000", {{"log.cleaner.delete.retention.ms"}}, 0},
      {"min.compaction.lag.ms", int64, "0", {{"log.cleaner.min.compaction.lag.ms"}}, 0},
      {"max.compaction.lag.ms", int64, never, {{"log.cleaner.max.compaction.lag.ms"}}, 1},
      {"min.cleanable.dirty.ratio", real, "0.5", {{"log.cleaner.min.cleanable.ratio"}}, 0, 1},

      {"max.message.bytes", int32, "1048588", {{"message.max.bytes"}}, 0},
      {"max.decompressed.message.bytes", int32, "2147483639", {{"max.decompressed.message.bytes"}}, 1, 2'147'483'639},
      key_with_choices({"message.timestamp.type", string, "CreateTime", {{"log.message.timestamp.type"}}},
                       {"CreateTime", "LogAppendTime"}),
      {"message.timestamp.before.max.ms", int64, never, {{"log.message.timestamp.before.max.ms"}}, 0},
      {"message.timestamp.after.max.ms", int64, "3600000", {{"log.message.timestamp.after.max.ms"}}, 0},
      key_with_choices({"compression.type", string, "producer", {{"compression.type"}}},
                       {"uncompressed", "zstd", "lz4", "snappy", "gzip", "producer"}),
      key_accepting({"compression.gzip.level", int32, "-1", {{"compression.gzip.level"}}, -1, 9},
                    [](std::string_view level) { return level != "0"; }),
      {"compression.lz4.level", int32, "9", {{"compression.lz4.level"}}, 1, 17},
      {"compression.zstd.level", int32, "3", {{"compression.zstd.level"}}, -131'072, 22},

      {"min.insync.replicas", int32, "1", {{"min.insync.replicas"}}, 1},
      {"unclean.leader.election.enable", boolean, "false", {{"unclean.leader.election.enable"}}},
      key_accepting({"leader.replication.throttled.replicas", list, ""}, is_replica_list),
      key_accepting({"follower.replication.throttled.replicas", list, ""}, is_replica_list),

      {"remote.storage.enable", boolean, "false"},
      {"remote.log.copy.disable", boolean, "false"},
      {"remote.log.delete.on.disable", boolean, "false"},
      {"remote.copy.lag.ms", int64, "0", {{"log.remote.copy.lag.ms"}}, -1},
      {"remote.copy.lag.bytes", int64, "-1", {{"log.remote.copy.lag.bytes"}}, -1},
      {"local.retention.ms", int64, "-2", {{"log.local.retention.ms"}}, -2},
      {"local.retention.bytes", int64, "-2", {{"log.local.retention.bytes"}}, -2},

      {"errors.deadletterqueue.group.enable", boolean, "false"},
  };
}

std::optional<std::string> validate_topic_configs(const Configs& configs, const ConfigValues& own) {
  const auto value_of = [&](const std::string& name) {
    return configs.in_force(ConfigResource::topic, own, configs.keys(ConfigResource::topic).at(name))
        .value.value_or("");
  };
  if (value_of("remote.storage.enable") == "true") return "this broker has no remote storage";
  if (parse_config_number(value_of("min.compaction.lag.ms")) > parse_config_number(value_of("max.compaction.lag.ms"))) {
    return "min.compaction.lag.ms is greater than max.compaction.lag.ms";
  }
  return std::nullopt;
}

}  // namespace broker
