#include "reference_broker/faults/node_directory.hpp"

#include "protocol/messages/describe_cluster.hpp"
#include "protocol/messages/describe_topic_partitions.hpp"
#include "protocol/messages/find_coordinator.hpp"
#include "protocol/messages/list_groups.hpp"
#include "protocol/messages/metadata.hpp"

namespace broker::faults {
namespace {

using protocol::ErrorCode;

// `edit` gets the request, the reply, and the listener that was asked.
template <class Request, class Edit>
void edit_replies(ApiTable& apis, const VirtualNodes& nodes, Edit edit) {
  apis.wrap<Request>([&nodes, edit](Request& request, const ReplyTo<Request>& reply, const Handler<Request>& next) {
    if (!nodes.in_use()) return next(request, reply);
    next(request, reply.edited([edit, request, asked = reply.context().listener](typename Request::Response& response) {
      if constexpr (requires { response.error_code; }) {
        if (response.error_code != ErrorCode::none) return;
      }
      edit(request, response, *asked);
    }));
  });
}

// Leader epochs stay as they are. Clients follow a new leader of the same epoch, and the one log has not changed.
template <class TopicList>
void place_leaders(TopicList& topics, const VirtualNodes& nodes) {
  for (auto& topic : topics) {
    for (auto& partition : topic.partitions) {
      partition.leader_id = nodes.leader_of(topic.name.value_or(""), partition.partition_index);
      partition.replica_nodes.assign(partition.leader_id == no_node ? 0 : 1, partition.leader_id);
      partition.isr_nodes = partition.replica_nodes;
      if (partition.leader_id == no_node) partition.error_code = ErrorCode::leader_not_available;
    }
  }
}

// A whole reply before v4 and an entry of a later one have the same fields.
template <class Found>
void place_coordinator(Found& found, const std::string& key, const VirtualNodes& nodes, const Listener& asked) {
  if (found.error_code != ErrorCode::none) return;
  found.node_id = nodes.coordinator_of(key);
  const Endpoint address = nodes.addresses(asked)[found.node_id];
  found.host = address.host;
  found.port = found.node_id == no_node ? -1 : address.port;
  if (found.node_id == no_node) found.error_code = ErrorCode::coordinator_not_available;
}

}  // namespace

void advertise_virtual_nodes(ApiTable& apis, const VirtualNodes& nodes) {
  edit_replies<protocol::MetadataRequest>(apis, nodes, [&nodes](const auto&, auto& reply, const Listener& asked) {
    reply.brokers.clear();
    for (const auto& [id, address] : nodes.addresses(asked))
      reply.brokers.push_back({id, address.host, address.port, asked.rack});
    reply.controller_id = nodes.default_node();
    place_leaders(reply.topics, nodes);
  });
  edit_replies<protocol::DescribeTopicPartitionsRequest>(
      apis, nodes, [&nodes](const auto&, auto& reply, const Listener&) { place_leaders(reply.topics, nodes); });
  edit_replies<protocol::DescribeClusterRequest>(
      apis, nodes, [&nodes](const auto&, auto& reply, const Listener& asked) {
        reply.brokers.clear();
        for (const auto& [id, address] : nodes.addresses(asked))
          reply.brokers.push_back({id, address.host, address.port, asked.rack});
        reply.controller_id = nodes.default_node();
      });
  edit_replies<protocol::FindCoordinatorRequest>(apis, nodes,
                                                 [&nodes](const auto& request, auto& reply, const Listener& asked) {
                                                   place_coordinator(reply, request.key, nodes, asked);
                                                   for (auto& found : reply.coordinators)
                                                     place_coordinator(found, found.key, nodes, asked);
                                                 });
  edit_replies<protocol::ListGroupsRequest>(apis, nodes, [&nodes](const auto&, auto& reply, const Listener& asked) {
    std::erase_if(reply.groups,
                  [&](const auto& group) { return nodes.coordinator_of(group.group_id) != asked.node_id; });
  });
}

}  // namespace broker::faults
