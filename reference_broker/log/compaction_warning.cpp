// The policy may be the topic's own or the broker's default, so both new topics and changed configs are looked at.
#include "reference_broker/log/compaction_warning.hpp"

#include <spdlog/spdlog.h>

namespace broker {

void warn_of_compacted_topics(Topics& topics, Configs& configs) {
  const auto warned = std::make_shared<std::set<protocol::TopicId>>();
  const auto look_at = [&configs, warned](const Topic& topic) {
    const std::string policy = configs.text(ConfigResource::topic, topic.name, "cleanup.policy");
    if (policy.find("compact") == std::string::npos || is_internal_topic(topic.name)) return;
    if (!warned->insert(topic.id).second) return;
    spdlog::warn("topic {} asks for compaction, but this broker does not compact: a key's old values stay", topic.name);
  };
  topics.on_created_or_grown.emplace_back(look_at);
  topics.on_deleted.emplace_back([warned](const Topic& topic) { warned->erase(topic.id); });
  configs.on_changed.emplace_back([&topics, look_at](ConfigResource kind, const std::string& name) {
    const Topic* topic = kind == ConfigResource::topic ? topics.find(name) : nullptr;
    if (topic != nullptr) look_at(*topic);
  });
}

}  // namespace broker
