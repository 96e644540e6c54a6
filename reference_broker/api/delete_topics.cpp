// Finds the topics that a request means, and writes a RemoveTopicRecord for each.
#include "reference_broker/api/delete_topics.hpp"

#include <spdlog/spdlog.h>

#include "protocol/messages/remove_topic_record.hpp"
#include "reference_broker/api/repeats.hpp"
#include "reference_broker/log/log.hpp"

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

}  // namespace

protocol::DeleteTopicsResponse answer_delete_topics(const Topics& topics, Controller& controller, bool enabled,
                                                    const protocol::DeleteTopicsRequest& request,
                                                    protocol::Version version) {
  using enum protocol::ErrorCode;
  constexpr protocol::Version first_that_knows_disabled = 3;
  std::vector<DeletionWish> wishes = request.topics;
  for (const std::string& name : request.topic_names) wishes.push_back({.name = name});

  protocol::DeleteTopicsResponse response;
  Repeats<DeletionKey> repeats;
  std::vector<DeletionKey> keys;
  for (const DeletionWish& wish : wishes) {
    if (!enabled) {
      const auto code = version < first_that_knows_disabled ? invalid_request : topic_deletion_disabled;
      response.responses.push_back({wish.name, wish.topic_id, code, "delete.topic.enable is false"});
    } else if (wish.name.has_value() != wish.topic_id.is_zero()) {
      response.responses.push_back({wish.name, wish.topic_id, invalid_request, "give either a name or an id"});
    } else {
      repeats.count(keys.emplace_back(identify_for_deletion(topics, wish)));
    }
  }
  for (const DeletionKey& key : keys) {
    if (!repeats.first_visit(key)) continue;
    const Refusal refusal = repeats.repeated(key) ? Refusal{invalid_request, "the topic is named twice"}
                                                  : delete_topic(topics, controller, key);
    response.responses.push_back({key.first, key.second, refusal.code, refusal.message});
  }
  return response;
}

void remove_logs_of(const Topic& topic) {
  for (const Partition& partition : topic.partitions) {
    try {
      // An offline partition may have half a directory, which only its log knows to be this topic's.
      if (Log* log = topic.log(partition.index)) log->remove();
    } catch (const StorageError& error) {
      spdlog::error("{}", error.what());
    }
  }
  spdlog::info("Deleted topic {}", topic.name);
}

}  // namespace broker
