// One thing that a request asks about, and the error that the double may give it.
#pragma once

#include <optional>
#include <string>

#include "protocol/codes.hpp"
#include "protocol/types.hpp"

namespace broker::faults {

// As much of these as the request says. A request that names nothing has one subject, which is empty.
struct Subject {
  std::optional<std::string> group;
  std::optional<std::string> topic;  // empty also for an id that no topic has
  std::optional<protocol::PartitionIndex> partition;
};

struct Verdict {
  protocol::ErrorCode error;
  bool narrow = false;  // in the subject's own entry of the reply, rather than the widest place that covers it
  bool served = false;  // the subject is served nevertheless, and only told otherwise
};

}  // namespace broker::faults
