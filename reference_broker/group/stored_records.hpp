// What a start finds in `__consumer_offsets`. It is read, and judged, before anything in the directory is written.
#pragma once

#include "reference_broker/group/group_journal.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

class Broker;

class StoredGroupRecords {
 public:
  // Changes no file. Throws std::runtime_error if a record is damaged, or is of a group that cannot be served.
  void read(const Broker& broker);

  // Once the logs are open: compacts those that hold aborted offsets, and loads the groups.
  void load(const Topics& topics, const GroupJournal& journal);

 private:
  GroupRecords live_;  // the last record of each key, unless that is a tombstone
  std::vector<protocol::PartitionIndex> with_aborted_offsets_;
};

}  // namespace broker
