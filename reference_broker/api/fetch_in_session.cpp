#include "reference_broker/api/fetch_in_session.hpp"

#include "reference_broker/api/fetch.hpp"
#include "reference_broker/fetch/session_partitions.hpp"

namespace broker {
namespace {

// The first fetch of a session needs no code of its own: nothing has been told yet, so everything is news.
class CachedPartitions final : public FetchSource {
 public:
  explicit CachedPartitions(const SessionStep& step)
      : session_(step.session), epoch_(step.session->next_epoch), incremental_(step.incremental) {}

  protocol::FetchResponse read(ByteBudget& budget) override { return session_->partitions->read_due(std::ref(budget)); }

  std::vector<Subscription> watch(const LogListener& listener) override {
    if (session_->partitions->size() == 0) return {};
    return {session_->partitions->watch(listener)};
  }

  void finish(protocol::FetchResponse& response) override {
    // The client gave up on this fetch and sent the next on another connection. The news are for that one.
    if (session_->next_epoch != epoch_) {
      response = {.error_code = protocol::ErrorCode::invalid_fetch_session_epoch, .session_id = session_->id};
      return;
    }
    session_->partitions->keep_news(response, /*take_turns=*/incremental_);
    response.session_id = session_->id;
  }

 private:
  std::shared_ptr<FetchSession> session_;
  FetchEpoch epoch_;
  bool incremental_;
};

}  // namespace

void fetch_in_session(const Topics& topics, FetchSessions& sessions, LongPolls& polls,
                      const protocol::FetchRequest& request, const Reply<protocol::FetchResponse>& reply) {
  const protocol::Version version = reply.context().version();
  const SessionStep step =
      sessions.step(request.session_id, request.session_epoch, fetches_by_id(version), Clock::now());
  if (step.error != protocol::ErrorCode::none) return reply.send({.error_code = step.error});
  if (!step.session) return fetch(topics, polls, request, reply);

  if (!step.incremental) step.session->partitions = std::make_shared<SessionPartitions>(topics);
  step.session->partitions->update(request, version);
  if (step.incremental && step.session->partitions->size() == 0) {
    sessions.close(step.session->id);
    return fetch(topics, polls, request, reply);
  }
  polls.answer(request, std::make_unique<CachedPartitions>(step), reply);
}

}  // namespace broker
