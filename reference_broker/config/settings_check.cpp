#include "reference_broker/config/settings_check.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <array>

#include "reference_broker/common/text.hpp"

namespace broker {
namespace {

constexpr auto own_settings = std::to_array<std::string_view>({
    "brokerlab.commit.late",  // not exported
    "brokerlab.fetch.session.eviction.ms",
    "brokerlab.fetch.session.max.partitions",
    "brokerlab.log.level",
    "brokerlab.network.spin.us",
    "brokerlab.rebootstrap.count",
    "brokerlab.reply.memory.max.bytes",
    "brokerlab.request.memory.max.bytes",
});

// A setting of Kafka's for which this broker has one behaviour.
struct FixedSetting {
  std::string_view key;
  std::string_view value;  // that describes it
  std::string_view cause;  // reads on from "this broker"
};

constexpr std::string_view runs_no_java = "loads no Java classes";
constexpr std::string_view is_one_node = "is a cluster of one node";

constexpr auto fixed_settings = std::to_array<FixedSetting>({
    {"authorizer.class.name", "", "has no ACLs, and would let every client do anything"},
    {"max.connections.per.ip", "2147483647", "limits only the sum of all connections, with max.connections"},
    {"max.connections.per.ip.overrides", "", "limits only the sum of all connections, with max.connections"},

    {"alter.config.policy.class.name", "", runs_no_java},
    {"client.quota.callback.class", "", runs_no_java},
    {"config.providers", "", runs_no_java},
    {"create.topic.policy.class.name", "", runs_no_java},
    {"group.share.persister.class.name", "org.apache.kafka.server.share.persister.DefaultStatePersister", runs_no_java},
    {"principal.builder.class", "org.apache.kafka.common.security.authenticator.DefaultKafkaPrincipalBuilder",
     runs_no_java},

    {"controller.quorum.auto.join.enable", "false", is_one_node},
    {"offsets.topic.replication.factor", "1", is_one_node},
    {"share.coordinator.state.topic.replication.factor", "1", is_one_node},

    {"cordoned.log.dirs", "", "puts every new partition in its one directory"},
    {"log.cleaner.enable", "true", "always compacts its coordinators' topics"},
    {"remote.log.storage.system.enable", "false", "has no remote storage"},

    {"group.consumer.migration.policy", "disabled", "changes a group's protocol only while it is empty"},
    {"group.share.assignors", "simple", "has no other assignor for share groups"},
});

// Some settings may also be given for one listener, as listener.name.<listener>.<key>.
bool is_for_a_listener(std::string_view written, std::string_view key) {
  return written.starts_with("listener.name.") && written.ends_with(fmt::format(".{}", key));
}

void check_key(const Settings& settings, const std::string& key) {
  constexpr std::string_view own_prefix = "brokerlab";
  if (::strncasecmp(key.c_str(), own_prefix.data(), own_prefix.size()) == 0 &&
      std::ranges::count(own_settings, key) == 0) {
    throw std::runtime_error(
        fmt::format("there is no setting {}. Did you mean {}?", in_quotes(key), nearest(key, own_settings)));
  }
  if (is_for_a_listener(key, "max.connections"))
    throw settings.invalid(key, "this broker limits only the sum of all connections, with max.connections");
  for (const FixedSetting& fixed : fixed_settings) {
    if (key != fixed.key && !is_for_a_listener(key, fixed.key)) continue;
    if (::strcasecmp(settings.text(key).c_str(), std::string(fixed.value).c_str()) == 0) continue;
    throw settings.invalid(key, fmt::format("this broker {}. Remove the setting{}{}", fixed.cause,
                                            fixed.value.empty() ? "" : ", or make it ", fixed.value));
  }
}

void require_both(const Settings& settings, std::string_view key, std::string_view one, std::string_view other) {
  const std::vector<std::string> listed = settings.list(key);
  const auto has = [&](std::string_view name) {
    return std::ranges::any_of(
        listed, [&](const std::string& entry) { return ::strcasecmp(entry.c_str(), std::string(name).c_str()) == 0; });
  };
  if (settings.has(key) && !(has(one) && has(other)))
    throw settings.invalid(key, fmt::format("must list {} and {}: this broker cannot switch either off", one, other));
}

// A host's name is not judged, since in a container it is rarely the listener's.
void check_quorum(const Settings& settings) {
  const std::string self = fmt::format("{}@", settings.node_id());
  const std::vector<std::string> voters = settings.list("controller.quorum.voters");
  if (voters.size() > 1 || (voters.size() == 1 && !voters.front().starts_with(self))) {
    throw settings.invalid("controller.quorum.voters",
                           fmt::format("this broker {}, so the only voter must be {}host:port", is_one_node, self));
  }
  if (settings.list("controller.quorum.bootstrap.servers").size() > 1)
    throw settings.invalid("controller.quorum.bootstrap.servers", fmt::format("this broker {}", is_one_node));
}

void check_metadata_directory(const Settings& settings) {
  namespace fs = std::filesystem;
  // The last part makes "a" and "a/" the same, whether or not they exist.
  const auto place = [](const fs::path& directory) { return fs::weakly_canonical(fs::absolute(directory) / "log"); };
  const std::string wanted = settings.text("metadata.log.dir");
  const fs::path actual = settings.log_directory();
  if (wanted.empty() || place(wanted) == place(actual)) return;
  throw settings.invalid("metadata.log.dir", fmt::format("this broker keeps the metadata log beside the topics, in {}",
                                                         in_quotes(actual.string())));
}

}  // namespace

void check_settings(const Settings& settings) {
  for (const auto& [key, value] : settings.all()) check_key(settings, key);
  require_both(settings, "process.roles", "broker", "controller");
  require_both(settings, "group.coordinator.rebalance.protocols", "classic", "consumer");
  check_quorum(settings);
  check_metadata_directory(settings);
}

}  // namespace broker
