// Checks the acknowledgements that a request carries for one partition.
#pragma once

#include "reference_broker/share/partitions/share_partition.hpp"

namespace broker {

// As on the wire, unchecked: one type for the whole range, or one for each offset.
struct AcknowledgementBatch {
  protocol::Offset first = 0;
  protocol::Offset last = 0;
  std::span<const std::int8_t> types;
};

struct ParsedAcknowledgements {
  protocol::ErrorCode error = protocol::ErrorCode::none;
  std::vector<Acknowledgement> ranges{};  // each of one type, in rising order
};

ParsedAcknowledgements parse_acknowledgements(std::span<const AcknowledgementBatch> batches, bool may_renew);

}  // namespace broker
