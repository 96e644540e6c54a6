#include "reference_broker/api/produce_acks.hpp"

#include <fmt/format.h>

namespace broker {
namespace {

// The producer reads no reply, so closing is the only way to tell it of an error. That makes it fetch fresh metadata.
void settle_without_acks(const Exchange& exchange, const protocol::ProduceResponse& response) {
  for (const auto& topic : response.responses) {
    for (const auto& partition : topic.partition_responses) {
      if (partition.error_code == protocol::ErrorCode::none) continue;
      return exchange.close(fmt::format("a Produce with acks 0 failed: {}", protocol::name_of(partition.error_code)));
    }
  }
  exchange.send_nothing();
}

}  // namespace

void honour_acks(const Topics& topics, protocol::ProduceRequest& request, const Reply<protocol::ProduceResponse>& reply,
                 const Handler<protocol::ProduceRequest>& append) {
  if (request.acks == 1 || request.acks == -1) return append(request, reply);
  if (request.acks == 0) return append(request, reply.edited(std::bind_front(settle_without_acks, Exchange(reply))));
  reply.send(produce_with(topics, request, reply.context(), [](Log& /*log*/, protocol::ByteView /*records*/) {
    return AppendResult{.error = protocol::ErrorCode::invalid_required_acks};
  }));
}

}  // namespace broker
