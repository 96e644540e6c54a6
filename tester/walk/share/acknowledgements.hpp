// The acknowledgements that a ShareAcknowledge or a ShareFetch carries.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk::share {

// Those of one partition.
struct Acknowledgements {
  Json batches = Json::array();
  Verdicts verdicts;  // none if they are refused
};

using AcknowledgementsById = std::map<PartitionId, Acknowledgements>;

// For some of the partitions in which the member holds records, and now and then for one in which it holds none.
// `is_renewal` says that the request has IsRenewAck. At most one of the partitions has a fetch waiting on it.
AcknowledgementsById draw_acknowledgements(Walk& walk, Chooser& choose, Group& group, const Member& member,
                                           bool is_renewal = false);

// One type for all that the member holds.
Acknowledgements acknowledging_all(const SharePartition& state, const Member& member, AcknowledgeType type);

// The partition's entry in the `Topics` of either request.
Json& entry_for(Json& topics, const PartitionId& key);

Json as_topics(const AcknowledgementsById& all);
void note_acknowledged(Group& group, const AcknowledgementsById& all);

}  // namespace tester::walk::share
