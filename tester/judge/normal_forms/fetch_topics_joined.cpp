// A Fetch reply may list a topic several times, or gather its partitions under one entry. Kafka lists it again for
// partitions that are unknown, and where those of a session take turns.
#include <algorithm>

#include "tester/judge/normal_form.hpp"

namespace tester::normal_forms {

void fetch_topics_joined(const Json& /*request*/, Json& reply) {
  Json joined = Json::array();
  for (Json& topic : reply["Responses"]) {
    const char* key = topic.contains("TopicId") ? "TopicId" : "Topic";
    const auto earlier =
        std::find_if(joined.begin(), joined.end(), [&](const Json& each) { return each[key] == topic[key]; });
    if (earlier == joined.end()) {
      joined.push_back(std::move(topic));
    } else {
      for (Json& partition : topic["Partitions"]) (*earlier)["Partitions"].push_back(std::move(partition));
    }
  }
  reply["Responses"] = std::move(joined);
}

}  // namespace tester::normal_forms
