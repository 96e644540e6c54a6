// Opening, continuing and closing share sessions.
#include "reference_broker/share/share_sessions.hpp"

namespace broker {

using protocol::ErrorCode;

const ShareSession* ShareSessions::find(const ShareSessionKey& key) const {
  const auto found = sessions_.find(key);
  return found == sessions_.end() ? nullptr : &found->second;
}

ErrorCode ShareSessions::open(const ShareSessionKey& key, std::uint64_t connection, const PartitionIds& partitions) {
  const auto old = sessions_.find(key);
  const bool replaces = old != sessions_.end();
  const std::size_t others = partition_count_ - (replaces ? old->second.partitions.size() : 0);
  if ((!replaces && sessions_.size() >= limits_.sessions) || others + partitions.size() > limits_.partitions) {
    return ErrorCode::share_session_limit_reached;
  }
  if (replaces) remove(old);
  sessions_[key] = {.connection = connection, .partitions = partitions};
  by_connection_.emplace(connection, key);
  partition_count_ += partitions.size();
  return ErrorCode::none;
}

ErrorCode ShareSessions::advance(const ShareSessionKey& key, std::int32_t epoch, const PartitionIds& added,
                                 const PartitionIds& forgotten) {
  if (epoch == share_open_epoch) return ErrorCode::invalid_share_session_epoch;
  const auto found = sessions_.find(key);
  if (found == sessions_.end()) return ErrorCode::share_session_not_found;
  if (epoch == share_final_epoch) return ErrorCode::none;
  ShareSession& session = found->second;
  if (epoch != session.next_epoch) return ErrorCode::invalid_share_session_epoch;

  std::size_t count = partition_count_;
  for (const PartitionId& partition : added) count += session.partitions.contains(partition) ? 0 : 1;
  if (count > limits_.partitions) return ErrorCode::share_session_limit_reached;
  session.partitions.insert(added.begin(), added.end());
  for (const PartitionId& partition : forgotten) count -= session.partitions.erase(partition);
  partition_count_ = count;

  session.next_epoch = epoch == std::numeric_limits<std::int32_t>::max() ? 1 : epoch + 1;
  return ErrorCode::none;
}

void ShareSessions::close(const ShareSessionKey& key) {
  if (const auto found = sessions_.find(key); found != sessions_.end()) remove(found);
}

// stage: share-close
std::vector<ShareSessionKey> ShareSessions::opened_on(std::uint64_t connection) const {
  std::vector<ShareSessionKey> keys;
  auto opened = by_connection_.lower_bound({connection, {}});
  for (; opened != by_connection_.end() && opened->first == connection; ++opened) keys.push_back(opened->second);
  return keys;
}

void ShareSessions::remove(Sessions::iterator session) {
  by_connection_.erase({session->second.connection, session->first});
  partition_count_ -= session->second.partitions.size();
  sessions_.erase(session);
}

}  // namespace broker
