// Groups and their offsets as `__consumer_offsets` holds them, in Kafka's record formats. Each `store` and `erase` is
// one write. Each `take` decodes the live records of its types, and removes them from `records`.
#pragma once

#include "reference_broker/group/classic/classic_group.hpp"
#include "reference_broker/group/consumer/consumer_group.hpp"
#include "reference_broker/group/offsets/offset_store.hpp"

namespace broker {

void store_classic_group(CoordinatorLog& log, const ClassicGroup& group);
void erase_classic_group(CoordinatorLog& log, const std::string& id);
std::map<std::string, ClassicRoster> take_classic_groups(KeyedRecords& records, const Clock& clock);

void store_consumer_group(CoordinatorLog& log, const ConsumerGroup& group, const ConsumerChanges& changes);
void erase_consumer_group(CoordinatorLog& log, const std::string& id);
std::map<std::string, ConsumerRoster> take_consumer_groups(KeyedRecords& records);

void store_offsets(CoordinatorLog& log, const std::string& group, const GroupOffsets& committed);
void erase_offsets(CoordinatorLog& log, const std::string& group, const std::vector<OffsetKey>& keys);
std::map<std::string, GroupOffsets> take_offsets(KeyedRecords& records, const Topics& topics);

}  // namespace broker
