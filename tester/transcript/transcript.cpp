#include "tester/transcript/transcript.hpp"

namespace tester {

Request request_in(Bytes frame) {
  Request request{.frame = std::move(frame)};
  protocol::Dissection sent = protocol::dissect_request(request.frame);
  if (sent.header.contains("CorrelationId") && !sent.header["CorrelationId"].is_null()) {
    request.schema = protocol::request_schema(protocol::ApiKey{sent.header["RequestApiKey"].get<std::int16_t>()});
    request.version = sent.header["RequestApiVersion"];
    request.correlation_id = sent.header["CorrelationId"];
  }
  request.body = std::move(sent.body);
  return request;
}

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
