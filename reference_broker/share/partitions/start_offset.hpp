// Where a share group starts in a partition that it has no state for: the group's share.auto.offset.reset.
#pragma once

#include "reference_broker/log/time_lookup.hpp"
#include "reference_broker/metadata/config/iso_duration.hpp"
#include "reference_broker/replica/replica.hpp"

namespace broker {

inline protocol::Offset share_start_offset(const Replica& replica, std::string_view strategy, protocol::Timestamp now) {
  constexpr std::string_view by_duration = "by_duration:";
  if (strategy == "earliest") return replica.log_start_offset();
  if (strategy.starts_with(by_duration)) {
    const Millis age = parse_iso_duration(strategy.substr(by_duration.size())).value_or(Millis{0});
    if (const auto found = find_by_time(replica.log(), now - age.count())) return found->offset;
  }
  return replica.high_watermark();
}

}  // namespace broker
