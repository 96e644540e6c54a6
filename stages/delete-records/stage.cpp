// The two APIs about a log's ends: one moves its start, and one tells where an epoch's records stop.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/delete_records.hpp"
#include "reference_broker/api/offset_for_leader_epoch.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_delete_records(Broker& broker) {
  auto& apis = broker.get<ApiTable>();
  const auto& topics = broker.get<Topics>();
  apis.serve<protocol::DeleteRecordsRequest>(
      [&topics](const protocol::DeleteRecordsRequest& request) { return delete_records(topics, request); });
  apis.serve<protocol::OffsetForLeaderEpochRequest>([&topics](const protocol::OffsetForLeaderEpochRequest& request) {
    return offset_for_leader_epoch(topics, request);
  });
}

}  // namespace broker::stages
