// The metadata log records only the end of each block of ids. After a restart, what was left of a block is skipped.
#include "reference_broker/log/producer_ids.hpp"

#include "protocol/messages/producer_ids_record.hpp"

namespace broker {

ProducerIds::ProducerIds(Cluster& cluster, Controller& controller) : cluster_(cluster), controller_(controller) {
  cluster.records.listen<protocol::ProducerIdsRecord>(
      [this](const protocol::ProducerIdsRecord& record) { next_ = block_end_ = record.next_producer_id; });
}

std::optional<ProducerId> ProducerIds::next() {
  constexpr ProducerId block_size = 1000;
  if (next_ == block_end_) {
    const ProducerId first = next_;
    const protocol::ProducerIdsRecord block{.broker_id = cluster_.node_id, .next_producer_id = first + block_size};
    if (controller_.commit(MetadataChange{}.add(block))) return std::nullopt;
    next_ = first;
  }
  return next_++;
}

}  // namespace broker
