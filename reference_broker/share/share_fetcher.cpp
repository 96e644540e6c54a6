// The long poll of ShareFetch.
#include "reference_broker/share/share_fetcher.hpp"

#include <algorithm>

#include "reference_broker/fetch/byte_budget.hpp"
#include "reference_broker/log/log.hpp"

namespace broker {

ShareFetcher::ShareFetcher(EventLoop& loop, ShareService& service, const ShareCoordinator& coordinator,
                           ShareQueues& queues, const Settings& settings)
    : loop_(loop),
      topics_(service.topics),
      reader_(service, coordinator, queues),
      max_bytes_(max_fetch_bytes(settings)) {
  queues.on_changed.emplace_back([this](const ShareQueue& queue, auto /*changes*/) { wake_for(queue); });
  service.sessions.on_closed.emplace_back(
      [this](const ShareSessionKey& session, const ShareSession& /*closed*/) { give_up(session); });
}

void ShareFetcher::take(ShareFetch fetch) {
  give_up(fetch.session);  // its member has moved to another connection
  fetch.max_bytes = std::min(fetch.max_bytes, max_bytes_);
  fetch.min_bytes = fetch.max_wait > Millis{0} ? std::min(fetch.min_bytes, std::max(fetch.max_bytes, 1)) : 0;
  if (reader_.read(fetch, fetch.min_bytes, Clock::now())) return fetch.answer();
  park(std::move(fetch));
}

void ShareFetcher::park(ShareFetch fetch) {
  const ShareSessionKey session = fetch.session;
  Waiting& waiting = waiting_.emplace(session, Waiting{std::move(fetch)}).first->second;
  waiting.deadline = loop_.after(waiting.fetch.max_wait, [this, session] { retry(session, true); });
  for (const PartitionId& key : waiting.fetch.partitions) {
    Log& log = *topics_.find_log(key.topic, key.index);
    waiting.logs.push_back(log.subscribe([this, &waiting](LogEvent) { wake(waiting); }));
  }
}

// The retry comes later, because whoever wakes a fetch is in the middle of changing a log or a queue.
void ShareFetcher::wake(Waiting& waiting) {
  if (std::exchange(waiting.woken, true)) return;
  loop_.soon([this, session = waiting.fetch.session] { retry(session, false); });
}

void ShareFetcher::wake_for(const ShareQueue& queue) {
  const auto in_group = [&](auto entry) { return entry != waiting_.end() && entry->first.group_id == queue.group_id; };
  auto entry = waiting_.lower_bound({.group_id = queue.group_id});
  if (!in_group(entry) || !reader_.has_records(queue)) return;
  for (; in_group(entry); ++entry) {
    const std::vector<PartitionId>& wanted = entry->second.fetch.partitions;
    if (!entry->second.woken && std::ranges::find(wanted, queue.key) != wanted.end()) wake(entry->second);
  }
}

void ShareFetcher::retry(const ShareSessionKey& session, bool time_is_up) {
  // Out of the map meanwhile, so that the fetch does not wake itself, and is dropped if reading throws.
  auto entry = waiting_.extract(session);
  if (entry.empty()) return;
  ShareFetch& fetch = entry.mapped().fetch;
  if (!fetch.reply.waiting()) return;  // records would be locked for a client that has gone
  if (reader_.read(fetch, time_is_up ? 0 : fetch.min_bytes, Clock::now())) return fetch.answer();
  entry.mapped().woken = false;
  waiting_.insert(std::move(entry));
}

void ShareFetcher::give_up(const ShareSessionKey& session) {
  if (auto entry = waiting_.extract(session)) entry.mapped().fetch.answer();
}

}  // namespace broker
