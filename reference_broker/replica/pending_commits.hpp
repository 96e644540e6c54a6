// Appends whose commits somebody is going to wait for.
#pragma once

#include "reference_broker/common/task.hpp"
#include "reference_broker/replica/replica_manager.hpp"

namespace broker {

class PendingCommits {
 public:
  // Notes all that the replica has been given so far. If that is committed already, there is nothing to keep.
  void add(const Replica& replica) {
    if (replica.high_watermark() < replica.log_end_offset()) ends_[replica.id()] = replica.log_end_offset();
  }

  // Throws std::runtime_error if a partition that still exists is lost first: the records may or may not survive.
  Task<> committed(ReplicaManager& replicas);

 private:
  using Ends = std::map<PartitionId, protocol::Offset>;

  static Task<> await_each(Ends ends, ReplicaManager& replicas);

  Ends ends_;
};

}  // namespace broker
