#include "reference_broker/fetch/session_partitions.hpp"

namespace broker {

void SessionPartitions::update(const protocol::FetchRequest& request, protocol::Version version) {
  for (const auto& entry : request.topics) put(handle_of(entry, version), entry.partitions);
  for (const auto& entry : request.forgotten_topics_data) forget(handle_of(entry, version), entry.partitions);
}

void SessionPartitions::put(const TopicHandle& topic, std::span<const WantedPartition> partitions) {
  if (partitions.empty()) return;
  auto& [handle, by_index] = *cached_.try_emplace(topic).first;
  for (const WantedPartition& wanted : partitions) {
    Cached& cached = by_index[wanted.partition];
    if (cached.topic == nullptr) {
      cached = {.topic = &handle, .turn = ++last_turn_};
      ++size_;
    }
    cached.wanted = wanted;
    due_[cached.turn] = &cached;
  }
}

void SessionPartitions::forget(const TopicHandle& topic, std::span<const protocol::PartitionIndex> indexes) {
  const auto found = cached_.find(topic);
  if (found == cached_.end()) return;
  for (const protocol::PartitionIndex index : indexes) {
    if (const auto gone = found->second.extract(index)) {
      due_.erase(gone.mapped().turn);
      --size_;
    }
  }
  if (found->second.empty()) cached_.erase(found);
}

protocol::FetchResponse SessionPartitions::read_due(FetchReader& reader) {
  protocol::FetchResponse response;
  for (const auto& entry : due_) {
    Cached& cached = *entry.second;
    add_fetched(response, *cached.topic, reader.read_partition(*cached.topic, cached.wanted));
    if (!cached.watcher) watch(cached, reader.replicas);
  }
  return response;
}

// A partition without a replica fails, and so stays due. That is how we notice when it is created.
void SessionPartitions::watch(Cached& cached, ReplicaManager& replicas) {
  const LeaderReplica leader = leader_to_fetch(replicas, *cached.topic, cached.wanted);
  if (!leader) return;
  cached.watcher = std::make_shared<const std::function<void()>>([this, &cached] {
    cached.watcher.reset();
    due_[cached.turn] = &cached;
    watchers.notify();
  });
  leader->watchers.add(cached.watcher);
}

void SessionPartitions::keep_news(protocol::FetchResponse& response, bool take_turns) {
  const std::map<Turn, Cached*> were_due = std::exchange(due_, {});
  auto next = were_due.begin();
  for (auto& topic : std::exchange(response.responses, {})) {
    for (FetchedPartition& fetched : topic.partitions) {
      Cached& cached = *(next++)->second;
      if (tell(cached, fetched, take_turns)) add_fetched(response, *cached.topic, std::move(fetched));
    }
  }
}

// False if the client knows all this already.
bool SessionPartitions::tell(Cached& cached, const FetchedPartition& fetched, bool take_turns) {
  const bool failed = fetched.error_code != protocol::ErrorCode::none;
  const bool has_records = protocol::size_of(fetched.records) > 0;
  const bool moved =
      fetched.high_watermark != cached.told_high_watermark || fetched.log_start_offset != cached.told_log_start;
  // A failed partition's offsets are -1, so its recovery will be news too.
  cached.told_high_watermark = fetched.high_watermark;
  cached.told_log_start = fetched.log_start_offset;

  // The client no longer gives an order, so we must see to it that a busy partition cannot take every reply's bytes.
  if (has_records && take_turns) cached.turn = ++last_turn_;
  if (failed || cached.wanted.fetch_offset < fetched.high_watermark) due_[cached.turn] = &cached;
  return failed || has_records || moved;
}

}  // namespace broker
