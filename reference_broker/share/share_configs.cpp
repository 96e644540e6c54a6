// Reads the share.* keys of a group.
#include "reference_broker/share/share_configs.hpp"

namespace broker {
namespace {

ShareGroupConfig read_share_config(const Configs& configs, std::string_view group_id) {
  constexpr ConfigResource kind = ConfigResource::group;
  const DeliveryPolicy delivery{
      .lock_duration = configs.millis(kind, group_id, "share.record.lock.duration.ms"),
      .delivery_limit = static_cast<std::int16_t>(configs.number(kind, group_id, "share.delivery.count.limit")),
      .max_in_flight = static_cast<std::int32_t>(configs.number(kind, group_id, "share.partition.max.record.locks")),
      .may_renew = configs.flag(kind, group_id, "share.renew.acknowledge.enable")};
  return {.heartbeat_interval = configs.millis(kind, group_id, "share.heartbeat.interval.ms"),
          .session_timeout = configs.millis(kind, group_id, "share.session.timeout.ms"),
          .offset_reset = configs.text(kind, group_id, "share.auto.offset.reset"),
          .delivery = delivery};
}

}  // namespace

// No group has the empty id, so its values are the broker's.
ShareConfigs::ShareConfigs(const Configs& configs) : usual_(read_share_config(configs, "")) {}

void ShareConfigs::apply(const MetadataDelta& delta, const Configs& configs) {
  for (const auto& [kind, name] : delta.changed_configs) {
    if (kind == ConfigResource::group) own_[name] = read_share_config(configs, name);
  }
}

const ShareGroupConfig& ShareConfigs::of(std::string_view group_id) const {
  const auto found = own_.find(group_id);
  return found == own_.end() ? usual_ : found->second;
}

}  // namespace broker
