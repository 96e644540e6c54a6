// What a fetch session caches: where its client stands in each partition, and what it was last told about each.
//
//            listed in a request, or its log changes
//   quiet  ------------------------------------------->  due
//          <-------------------------------------------
//            a reply leaves the client at the log's end
//
// A fetch reads only the partitions that are due, so it costs what has changed and not what is cached.
#pragma once

#include "protocol/messages/fetch.hpp"
#include "reference_broker/fetch/fetch_reader.hpp"

namespace broker {

class SessionPartitions {
 public:
  SessionPartitions() = default;
  SessionPartitions(const SessionPartitions&) = delete;
  SessionPartitions& operator=(const SessionPartitions&) = delete;

  // Adds or moves the partitions that the request lists, and drops those that it forgets.
  void update(const protocol::FetchRequest& request, protocol::Version version);

  // The partitions that are due, each in its turn.
  protocol::FetchResponse read_due(FetchReader& reader);

  // Takes what read_due has just returned, leaves only the news in it, and notes those as told.
  void keep_news(protocol::FetchResponse& response, bool take_turns);

  // They are woken when one of the partitions changes.
  Watchers watchers;

  std::size_t size() const { return size_; }

 private:
  using Turn = std::uint64_t;

  struct Cached {
    const TopicHandle* topic = nullptr;
    WantedPartition wanted;  // the offset moves only when the client says so: a reply may never reach it
    protocol::Offset told_high_watermark = protocol::no_offset;
    protocol::Offset told_log_start = protocol::no_offset;
    Turn turn = 0;
    Watcher watcher;
  };

  void put(const TopicHandle& topic, std::span<const WantedPartition> partitions);
  void forget(const TopicHandle& topic, std::span<const protocol::PartitionIndex> indexes);
  void watch(Cached& cached, ReplicaManager& replicas);
  bool tell(Cached& cached, const FetchedPartition& fetched, bool take_turns);

  std::map<TopicHandle, std::map<protocol::PartitionIndex, Cached>> cached_;
  std::size_t size_ = 0;
  std::map<Turn, Cached*> due_;
  Turn last_turn_ = 0;
};

}  // namespace broker
