// Fetch, v4-v18: for each listed partition, the stored batches from the one that holds the fetch offset. The broker
// keeps no consumer's place: each fetch says where its client stands.

#include "protocol/messages/fetch.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/api/records/fetch_session.hpp"
#include "reference_broker/common/delayed_operation.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/fetch/fetch_reader.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

using protocol::FetchRequest;
using protocol::FetchResponse;

// One request's way to its reply. The partitions are looked up at each read, since a topic may be deleted meanwhile.
struct Fetching {
  Node& node;
  const FetchRequest& request;
  const RequestContext& context;
  SessionStep step{};        // stage: session-open
  FetchFailures failures{};  // stage: fetch-long-poll
  bool is_enough = false;    // stage: fetch-long-poll
};

// stage: fetch-limits
ByteBudget budget_of(const Fetching& fetching) {
  return {std::min(fetching.request.max_bytes, fetching.node.max_fetch_bytes),
          fetching.context.reply_memory->allowance()};
}

// It may be called many times, and only the last result is sent. So it counts nothing as delivered.
FetchResponse read_partitions(Fetching& fetching) {
  const FetchRequest& request = fetching.request;
  FetchReader reader{
      .replicas = fetching.node.replicas,
      .version = fetching.context.version(),
      .isolation_level = request.isolation_level,
      .budget = budget_of(fetching),  // stage: fetch-limits
      .failures = fetching.failures,  // stage: fetch-long-poll
  };
  FetchResponse response;
  if (has(Stage::session_incremental)) {
    response =
        fetching.step.session ? fetching.step.session->partitions->read_due(reader) : reader.read_listed(request);
  } else {
    response = reader.read_listed(request);
  }
  if (has(Stage::fetch_long_poll)) {
    fetching.is_enough = reader.budget.gathered(request.min_bytes) || fetching.failures.end_the_wait();
  }
  return response;
}

// stage: fetch-long-poll
// False if it asks for no partition that exists, so that nothing can come.
bool watch_partitions(const Fetching& fetching, DelayedOperation& delayed) {
  if (has(Stage::session_incremental)) {
    if (const auto& session = fetching.step.session) {
      delayed.watch(session->partitions->watchers);
      return session->partitions->size() > fetching.failures.set_aside_count();
    }
  }
  bool any = false;
  for (const auto& entry : fetching.request.topics) {
    const TopicHandle topic = handle_of(entry, fetching.context.version());
    for (const WantedPartition& wanted : entry.partitions) {
      if (const LeaderReplica leader = leader_to_fetch(fetching.node.replicas, topic, wanted)) {
        delayed.watch(leader->watchers);
        any = true;
      }
    }
  }
  return any;
}

Task<FetchResponse> fetch(Node& node, const FetchRequest& request, const RequestContext& context) {
  Fetching fetching{node, request, context};
  if (has(Stage::session_open)) {
    fetching.step = enter_fetch_session(node, request, context.version());
    if (fetching.step.error != protocol::ErrorCode::none) co_return FetchResponse{.error_code = fetching.step.error};
  }
  FetchResponse response = read_partitions(fetching);
  if (has(Stage::fetch_long_poll)) {
    // A fetch waits until it has MinBytes of records or MaxWaitMs is up. So a consumer at the log's end hears of a new
    // record at once, and without asking in a loop.
    DelayedOperation delayed(node.scheduler, request.max_wait_ms);
    while (!fetching.is_enough && !delayed.expired() && watch_partitions(fetching, delayed)) {
      response = {};  // a parked fetch holds no records
      fetching.failures.note_waiting();
      co_await delayed;
      response = read_partitions(fetching);
    }
  }
  if (has(Stage::session_open)) leave_fetch_session(fetching.step, response);
  co_return std::move(response);
}

}  // namespace

Api fetch_api() {
  Api api = waiting_api_of<FetchRequest, fetch>();
  if (!has(Stage::kcat_produce)) api.versions.first = 16;
  if (!has(Stage::older_versions)) api.versions.last = 16;
  return api;
}

}  // namespace broker
