// Fetch in a session, v7 and later. The request lists only the partitions in which the client has moved, and the
// reply only those with news. A session's error is the whole reply's, and the client then starts a new session.
#pragma once

#include "reference_broker/fetch/fetch_sessions.hpp"
#include "reference_broker/fetch/long_polls.hpp"

namespace broker {

void fetch_in_session(const Topics& topics, FetchSessions& sessions, LongPolls& polls,
                      const protocol::FetchRequest& request, const Reply<protocol::FetchResponse>& reply);

}  // namespace broker
