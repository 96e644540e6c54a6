// One setting that a topic or a group may have: its type, its default and the values that it accepts.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace broker {

// The numbers are those on the wire and in a ConfigRecord.
enum class ConfigResource : std::int8_t { topic = 2, broker = 4, group = 32 };
enum class ConfigType : std::int8_t { unknown, boolean, string, int32, int16, int64, real, list };

// Older versions of DescribeConfigs give a string a 16-bit length.
constexpr std::size_t max_config_value_bytes = 32'767;

// A key of server.properties that gives a config its default. log.retention.hours does so for retention.ms.
struct BrokerSynonym {
  std::string name;
  std::int64_t factor = 1;
};

struct ConfigKey {
  std::string name{};
  ConfigType type = ConfigType::string;
  std::optional<std::string> default_value{};
  std::vector<BrokerSynonym> synonyms{};  // the first that server.properties sets wins
  std::int64_t min = std::numeric_limits<std::int64_t>::min();
  std::int64_t max = std::numeric_limits<std::int64_t>::max();
  std::vector<std::string> choices{};                     // of a string, or of a list's items; none allows any
  std::function<bool(std::string_view value)> accepts{};  // for what the fields above cannot say
  bool unlisted = false;                                  // for Kafka's own tests: described only where it is set

  // Empty if `value` will do; otherwise the reason, for the client.
  std::optional<std::string> validate(std::string_view value) const;

  // As Kafka shows a value: without the spaces around it or its items, and a boolean in lower case.
  std::string normalised(std::string_view value) const;
};

// The items of a comma-separated list, and the list of items.
std::vector<std::string> split_config_list(std::string_view list);
std::string join_config_list(const std::vector<std::string>& items);

}  // namespace broker
