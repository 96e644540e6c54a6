// Brings the producers' state back after a restart. The batch headers hold all of it, so a snapshot is only a short
// cut: "<offset>.snapshot" is the state before that offset, and the headers from there on give the rest.
#pragma once

#include "reference_broker/log/disk/partition_directory.hpp"
#include "reference_broker/log/producers/producers.hpp"

namespace broker {

// Fills `producers` from the newest sound snapshot, and returns its offset, or 0 if there is none. One from past the
// log's `end` speaks of batches that a crash has taken, and does not count.
protocol::Offset load_producer_snapshot(const PartitionDirectory& directory, protocol::Offset end,
                                        Producers& producers);

class Log;

// One log's snapshots, of which it keeps the newest.
class ProducerSnapshots {
 public:
  void load(const Log& log, const PartitionDirectory& directory, Producers& producers);
  // At a roll and at a clean stop.
  void save(const Log& log, const Producers& producers);

 private:
  protocol::Offset snapshot_offset_ = 0;
  std::vector<protocol::Offset> on_disk_;  // that one, and those that Kafka has left before it
};

}  // namespace broker
