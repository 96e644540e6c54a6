// CreateTopics, versions 2 to 7. Each topic succeeds or fails alone, and exists by the time of the reply.
#pragma once

#include "protocol/messages/create_topics.hpp"
#include "protocol/messages/metadata.hpp"
#include "reference_broker/metadata/controller.hpp"

namespace broker {

class TopicCreation {
 public:
  TopicCreation(const Topics& topics, const Configs& configs, Controller& controller, const Settings& settings);

  protocol::CreateTopicsResponse answer(const protocol::CreateTopicsRequest& request);

  // A Metadata request creates the topics that it did not find, if both it and the broker allow that. Its reply
  // still calls them unknown: the client asks again. Only a name that this disk cannot hold gets another error.
  void create_missing(protocol::MetadataResponse& response);

 private:
  Refusal plan(const protocol::CreateTopicsRequest::CreatableTopic& wish, NewTopic& topic) const;
  Refusal check_placement(const protocol::CreateTopicsRequest::CreatableTopic& wish) const;
  std::int32_t partitions_of(const protocol::CreateTopicsRequest::CreatableTopic& wish) const;
  void describe(const NewTopic& topic, protocol::CreateTopicsResponse::CreatableTopicResult& result) const;

  const Topics& topics_;
  const Configs& configs_;
  Controller& controller_;
  std::int32_t default_partitions_;
  std::int16_t default_replicas_;
  bool auto_create_;
};

}  // namespace broker
