// Answers for every partition that is listed, with its watermarks. Each still sends its log from the start.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/fetch/fetched_partition.hpp"

namespace broker::stages {

void install_fetch_partitions(Broker& broker) {
  const auto read = [](const Log& log, const WantedPartition& /*wanted*/) {
    return log.read(log.start_offset(), std::numeric_limits<std::size_t>::max(), /*at_least_one_batch=*/true);
  };
  broker.get<ApiTable>().serve<protocol::FetchRequest>(
      {4, 16},
      [&topics = broker.get<Topics>(), read](const protocol::FetchRequest& request, const RequestContext& context) {
        return fetch_listed(topics, request, context.version(), read);
      });
}

}  // namespace broker::stages
