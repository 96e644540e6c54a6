// Deletes a log's oldest segments when they are past its topic's retention.ms or retention.bytes.
#pragma once

#include "reference_broker/log/log.hpp"

namespace broker {

void apply_retention(Log& log, protocol::Timestamp now);

}  // namespace broker
