#include "tester/transcript/transcript.hpp"

namespace tester {

void dissect_reply(Event& event) {
  const Request& request = *event.request;
  const protocol::ApiKey api = request.api();
  event.reply =
      protocol::dissect_response(api, protocol::response_layout(api, request.version, event.received), event.received);
}

protocol::Dissection dissect_kafka_reply(const Event& event) {
  Event kafkas{.request = event.request, .received = event.kafka_reply};
  dissect_reply(kafkas);
  return std::move(kafkas.reply);
}

}  // namespace tester
