// A first draft of producing to one partition. It stores the batch as it came, so it is right only for an empty log.
#pragma once

#include "protocol/messages/produce.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/drafts/plain_log.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

inline protocol::ProduceResponse::PartitionProduceResponse produce_plainly(
    const Broker& broker, const std::string& name, const protocol::ProduceRequest::PartitionProduceData& data) {
  const Topic* topic = broker.get<Topics>().find(name);
  if (topic == nullptr || topic->partition(data.index) == nullptr) {
    return {.index = data.index,
            .error_code = protocol::ErrorCode::unknown_topic_or_partition,
            .base_offset = protocol::no_offset};
  }
  PlainLog(broker.settings().log_directory(), name, data.index).append(protocol::view_of(data.records));
  return {.index = data.index, .base_offset = 0, .log_start_offset = 0};
}

}  // namespace broker
