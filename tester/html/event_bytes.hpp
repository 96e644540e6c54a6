// The bytes of one step in viewers: the learner's beside Kafka's, with the field that failed marked in both.
#pragma once

#include "tester/html/html.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

// Each is empty where there are no bytes. `mismatch` is null unless the case failed at this event.
Html request_bytes(const Request& request);
Html reply_bytes(const Event& event, const Mismatch* mismatch);
Html disk_bytes(const Event& event, const Mismatch* mismatch);

}  // namespace tester
