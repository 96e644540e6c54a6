// Which of a fetch's errors end its wait. A partition that is unknown when the fetch arrives is set aside with its
// error, and the fetch waits for the others. Otherwise one deleted topic would make its consumer ask in a loop.
#pragma once

#include <map>
#include <optional>

#include "reference_broker/fetch/topic_handle.hpp"

namespace broker {

class FetchFailures {
 public:
  // The error of a partition that was set aside. It stands even if the partition has been created since.
  std::optional<protocol::ErrorCode> set_aside(const TopicHandle& topic, protocol::PartitionIndex index) const;
  std::size_t set_aside_count() const { return set_aside_count_; }

  // Gives the error that the client is to hear.
  protocol::ErrorCode note(const TopicHandle& topic, protocol::PartitionIndex index, protocol::ErrorCode error);
  void note_waiting() { has_waited_ = true; }

  // Any other error is sent at once: the client has to act on it, and no append will mend it.
  bool end_the_wait() const { return end_the_wait_; }

 private:
  std::map<TopicHandle, std::map<protocol::PartitionIndex, protocol::ErrorCode>> set_aside_;
  std::size_t set_aside_count_ = 0;
  bool has_waited_ = false;
  bool end_the_wait_ = false;
};

}  // namespace broker
