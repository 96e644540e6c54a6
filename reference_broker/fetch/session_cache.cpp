#include "reference_broker/fetch/session_cache.hpp"

#include <algorithm>

#include "reference_broker/fetch/session_partitions.hpp"
#include "reference_broker/settings.hpp"

namespace broker {
namespace {

std::size_t listed_partitions(const protocol::FetchRequest& request) {
  std::size_t count = 0;
  for (const auto& topic : request.topics) count += topic.partitions.size();
  return count;
}

// Such a name may be 32 KiB long, which a count of partitions would not bound.
bool lists_impossible_topic(const protocol::FetchRequest& request) {
  constexpr std::size_t max_cached_name_bytes = 255;
  return std::ranges::any_of(request.topics,
                             [](const auto& entry) { return entry.topic.size() > max_cached_name_bytes; });
}

}  // namespace

SessionCache::Limits SessionCache::Limits::from(const Settings& settings) {
  const Limits usual;
  return {settings.integer("max.incremental.fetch.session.cache.slots", usual.sessions),
          settings.integer("brokerlab.fetch.session.max.partitions", usual.partitions),
          settings.millis("brokerlab.fetch.session.eviction.ms", usual.protected_for)};
}

void SessionCache::admit(protocol::FetchRequest& request, const Reply<protocol::FetchResponse>& reply,
                         const Handler<protocol::FetchRequest>& next) {
  const bool uncacheable = lists_impossible_topic(request);
  if (request.session_epoch == opening_fetch_epoch) {
    sessions_.close(request.session_id);  // its slot counts as free
    if (uncacheable || !make_room(listed_partitions(request), Clock::now()))
      request.session_epoch = sessionless_fetch_epoch;
    return next(request, reply);
  }

  const auto found = sessions_.all().find(request.session_id);
  if (found == sessions_.all().end()) return next(request, reply);
  const std::shared_ptr<FetchSession> session = found->second;
  const std::size_t size_before = session->partitions->size();
  next(request, reply);
  const bool grew = session->partitions->size() > size_before;
  const bool took_it = session->next_epoch == fetch_epoch_after(request.session_epoch);
  if ((uncacheable && took_it) || (grew && cached_partitions() > limits_.partitions)) sessions_.close(session->id);
}

bool SessionCache::make_room(std::size_t partitions, Instant now) {
  const std::size_t wanted = cached_partitions() + partitions;
  if (sessions_.all().size() < limits_.sessions && wanted <= limits_.partitions) return true;
  const FetchSession* victim = evictable(partitions, now);
  if (victim == nullptr || wanted - victim->partitions->size() > limits_.partitions) return false;
  sessions_.close(victim->id);
  return true;
}

// The session that has been unused for longest, if its client seems to be gone. Otherwise the smallest that is no
// longer young, if the new one is larger and so would save more.
const FetchSession* SessionCache::evictable(std::size_t partitions, Instant now) const {
  const FetchSession* stalest = nullptr;
  const FetchSession* smallest = nullptr;
  for (const auto& entry : sessions_.all()) {
    const FetchSession& session = *entry.second;
    if (now - session.opened <= limits_.protected_for) continue;
    if (stalest == nullptr || session.last_used < stalest->last_used) stalest = &session;
    if (session.partitions->size() < (smallest == nullptr ? partitions : smallest->partitions->size()))
      smallest = &session;
  }
  return stalest != nullptr && now - stalest->last_used > limits_.protected_for ? stalest : smallest;
}

// Counted afresh, which is needed only when a session opens or grows.
std::size_t SessionCache::cached_partitions() const {
  std::size_t count = 0;
  for (const auto& entry : sessions_.all()) count += entry.second->partitions->size();
  return count;
}

}  // namespace broker
