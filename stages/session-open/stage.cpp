// Hands out session ids and checks epochs. Nothing is cached yet, so a fetch reads only the partitions it lists.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/fetch.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/fetch/fetch_sessions.hpp"

namespace broker::stages {

void install_session_open(Broker& broker) {
  auto& sessions = broker.add<FetchSessions>(std::random_device{}());
  auto& apis = broker.get<ApiTable>();
  apis.serve<protocol::FetchRequest>([&sessions, &topics = broker.get<Topics>(), &polls = broker.get<LongPolls>()](
                                         const protocol::FetchRequest& request,
                                         const Reply<protocol::FetchResponse>& reply) {
    const bool by_id = fetches_by_id(reply.context().version());
    const SessionStep step = sessions.step(request.session_id, request.session_epoch, by_id, Clock::now());
    if (step.error != protocol::ErrorCode::none) return reply.send({.error_code = step.error});
    const FetchSessionId id = step.session ? step.session->id : no_fetch_session;
    fetch(topics, polls, request, reply.edited([id](protocol::FetchResponse& response) { response.session_id = id; }));
  });
}

}  // namespace broker::stages
