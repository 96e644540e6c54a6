// A log does not know the request's version. So the batch is taken out here, which makes the handler refuse that
// partition alone, and the refusal is then given its proper code.
#include "reference_broker/api/produce_zstd.hpp"

#include <set>

#include "protocol/record_batch.hpp"

namespace broker {

void refuse_early_zstd(protocol::ProduceRequest& request, const ReplyTo<protocol::ProduceRequest>& reply,
                       const Handler<protocol::ProduceRequest>& next) {
  constexpr protocol::Version first_with_zstd = 7;
  if (reply.context().version() >= first_with_zstd) return next(request, reply);

  std::set<std::pair<std::string, protocol::PartitionIndex>> refused;
  for (auto& topic : request.topic_data) {
    for (auto& partition : topic.partition_data) {
      protocol::ByteView records = protocol::view_of(partition.records);
      const std::optional<protocol::ByteView> batch = protocol::take_batch(records);
      if (!batch || protocol::read_batch_header(*batch).codec() != protocol::Codec::zstd) continue;
      refused.emplace(topic.name, partition.index);
      partition.records = protocol::ByteView{};
    }
  }
  next(request, reply.edited([refused](protocol::ProduceResponse& response) {
    for (auto& topic : response.responses) {
      for (auto& result : topic.partition_responses) {
        if (result.error_code != protocol::ErrorCode::invalid_record) continue;
        if (refused.contains({topic.name, result.index})) {
          result.error_code = protocol::ErrorCode::unsupported_compression_type;
        }
      }
    }
  }));
}

}  // namespace broker
