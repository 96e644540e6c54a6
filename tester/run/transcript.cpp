#include "tester/run/transcript.hpp"

namespace tester {

void dissect_reply(Event& event) {
  const Request& request = *event.request;
  const protocol::ApiKey api = request.api();
  event.reply =
      protocol::dissect_response(api, protocol::response_layout(api, request.version, event.received), event.received);
}

}  // namespace tester
