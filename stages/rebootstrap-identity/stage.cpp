// ApiVersions v5 says whom the client meant to reach (KIP-1242). If that is not us, its metadata is stale, and the
// address has passed to another broker or cluster.
#include "protocol/messages/api_versions.hpp"
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/metadata/cluster.hpp"

namespace broker::stages {
namespace {

protocol::ErrorCode check_identity(const protocol::ApiVersionsRequest& request, const std::string& cluster_id,
                                   protocol::NodeId node_id) {
  const bool names_node = request.node_id != -1;
  if (request.cluster_id.has_value() != names_node) return protocol::ErrorCode::invalid_request;
  // A client that is bootstrapping knows neither, and older versions have neither.
  if (!names_node || (request.cluster_id == cluster_id && request.node_id == node_id)) return protocol::ErrorCode::none;
  return protocol::ErrorCode::rebootstrap_required;
}

}  // namespace

void install_rebootstrap_identity(Broker& broker) {
  using Request = protocol::ApiVersionsRequest;
  auto& apis = broker.get<ApiTable>();
  apis.set_versions(Request::api, Request::valid_versions);
  apis.wrap<Request>([&cluster = broker.get<Cluster>()](Request& request, const ReplyTo<Request>& reply,
                                                        const Handler<Request>& next) {
    const protocol::ErrorCode error = check_identity(request, cluster.id, reply.context().listener->node_id);
    if (error == protocol::ErrorCode::none) return next(request, reply);
    // A request that is invalid in another way is told that first.
    next(request, reply.edited([error](Request::Response& response) {
      if (response.error_code == protocol::ErrorCode::none) response = {.error_code = error};
    }));
  });
}

}  // namespace broker::stages
