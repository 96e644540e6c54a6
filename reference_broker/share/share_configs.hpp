// Each share group's settings, parsed once: its own where it has some, and otherwise the broker's.
#pragma once

#include "reference_broker/metadata/metadata_image.hpp"

namespace broker {

// What a group's settings say about its share partitions.
struct DeliveryPolicy {
  Millis lock_duration{30'000};
  std::int16_t delivery_limit = 5;
  std::int32_t max_in_flight = 2'000;  // counted from the start offset, finished records included
  bool may_renew = true;
};

struct ShareGroupConfig {
  Millis heartbeat_interval{};
  Millis session_timeout{};
  std::string offset_reset;  // "latest", "earliest" or "by_duration:PT1H"
  DeliveryPolicy delivery;
};

class ShareConfigs {
 public:
  explicit ShareConfigs(const Configs& configs);

  void apply(const MetadataDelta& delta, const Configs& configs);

  // Good until the group's settings change.
  const ShareGroupConfig& of(std::string_view group_id) const;

 private:
  ShareGroupConfig usual_;
  std::map<std::string, ShareGroupConfig, std::less<>> own_;
};

}  // namespace broker
