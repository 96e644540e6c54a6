// What administrators send, and how a storm finds out what they have left behind.
#pragma once

#include "tester/storm/promises/configs.hpp"
#include "tester/storm/races.hpp"

namespace tester::storms {

// All that is sent here.
std::vector<std::string> admin_apis();

struct ConfigResource {
  ResourceType type = ResourceType::topic;
  std::string name;
};

struct ConfigEdit {
  std::string key;
  std::string value;
  ConfigOperation operation = ConfigOperation::set;
};

// A valid value that is unlike any other, and too large to have an effect.
ConfigEdit harmless_edit(Dice& dice, const std::string& topic_key);

Move create_topic(const std::string& name, std::int64_t partitions, const std::vector<ConfigEdit>& configs);
Move delete_topic(const std::string& name);
Move delete_topic_by_id(const std::string& id);
Move grow_topic(const std::string& name, std::int64_t count);
Move describe_topic(const std::string& name, bool may_create = false);
Move edit_configs(const ConfigResource& resource, const std::vector<ConfigEdit>& edits);
Move replace_configs(const ConfigResource& resource, const std::vector<ConfigEdit>& configs);
Move describe_configs(const ConfigResource& resource);
Move validating_only(Move move);

struct ShownTopic {
  std::string id;  // empty if there is no such topic
  std::int64_t partitions = 0;
};

// It needs the parameter `marker`, a list of one group.
class Auditor {
 public:
  explicit Auditor(Storm& storm);

  // A broker applies the metadata log in order. So once it shows a new config of the marker, it shows every change
  // that was answered before that was set.
  Task<> catch_up();

  // These are for a broker that has caught up.
  Task<ShownTopic> look_at(std::string topic);
  Task<> look_at_configs(ConfigResource resource);

  Client& client() { return client_; }

 private:
  Storm& storm_;
  Client& client_;
  ConfigResource marker_;
};

}  // namespace tester::storms
