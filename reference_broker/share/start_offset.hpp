// Where a share group starts in a partition that it has no state for: the group's share.auto.offset.reset.
#pragma once

#include "reference_broker/log/time_lookup.hpp"
#include "reference_broker/metadata/iso_duration.hpp"

namespace broker {

inline protocol::Offset share_start_offset(const Log& log, std::string_view strategy, protocol::Timestamp now) {
  constexpr std::string_view by_duration = "by_duration:";
  if (strategy == "earliest") return log.start_offset();
  if (strategy.starts_with(by_duration)) {
    const Millis age = parse_iso_duration(strategy.substr(by_duration.size())).value_or(Millis{0});
    if (const auto found = find_by_time(log, now - age.count())) return found->offset;
  }
  return log.end_offset();
}

}  // namespace broker
