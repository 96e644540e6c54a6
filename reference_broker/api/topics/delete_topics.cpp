// DeleteTopics, versions 1 to 6; the last also takes ids. The name is free again by the time of the reply.

#include "protocol/messages/delete_topics.hpp"

#include <map>

#include "protocol/messages/remove_topic_record.hpp"
#include "reference_broker/api/apis.hpp"
#include "reference_broker/api/repeats.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

using DeletionWish = protocol::DeleteTopicsRequest::DeleteTopicState;
using DeletionKey = std::pair<std::optional<std::string>, protocol::TopicId>;

// Fills in the half of a topic's identity that the client left out, so that its name and its id count as the same.
DeletionKey identify_for_deletion(const Topics& topics, const DeletionWish& wish) {
  const Topic* topic = wish.name ? topics.find(*wish.name) : topics.find(wish.topic_id);
  if (topic == nullptr) return {wish.name, wish.topic_id};
  return {topic->name, topic->id};
}

Refusal delete_topic(const Topics& topics, Controller& controller, const DeletionKey& key) {
  const auto& [name, id] = key;
  if (topics.find(id) == nullptr) {
    return name ? unknown_topic_name(*name) : Refusal{protocol::ErrorCode::unknown_topic_id, "no topic has this id"};
  }
  if (Refusal refusal = check_not_internal(name.value_or(""))) return refusal;
  return controller.commit(MetadataChange{}.add(protocol::RemoveTopicRecord{id}));
}

protocol::DeleteTopicsResponse delete_topics(Node& node, const protocol::DeleteTopicsRequest& request,
                                             const RequestContext& context) {
  using enum protocol::ErrorCode;
  constexpr protocol::Version first_that_knows_disabled = 3;
  std::vector<DeletionWish> wishes = request.topics;
  for (const std::string& name : request.topic_names) wishes.push_back({.name = name});

  protocol::DeleteTopicsResponse response;
  Repeats<DeletionKey> repeats;
  std::map<DeletionKey, DeletionWish> as_sent;  // has both halves if one entry gave the name and another the id
  std::vector<DeletionKey> keys;
  for (const DeletionWish& wish : wishes) {
    if (!node.deletes_topics) {
      const auto code = context.version() < first_that_knows_disabled ? invalid_request : topic_deletion_disabled;
      response.responses.push_back({wish.name, wish.topic_id, code, "delete.topic.enable is false"});
    } else if (wish.name.has_value() != wish.topic_id.is_zero()) {
      response.responses.push_back({wish.name, wish.topic_id, invalid_request, "give either a name or an id"});
    } else {
      repeats.count(keys.emplace_back(identify_for_deletion(node.metadata.topics, wish)));
      DeletionWish& sent = as_sent.try_emplace(keys.back(), wish).first->second;
      if (wish.name) sent.name = wish.name;
      if (!wish.name) sent.topic_id = wish.topic_id;
    }
  }
  for (const DeletionKey& key : keys) {
    if (!repeats.first_visit(key)) continue;
    const Refusal refusal = repeats.repeated(key) ? Refusal{invalid_request, "the topic is named twice"}
                                                  : delete_topic(node.metadata.topics, node.controller, key);
    const DeletionWish shown = refusal ? as_sent.at(key) : DeletionWish{key.first, key.second};
    response.responses.push_back({shown.name, shown.topic_id, refusal.code, refusal.message});
  }
  return response;
}

}  // namespace

Api delete_topics_api() { return api_of<protocol::DeleteTopicsRequest, delete_topics>(); }

}  // namespace broker
