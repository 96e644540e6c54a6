#include "reference_broker/fetch/long_polls.hpp"

#include <algorithm>

namespace broker {
namespace {

bool has_failed_partition(const protocol::FetchResponse& response) {
  return std::ranges::any_of(response.responses, [](const auto& topic) {
    return std::ranges::any_of(topic.partitions, [](const FetchedPartition& partition) {
      return partition.error_code != protocol::ErrorCode::none;
    });
  });
}

}  // namespace

// An error is sent at once: the client has to act on it, and no append will mend it.
bool LongPolls::Poll::try_to_answer(bool time_is_up) const {
  ByteBudget budget(max_bytes, reply.context().version(), reply.memory_for_reply());
  protocol::FetchResponse response = source->read(budget);
  if (!time_is_up && !budget.gathered(min_bytes) && !has_failed_partition(response)) return false;
  source->finish(response);
  reply.send(std::move(response));
  return true;
}

void LongPolls::answer(const protocol::FetchRequest& request, std::unique_ptr<FetchSource> source,
                       const Reply<protocol::FetchResponse>& reply) {
  Poll poll{std::move(source), reply, request.min_bytes, std::min(request.max_bytes, max_bytes_)};
  if (poll.try_to_answer(/*time_is_up=*/request.max_wait_ms <= Millis{0})) return;

  const ConnectionId connection = reply.context().connection;
  poll.subscriptions = poll.source->watch([this, connection](LogEvent /*event*/) { wake(connection); });
  if (poll.subscriptions.empty()) {  // it asks for no partition, so nothing can come
    poll.try_to_answer(/*time_is_up=*/true);
    return;
  }
  poll.deadline = loop_.after(request.max_wait_ms, [this, connection] { try_again(connection, /*time_is_up=*/true); });
  waiting_.insert_or_assign(connection, std::move(poll));
}

// Not at once: we are inside an append, whose request may have more for this fetch, and should be answered first.
void LongPolls::wake(ConnectionId connection) {
  if (std::exchange(waiting_.at(connection).woken, true)) return;
  loop_.soon([this, connection] { try_again(connection, /*time_is_up=*/false); });
}

// The poll leaves the map meanwhile. So if reading throws, its reply is dropped and the connection closes.
void LongPolls::try_again(ConnectionId connection, bool time_is_up) {
  auto entry = waiting_.extract(connection);
  if (entry.empty() || !entry.mapped().reply.waiting()) return;
  entry.mapped().woken = false;
  if (!entry.mapped().try_to_answer(time_is_up)) waiting_.insert(std::move(entry));
}

}  // namespace broker
