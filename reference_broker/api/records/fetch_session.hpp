// What a fetch does with its session (v7 and later), before and after it reads. A session's error is the whole
// reply's, and the client then starts a new session.
#pragma once

#include "protocol/messages/fetch.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {

SessionStep enter_fetch_session(Node& node, const protocol::FetchRequest& request, protocol::Version version);

void leave_fetch_session(const SessionStep& step, protocol::FetchResponse& response);

}  // namespace broker
