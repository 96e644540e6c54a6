// Checks the acknowledgements that a request carries for one partition, and applies them to its queue.
#pragma once

#include "reference_broker/share/share_queues.hpp"
#include "reference_broker/share/share_service.hpp"

namespace broker {

struct ParsedAcknowledgements {
  protocol::ErrorCode error = protocol::ErrorCode::none;
  std::vector<Acknowledgement> ranges{};  // each of one type, in rising order
};

ParsedAcknowledgements parse_acknowledgements(std::span<const AcknowledgementBatch> batches, bool may_renew);

// Applies all of them or none.
protocol::ErrorCode apply_acknowledgements(ShareQueues& queues, const ShareSessionKey& session,
                                           const PartitionAcknowledgements& given, Instant now);

}  // namespace broker
