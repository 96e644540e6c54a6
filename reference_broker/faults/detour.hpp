// The way of one request that the script has touched.
#pragma once

#include "reference_broker/api/request.hpp"
#include "reference_broker/common/scheduler.hpp"
#include "reference_broker/faults/script.hpp"

namespace broker::faults {

struct DetourPlan {
  Action action = Action::serve;
  Millis delay{0};
  bool after_serving = false;
  // What the broker is to serve, as a RequestHandler takes it; empty for nothing.
  std::optional<protocol::Bytes> request;
  // Makes the client's reply frame of the broker's, which is empty if nothing was served. Unset: no change.
  std::function<protocol::Bytes(const protocol::Bytes& served)> rewrite;
  // Sees the start of the broker's reply frame, up to its first records.
  std::function<void(const protocol::Bytes& served)> observe;
  bool expects_reply = true;  // all but a Produce with acks=0
};

Task<Answer> take_detour(DetourPlan plan, const RequestContext& context, const RequestHandler& serve,
                         Scheduler& scheduler);

}  // namespace broker::faults
