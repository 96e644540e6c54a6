// In a session a request need list only the partitions in which the client has moved, and a reply only those with news.
#include "reference_broker/api/records/fetch_session.hpp"

#include "reference_broker/common/stage.hpp"
#include "reference_broker/fetch/fetch_reader.hpp"

namespace broker {

SessionStep enter_fetch_session(Node& node, const protocol::FetchRequest& request, protocol::Version version) {
  const Instant now = node.scheduler.now();
  FetchEpoch epoch = request.session_epoch;
  if (has(Stage::session_cache)) {
    if (epoch == opening_fetch_epoch && !node.fetch_session_cache.admit(request, now)) epoch = sessionless_fetch_epoch;
  }
  SessionStep step = node.fetch_sessions.step(request.session_id, epoch, fetches_by_id(version), now);
  if (has(Stage::session_incremental)) {
    if (!step.session) return step;
    // The first fetch of a session needs no code of its own: nothing has been told yet, so everything is news.
    if (!step.incremental) step.session->partitions = std::make_shared<SessionPartitions>();
    const std::size_t size_before = step.session->partitions->size();  // stage: session-cache
    step.session->partitions->update(request, version);
    if (step.incremental && step.session->partitions->size() == 0) {
      node.fetch_sessions.close(step.session->id);
      return {};
    }
    if (has(Stage::session_cache)) {
      if (step.incremental) node.fetch_session_cache.close_if_too_large(*step.session, request, size_before);
    }
  }
  return step;
}

void leave_fetch_session(const SessionStep& step, protocol::FetchResponse& response) {
  if (!step.session) return;
  if (has(Stage::session_incremental)) {
    if (step.session->next_epoch == step.next_epoch) {
      step.session->partitions->keep_news(response, /*take_turns=*/step.incremental);
    } else {
      // The client gave up on this fetch and sent the next on another connection. The news are for that one.
      response = {.error_code = protocol::ErrorCode::invalid_fetch_session_epoch};
    }
  }
  response.session_id = step.session->id;
}

}  // namespace broker
