// Tells clients who this broker is, and what it leads.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/describe_cluster.hpp"
#include "reference_broker/api/metadata.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/metadata/identity.hpp"

namespace broker::stages {

void install_metadata(Broker& broker) {
  auto& cluster = broker.get<Cluster>();
  load_identity(cluster);
  auto& apis = broker.get<ApiTable>();
  apis.serve<protocol::MetadataRequest>(
      [&cluster](const protocol::MetadataRequest& request, const RequestContext& context) {
        return answer_metadata(cluster, request, context);
      });
  apis.serve<protocol::DescribeClusterRequest>(
      [&cluster](const protocol::DescribeClusterRequest& request, const RequestContext& context) {
        return answer_describe_cluster(cluster, request, *context.listener);
      });
}

}  // namespace broker::stages
