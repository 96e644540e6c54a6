#include "reference_broker/fetch/fetch_sessions.hpp"

namespace broker {

SessionStep FetchSessions::step(FetchSessionId id, FetchEpoch epoch, bool by_topic_id, Instant now) {
  using protocol::ErrorCode;
  if (epoch == sessionless_fetch_epoch || epoch == opening_fetch_epoch) {
    close(id);
    return {.session = epoch == opening_fetch_epoch ? open(by_topic_id, now) : nullptr};
  }
  const auto found = sessions_.find(id);
  if (found == sessions_.end()) return {.error = ErrorCode::fetch_session_id_not_found};
  FetchSession& session = *found->second;
  if (epoch != session.next_epoch) return {.error = ErrorCode::invalid_fetch_session_epoch};
  if (by_topic_id != session.by_topic_id) return {.error = ErrorCode::fetch_session_topic_id_error};
  session.next_epoch = fetch_epoch_after(epoch);
  session.last_used = now;
  return {.session = found->second, .incremental = true, .next_epoch = session.next_epoch};
}

std::shared_ptr<FetchSession> FetchSessions::open(bool by_topic_id, Instant now) {
  FetchSessionId id = no_fetch_session;
  while (id == no_fetch_session || sessions_.contains(id)) id = static_cast<FetchSessionId>(random_.bits() >> 1U);
  return sessions_[id] = std::make_shared<FetchSession>(
             FetchSession{.id = id, .by_topic_id = by_topic_id, .opened = now, .last_used = now});
}

}  // namespace broker
