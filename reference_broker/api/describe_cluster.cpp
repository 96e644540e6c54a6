// Names the cluster and its one broker.
#include "reference_broker/api/describe_cluster.hpp"

#include "reference_broker/api/authorized_operations.hpp"

namespace broker {

protocol::DescribeClusterResponse answer_describe_cluster(const Cluster& cluster,
                                                          const protocol::DescribeClusterRequest& request,
                                                          const Listener& listener) {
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
  protocol::DescribeClusterResponse response{.cluster_id = cluster.id, .controller_id = listener.node_id};
  response.brokers.push_back({listener.node_id, listener.advertised.host, listener.advertised.port, listener.rack});
  if (request.include_cluster_authorized_operations) response.cluster_authorized_operations = all_cluster_operations;
  return response;
}

}  // namespace broker
