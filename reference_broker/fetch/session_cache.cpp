#include "reference_broker/fetch/session_cache.hpp"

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

bool SessionCache::admit(const protocol::FetchRequest& request, Instant now) {
  sessions_.close(request.session_id);
  return !lists_impossible_topic(request) && make_room(listed_partitions(request), now);
}

void SessionCache::close_if_too_large(const FetchSession& session, const protocol::FetchRequest& request,
                                      std::size_t size_before) {
  const bool grew = session.partitions->size() > size_before;
  if (lists_impossible_topic(request) || (grew && cached_partitions() > limits_.partitions))
    sessions_.close(session.id);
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
