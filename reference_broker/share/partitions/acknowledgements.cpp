// From the wire's two forms, a type for a range or a type for each offset, to ranges of one type.
#include "reference_broker/share/partitions/acknowledgements.hpp"

#include <algorithm>

namespace broker {

using protocol::ErrorCode;
using protocol::Offset;

namespace {

bool is_well_formed(const AcknowledgementBatch& batch, Offset previous_last, bool may_renew) {
  if (batch.first < previous_last || batch.last < batch.first || batch.types.empty()) return false;
  const auto type_count = static_cast<std::int64_t>(batch.types.size());
  if (type_count > 1 && batch.last - (type_count - 1) != batch.first) return false;
  const auto greatest = static_cast<std::int8_t>(may_renew ? AcknowledgeType::renew : AcknowledgeType::reject);
  return std::ranges::all_of(batch.types, [&](std::int8_t type) { return type >= 0 && type <= greatest; });
}

void add_acknowledged_ranges(std::vector<Acknowledgement>& ranges, const AcknowledgementBatch& batch) {
  ranges.push_back({{batch.first, batch.last}, AcknowledgeType{batch.types[0]}});
  for (std::size_t i = 1; i < batch.types.size(); ++i) {
    if (batch.types[i] == batch.types[i - 1]) continue;
    const Offset offset = batch.first + static_cast<Offset>(i);
    ranges.back().offsets.last = offset - 1;
    ranges.push_back({{offset, batch.last}, AcknowledgeType{batch.types[i]}});
  }
}

}  // namespace

ParsedAcknowledgements parse_acknowledgements(std::span<const AcknowledgementBatch> batches, bool may_renew) {
  ParsedAcknowledgements parsed;
  Offset previous_last = protocol::no_offset;
  for (const AcknowledgementBatch& batch : batches) {
    if (!is_well_formed(batch, previous_last, may_renew)) return {ErrorCode::invalid_request};
    // Kafka lets a range begin on the last one's end, and then finds that record no longer acquired.
    if (batch.first == previous_last && !parsed.ranges.empty()) return {ErrorCode::invalid_record_state};
    add_acknowledged_ranges(parsed.ranges, batch);
    previous_last = batch.last;
  }
  return parsed;
}

}  // namespace broker
