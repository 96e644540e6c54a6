// A field that the reply's version lacks may be set all the same: composing leaves it out.
#include "reference_broker/faults/node_directory.hpp"

#include "protocol/reflect/compose.hpp"
#include "protocol/reflect/dissect.hpp"

namespace broker::faults {
namespace {

using protocol::ApiKey;
using protocol::ErrorCode;
using protocol::Json;

// Leader epochs stay as they are. Clients follow a new leader of the same epoch, and the one log has not changed.
void place_leaders(Json& topics, const VirtualNodes& nodes) {
  for (Json& topic : topics) {
    const std::string name = topic.at("Name").is_null() ? "" : topic.at("Name").get<std::string>();
    for (Json& partition : topic.at("Partitions")) {
      const protocol::NodeId leader = nodes.leader_of(name, partition.at("PartitionIndex"));
      partition["LeaderId"] = leader;
      partition["ReplicaNodes"] = leader == no_node ? Json::array() : Json::array({leader});
      partition["IsrNodes"] = partition.at("ReplicaNodes");
      if (leader == no_node) partition["ErrorCode"] = static_cast<int>(ErrorCode::leader_not_available);
    }
  }
}

// A whole reply before v4 and an entry of a later one have the same fields.
void place_coordinator(Json& found, const std::string& key, const VirtualNodes& nodes, const Listener& asked) {
  if (found.at("ErrorCode") != 0) return;
  const protocol::NodeId id = nodes.coordinator_of(key);
  const Endpoint address = nodes.addresses(asked)[id];
  found["NodeId"] = id;
  found["Host"] = address.host;
  found["Port"] = id == no_node ? -1 : address.port;
  if (id == no_node) found["ErrorCode"] = static_cast<int>(ErrorCode::coordinator_not_available);
}

void list_brokers(Json& reply, const char* id_field, const VirtualNodes& nodes, const Listener& asked) {
  reply["Brokers"] = Json::array();
  for (const auto& [id, address] : nodes.addresses(asked)) {
    const Json rack = asked.rack ? Json(*asked.rack) : Json();
    reply["Brokers"].push_back({{id_field, id}, {"Host", address.host}, {"Port", address.port}, {"Rack", rack}});
  }
  reply["ControllerId"] = nodes.default_node();
}

}  // namespace

bool tells_of_nodes(ApiKey api) {
  return api == ApiKey::metadata || api == ApiKey::describe_topic_partitions || api == ApiKey::describe_cluster ||
         api == ApiKey::find_coordinator || api == ApiKey::list_groups;
}

protocol::Bytes with_virtual_nodes(const VirtualNodes& nodes, const RequestContext& context, const Json& request,
                                   const protocol::Bytes& served) {
  const ApiKey api = context.header.api;
  const Listener& asked = *context.listener;
  protocol::Dissection whole = protocol::dissect_response(api, context.version(), served);
  Json& reply = whole.body;
  if (reply.value("ErrorCode", 0) != 0) return served;
  if (reply.contains("Brokers")) list_brokers(reply, api == ApiKey::metadata ? "NodeId" : "BrokerId", nodes, asked);
  if (reply.contains("Topics")) place_leaders(reply["Topics"], nodes);
  if (reply.contains("Coordinators")) {
    for (Json& found : reply["Coordinators"]) place_coordinator(found, found.at("Key"), nodes, asked);
  } else if (api == ApiKey::find_coordinator) {
    place_coordinator(reply, request.at("Key"), nodes, asked);
  }
  if (reply.contains("Groups")) {
    std::erase_if(reply["Groups"].get_ref<Json::array_t&>(),
                  [&](const Json& group) { return nodes.coordinator_of(group.at("GroupId")) != asked.node_id; });
  }
  return protocol::compose_response(api, context.version(), whole.header, reply);
}

}  // namespace broker::faults
