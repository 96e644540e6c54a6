// The metadata log records only the end of each block of ids. After a restart, what was left of a block is skipped.
#include "reference_broker/controller/producer_ids.hpp"

#include "protocol/messages/producer_ids_record.hpp"

namespace broker {

std::optional<ProducerId> ProducerIds::next() {
  constexpr ProducerId block_size = 1000;
  if (next_ == block_end_) {
    const ProducerId first = metadata_.next_producer_id;
    const protocol::ProducerIdsRecord block{.broker_id = node_id_, .next_producer_id = first + block_size};
    if (controller_.commit(MetadataChange{}.add(block))) return std::nullopt;
    next_ = first;
    block_end_ = block.next_producer_id;
  }
  return next_++;
}

}  // namespace broker
