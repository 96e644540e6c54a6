#include "reference_broker/faults/session_mirror.hpp"

#include <algorithm>

namespace broker::faults {
namespace {

using protocol::Json;

Json& partitions_of_topic(Json& topics, const std::string& naming_field, const std::string& name) {
  for (Json& topic : topics) {
    if (topic[naming_field] == name) return topic["Partitions"];
  }
  topics.push_back({{naming_field, name}, {"Partitions", Json::array()}});
  return topics.back()["Partitions"];
}

}  // namespace

SessionMirror::Partitions SessionMirror::partitions_in(const Json& topics) {
  Partitions found;
  for (const Json& topic : topics) {
    const char* naming_field = topic.contains("TopicId") ? "TopicId" : "Topic";
    for (const Json& entry : topic.at("Partitions")) {
      const Json& index =
          entry.is_number() ? entry : entry.at(entry.contains("Partition") ? "Partition" : "PartitionIndex");
      found.emplace(naming_field, topic.at(naming_field).get<std::string>(), index.get<protocol::PartitionIndex>());
    }
  }
  return found;
}

Json SessionMirror::spelled_out(protocol::ApiKey api, protocol::NodeId node, Json request) {
  const bool shared = api == protocol::ApiKey::share_fetch;
  if (!shared && (api != protocol::ApiKey::fetch || !request.contains("SessionEpoch"))) return request;
  const Key key{
      node, protocol::to_text(shared ? Json::array({request["GroupId"], request["MemberId"]}) : request["SessionId"])};
  const auto epoch = request[shared ? "ShareSessionEpoch" : "SessionEpoch"].get<std::int32_t>();
  if (epoch <= 0) {  // 0 starts afresh, and -1 ends the session
    sessions_.erase(key);
    if (shared && epoch == 0) open(key, request);
    return request;
  }
  const auto found = sessions_.find(key);
  if (found == sessions_.end()) return request;

  Session& session = found->second;
  session.last_use = ++uses_;
  const Partitions named = partitions_in(request["Topics"]);
  session.partitions.insert(named.begin(), named.end());
  for (const auto& forgotten : partitions_in(request["ForgottenTopicsData"])) session.partitions.erase(forgotten);
  for (const auto& partition : session.partitions) {
    if (named.contains(partition)) continue;
    const auto& [naming_field, topic, index] = partition;
    partitions_of_topic(request["Topics"], naming_field, topic)
        .push_back({{shared ? "PartitionIndex" : "Partition", index}});
  }
  return request;
}

void SessionMirror::fetch_session_opened(protocol::NodeId node, std::int32_t id, const Json& request) {
  open({node, std::to_string(id)}, request);
}

void SessionMirror::open(const Key& key, const Json& request) {
  if (sessions_.size() >= max_sessions) {
    sessions_.erase(std::ranges::min_element(sessions_, {}, [](const auto& open) { return open.second.last_use; }));
  }
  sessions_[key] = {partitions_in(request.at("Topics")), ++uses_};
}

void SessionMirror::forget_the_rest(const Json& whole, Json& remainder) {
  if (remainder["ShareSessionEpoch"] <= 0) return;
  const Partitions kept = partitions_in(remainder["Topics"]);
  for (const auto& partition : partitions_in(whole.at("Topics"))) {
    const auto& [naming_field, topic, index] = partition;
    if (!kept.contains(partition))
      partitions_of_topic(remainder["ForgottenTopicsData"], naming_field, topic).push_back(index);
  }
}

}  // namespace broker::faults
