// Metadata, versions 0 to 13: which brokers there are, and which of them leads each partition. A client connects to
// the address in this reply and not to the one that it was given.

#include "protocol/messages/metadata.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/api/authorized_operations.hpp"
#include "reference_broker/api/offline_partitions.hpp"
#include "reference_broker/common/stage.hpp"

namespace broker {
namespace {

using MetadataTopic = protocol::MetadataResponse::MetadataResponseTopic;
using MetadataWishes = std::vector<protocol::MetadataRequest::MetadataRequestTopic>;

MetadataTopic metadata_of(Node& node, const Topic& topic) {
  MetadataTopic described{.name = topic.name, .topic_id = topic.id, .is_internal = is_internal_topic(topic.name)};
  for (const Partition& partition : topic.partitions) {
    described.partitions.push_back({.partition_index = partition.index,
                                    .leader_id = partition.leader,
                                    .leader_epoch = partition.leader_epoch,
                                    .replica_nodes = partition.replicas,
                                    .isr_nodes = partition.in_sync_replicas});
    if (mark_if_offline(node, topic, described.partitions.back())) {
      described.partitions.back().error_code = protocol::ErrorCode::leader_not_available;
    }
  }
  return described;
}

MetadataTopic metadata_by_name(Node& node, const std::string& name) {
  if (const Topic* topic = node.metadata.topics.find(name)) return metadata_of(node, *topic);
  if (!is_legal_topic_name(name)) return {.error_code = protocol::ErrorCode::invalid_topic_exception, .name = name};
  return {.error_code = protocol::ErrorCode::unknown_topic_or_partition,
          .name = name,
          .is_internal = is_internal_topic(name)};
}

MetadataTopic metadata_by_id(Node& node, const protocol::TopicId& id) {
  if (const Topic* topic = node.metadata.topics.find(id)) return metadata_of(node, *topic);
  return {.error_code = protocol::ErrorCode::unknown_topic_id, .name = std::nullopt, .topic_id = id};
}

// A topic that is named twice is described once. If any topic is asked for by id, the names are passed over.
std::vector<MetadataTopic> metadata_of_wishes(Node& node, const MetadataWishes& wishes) {
  std::set<protocol::TopicId> ids;
  std::set<std::string> names;
  for (const auto& wish : wishes) {
    if (!wish.topic_id.is_zero()) ids.insert(wish.topic_id);
    names.insert(wish.name.value_or(""));
  }
  std::vector<MetadataTopic> described;
  for (const protocol::TopicId& id : ids) described.push_back(metadata_by_id(node, id));
  if (!ids.empty()) return described;
  for (const std::string& name : names) described.push_back(metadata_by_name(node, name));
  return described;
}

protocol::MetadataResponse refuse_metadata(const MetadataWishes& wishes) {
  protocol::MetadataResponse response;
  for (const auto& wish : wishes) {
    response.topics.push_back({protocol::ErrorCode::invalid_request, wish.name.value_or(""), wish.topic_id});
  }
  return response;
}

// stage: create-topics
// A request creates the topics that it did not find, if both it and the broker allow that. Its reply still calls them
// unknown: the client asks again. Only a name that this disk cannot hold gets another error.
void create_missing_topics(Controller& controller, protocol::MetadataResponse& response) {
  if (!controller.defaults.auto_create || controller.defaults.replicas != 1) return;
  // Each topic waits for the disk, and every other client with it. The rest are created when the client asks again.
  int allowance = 100;
  for (MetadataTopic& topic : response.topics) {
    // An internal topic needs its coordinator's settings, so it is left to that.
    if (topic.error_code != protocol::ErrorCode::unknown_topic_or_partition || topic.is_internal) continue;
    const NewTopic wanted{.name = topic.name.value_or(""), .partitions = controller.defaults.partitions};
    if (controller.ensure_topic(wanted) == nullptr) {
      if (const Refusal refusal = controller.check_case(wanted.name)) topic.error_code = refusal.code;
    }
    if (--allowance == 0) return;
  }
}

protocol::MetadataResponse metadata(Node& node, const protocol::MetadataRequest& request,
                                    const RequestContext& context) {
  if (has(Stage::rebootstrap_metadata)) {
    // From v13 a reply has an error code of its own, by which a broker or proxy sends a client back to its bootstrap
    // list (KIP-1102). Kafka 4.4 never has a reason to, so a setting supplies one.
    if (node.rebootstraps_left > 0 && context.version() >= 13) {
      --node.rebootstraps_left;
      return {.error_code = protocol::ErrorCode::rebootstrap_required};
    }
  }
  // Versions 10 and 11 have a field for the id, but Kafka learned to look it up only in 12.
  constexpr protocol::Version first_with_lookup_by_id = 12;
  const auto asks_by_id = [](const auto& wish) { return !wish.name || !wish.topic_id.is_zero(); };
  if (context.version() < first_with_lookup_by_id && request.topics &&
      std::ranges::any_of(*request.topics, asks_by_id)) {
    return refuse_metadata(*request.topics);
  }

  const Listener& listener = *context.listener;
  protocol::MetadataResponse response{.cluster_id = node.identity.cluster_id, .controller_id = listener.node_id};
  response.brokers.push_back({listener.node_id, listener.advertised.host, listener.advertised.port, listener.rack});
  // Null asks for every topic, and an empty list for none. Version 0 has no null, so there empty means every one.
  if (!request.topics || (context.version() == 0 && request.topics->empty())) {
    for (const auto& [name, topic] : node.metadata.topics.by_name())
      response.topics.push_back(metadata_of(node, topic));
  } else {
    response.topics = metadata_of_wishes(node, *request.topics);
  }

  if (request.include_cluster_authorized_operations) response.cluster_authorized_operations = all_cluster_operations;
  for (MetadataTopic& topic : response.topics) {
    if (request.include_topic_authorized_operations && topic.name)
      topic.topic_authorized_operations = all_topic_operations;
  }
  if (has(Stage::create_topics)) {
    if (request.allow_auto_topic_creation) create_missing_topics(node.controller, response);
  }
  return response;
}

}  // namespace

Api metadata_api() { return api_of<protocol::MetadataRequest, metadata>(); }

}  // namespace broker
