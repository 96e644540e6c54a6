// DescribeCluster, versions 0 to 2: the half of Metadata that is about brokers, which admin clients ask for.

#include "protocol/messages/describe_cluster.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/api/authorized_operations.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {

namespace {

protocol::DescribeClusterResponse describe_cluster(Node& node, const protocol::DescribeClusterRequest& request,
                                                   const RequestContext& context) {
  // A client says which kind of server it believes it has reached (KIP-919).
  constexpr std::int8_t brokers = 1;
  constexpr std::int8_t controllers = 2;
  if (request.endpoint_type == controllers) {
    return {.error_code = protocol::ErrorCode::mismatched_endpoint_type,
            .error_message = "this is a broker, not a controller"};
  }
  if (request.endpoint_type != brokers) {
    return {.error_code = protocol::ErrorCode::unsupported_endpoint_type,
            .error_message = "there is no such type of endpoint"};
  }
  const Listener& listener = *context.listener;
  protocol::DescribeClusterResponse response{.cluster_id = node.identity.cluster_id, .controller_id = listener.node_id};
  response.brokers.push_back({listener.node_id, listener.advertised.host, listener.advertised.port, listener.rack});
  if (request.include_cluster_authorized_operations) response.cluster_authorized_operations = all_cluster_operations;
  return response;
}

}  // namespace

Api describe_cluster_api() { return api_of<protocol::DescribeClusterRequest, describe_cluster>(); }

}  // namespace broker
