// Looks inside a compressed batch. The inflated records are checked and thrown away: what is stored is what was sent,
// unless the topic's compression.type names another codec.
#pragma once

#include "reference_broker/log/append.hpp"
#include "reference_broker/log/log_config.hpp"

namespace broker {

// It comes after validate_batch, so nothing is inflated whose CRC is wrong.
std::optional<AppendResult> validate_compression(IncomingBatch& batch, const LogConfig& config,
                                                 protocol::Timestamp now);

}  // namespace broker
