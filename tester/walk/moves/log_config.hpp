// The configs that a log obeys, and the moves that set them so that it has something to obey.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

constexpr std::int64_t no_limit = -1;

struct LogConfig {
  std::int64_t max_message_bytes = 0;
  std::int64_t segment_bytes = 0;
  std::int64_t segment_ms = 0;
  std::int64_t retention_bytes = no_limit;  // whatever the policy
  std::int64_t retention_ms = no_limit;
  std::int64_t earliest_time = 0;  // of a record
  std::int64_t latest_time = 0;
  bool compacts = false;
  bool deletes = true;
  bool stamps = false;

  bool allows_delete_records() const { return deletes || !compacts; }
};

LogConfig log_config_of(const Walk& walk, const Topic& topic);

// For a theme whose logs roll and expire.
void prepare_for_rolling(Walk& walk);

// These seed the broker: with small limits in server.properties, and with topics that have others.
void set_log_defaults(Walk& walk, Chooser& choose);
void seed_configured_topic(Walk& walk, Chooser& choose);

// Each sets or deletes one config for each of some topics.
void change_log_configs(Walk& walk, Chooser& choose);
void change_retention(Walk& walk, Chooser& choose);

}  // namespace tester::walk
