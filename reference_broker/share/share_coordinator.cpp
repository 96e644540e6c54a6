// Share groups' place in the one registry of groups.
#include "reference_broker/share/share_coordinator.hpp"

namespace broker {

using protocol::ErrorCode;

ShareCoordinator::ShareCoordinator(GroupRegistry& registry, Topics& all_topics, const ShareConfigs& all_configs,
                                   const Settings& settings)
    : topics(all_topics),
      configs(all_configs),
      max_members(settings.integer<std::size_t>("group.share.max.size", 200, 1, 1'000)),
      registry_(registry) {
  all_topics.on_deleted.emplace_back([this](const Topic& topic) {
    // All forget it before any is stored, since storing may fail.
    std::vector<ShareGroup*> changed;
    for_each_group([&](ShareGroup& group) {
      if (group.forget_topic(topic.id)) changed.push_back(&group);
    });
    for (ShareGroup* group : changed) announce(*group);
  });
}

FoundShareGroup ShareCoordinator::find(std::string_view group_id) const {
  if (group_id.empty()) return {.error = ErrorCode::invalid_group_id};
  auto* group = registry_.find<ShareGroup>(group_id);
  return {group, group == nullptr ? ErrorCode::group_id_not_found : ErrorCode::none};
}

FoundShareGroup ShareCoordinator::find_or_create(const std::string& group_id) {
  if (group_id.empty() || registry_.find(group_id) != nullptr) return find(group_id);
  if (const ErrorCode error = registry_.check_room_for(group_id); error != ErrorCode::none) return {.error = error};
  auto& group = registry_.add<ShareGroup>(group_id, [this](const ShareGroup& deleted) {
    for (const auto& hook : on_deleted) hook(deleted);
  });
  group.raise_epoch();
  return {.group = &group};
}

bool ShareCoordinator::has_member(std::string_view group_id, std::string_view member_id) const {
  const ShareGroup* group = find(group_id).group;
  return group != nullptr && group->members().contains(member_id);
}

void ShareCoordinator::for_each_group(const std::function<void(ShareGroup&)>& visit) const {
  for (const auto& [group_id, any] : registry_.all()) {
    if (auto* group = dynamic_cast<ShareGroup*>(any.get())) visit(*group);
  }
}

void ShareCoordinator::announce(ShareGroup& group) const {
  for (const auto& hook : on_changed) hook(group, group.changes());
  group.take_changes();  // only now: what a failing disk did not take is offered again with the next change
}

}  // namespace broker
