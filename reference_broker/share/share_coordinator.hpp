// Finds and creates share groups in the registry, and tells other parts when one has changed.
#pragma once

#include "reference_broker/group/group_registry.hpp"
#include "reference_broker/metadata/topics.hpp"
#include "reference_broker/settings.hpp"
#include "reference_broker/share/share_configs.hpp"
#include "reference_broker/share/share_group.hpp"

namespace broker {

// The group, or else why there is none.
struct FoundShareGroup {
  ShareGroup* group = nullptr;
  protocol::ErrorCode error = protocol::ErrorCode::none;
};

class ShareCoordinator {
 public:
  ShareCoordinator(GroupRegistry& registry, Topics& all_topics, const ShareConfigs& all_configs,
                   const Settings& settings);
  ShareCoordinator(const ShareCoordinator&) = delete;
  ShareCoordinator& operator=(const ShareCoordinator&) = delete;

  // INVALID_GROUP_ID for the empty id, and GROUP_ID_NOT_FOUND also for a group of another type.
  FoundShareGroup find(std::string_view group_id) const;
  FoundShareGroup find_or_create(const std::string& group_id);

  bool has_member(std::string_view group_id, std::string_view member_id) const;
  void for_each_group(const std::function<void(ShareGroup&)>& visit) const;

  // Call after anything that may have changed the group, and before replying.
  void announce(ShareGroup& group) const;

  const Topics& topics;
  const ShareConfigs& configs;
  const std::size_t max_members;

  std::vector<std::function<void(ShareGroup&, const ShareGroupChanges&)>> on_changed;
  std::vector<std::function<void(const ShareGroup&)>> on_deleted;

  // Asked at each heartbeat. An answer replaces what the assignor would give that client.
  std::function<std::optional<PartitionIds>(std::string_view group_id, std::string_view client_id)> fixed_assignment;

 private:
  GroupRegistry& registry_;
};

}  // namespace broker
