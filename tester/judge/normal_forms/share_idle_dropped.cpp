// A ShareFetch reply may list a partition that has nothing to report, or not. Kafka's choice depends on timing.
#include <algorithm>

#include "tester/judge/normal_form.hpp"

namespace tester::normal_forms {
namespace {

// A client waits for the result of its acknowledgements, so such a partition must be listed.
bool is_acknowledged_in(const Json& request, const Json& topic_id, const Json& index) {
  return std::ranges::any_of(request["Topics"], [&](const Json& topic) {
    return topic["TopicId"] == topic_id && std::ranges::any_of(topic["Partitions"], [&](const Json& partition) {
             return partition["PartitionIndex"] == index && !partition["AcknowledgementBatches"].empty();
           });
  });
}

}  // namespace

void share_idle_dropped(const Json& request, Json& reply) {
  auto& topics = reply["Responses"].get_ref<Json::array_t&>();
  for (Json& topic : topics) {
    std::erase_if(topic["Partitions"].get_ref<Json::array_t&>(), [&](const Json& partition) {
      return partition["ErrorCode"] == 0 && partition["AcknowledgeErrorCode"] == 0 &&
             partition["AcquiredRecords"].empty() &&
             !is_acknowledged_in(request, topic["TopicId"], partition["PartitionIndex"]);
    });
  }
  std::erase_if(topics, [](const Json& topic) { return topic["Partitions"].empty(); });
}

}  // namespace tester::normal_forms
