// The settings of topics and groups. A value comes from the first place that has one: the resource's own
// ConfigRecords, those that Kafka kept for the broker, server.properties, the key's default.
#pragma once

#include "reference_broker/config/settings.hpp"
#include "reference_broker/metadata/config/config_key.hpp"

namespace broker {

// The numbers are those on the wire.
enum class ConfigSource : std::int8_t {
  topic = 1,
  this_broker = 2,
  every_broker = 3,
  static_broker = 4,
  default_value = 5,
  group = 8
};

// A value under one name, in one of those places.
struct ConfigLayer {
  std::string name;
  std::optional<std::string> value;
  ConfigSource source = ConfigSource::default_value;
};

using ConfigValues = std::map<std::string, std::string, std::less<>>;
using ConfigKeys = std::map<std::string, ConfigKey, std::less<>>;

class Configs {
 public:
  // Knows all of Kafka's keys. Throws std::runtime_error if server.properties gives one a bad value.
  explicit Configs(const Settings& settings);

  // Only records of the metadata log lead here. No value removes the key.
  void set(ConfigResource kind, const std::string& resource, const std::string& key,
           const std::optional<std::string>& value);
  void remove_all(ConfigResource kind, const std::string& resource) { values_[kind].erase(resource); }

  const ConfigKeys& keys(ConfigResource kind) const;

  // The value in force, also for a resource that does not exist. Each throws std::logic_error for a key that was not
  // declared. They search and parse, so a hot path keeps its own copy and renews it at a MetadataDelta.
  std::string text(ConfigResource kind, std::string_view resource, std::string_view key) const;
  std::int64_t number(ConfigResource kind, std::string_view resource, std::string_view key) const;
  Millis millis(ConfigResource kind, std::string_view resource, std::string_view key) const;
  bool flag(ConfigResource kind, std::string_view resource, std::string_view key) const;

  // What is set on the resource itself.
  const ConfigValues& own_values(ConfigResource kind, std::string_view resource) const;
  std::vector<std::string> resources_with_values(ConfigResource kind) const;

  // For a resource with these values of its own: each value that `key` has under any name, strongest first; and the
  // one that counts, in the key's own name and unit.
  std::vector<ConfigLayer> layers(ConfigResource kind, const ConfigValues& own, const ConfigKey& key) const;
  ConfigLayer in_force(ConfigResource kind, const ConfigValues& own, const ConfigKey& key) const;

  // Each key that Kafka would list for such a resource.
  std::vector<const ConfigKey*> listed_keys(ConfigResource kind, const ConfigValues& own) const;

  // Empty if a resource may have these values; otherwise the reason, for the client.
  std::optional<std::string> validate(ConfigResource kind, const ConfigValues& own) const;

 private:
  void declare(ConfigResource kind, std::vector<ConfigKey> keys);

  const Settings& settings_;
  std::map<ConfigResource, ConfigKeys> keys_;
  std::map<ConfigResource, std::map<std::string, ConfigValues, std::less<>>> values_;
};

}  // namespace broker
