// Refuses a batch that would harm its readers. Every consumer gets the stored bytes as they are, so one bad batch in
// a log stops them all, and the only place to keep it out is before the append.
#pragma once

#include "reference_broker/log/append.hpp"
#include "reference_broker/log/log_config.hpp"

namespace broker {

// Checks the header, and the records unless they are compressed.
std::optional<AppendResult> validate_batch(IncomingBatch& batch, const LogConfig& config, protocol::Timestamp now);

// Checks `records`, the batch's own in plain form, and then makes the header's timestamp right.
std::optional<AppendResult> check_records(IncomingBatch& batch, protocol::ByteView records, const LogConfig& config,
                                          protocol::Timestamp now);

}  // namespace broker
