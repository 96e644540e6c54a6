// What a ShareFetch would acquire from all of a session's partitions, and how to make that the same on every broker.
#pragma once

#include "tester/walk/share/acknowledgements.hpp"

namespace tester::walk::share {

struct Takings {
  Limits limits;
  std::map<PartitionId, Offer> offers;  // none is empty

  std::int32_t bytes() const;
};

// Empty if right brokers differ on it. `piggybacked` are the acknowledgements in the same request.
std::optional<Takings> takings_of(const Group& group, const PartitionIds& partitions, const Limits& limits,
                                  const AcknowledgementsById& piggybacked = {});

// Takes partitions out, and if that is not enough changes the limits, until the fetch has one right answer.
Takings narrow_down(const Walk& walk, Chooser& choose, const Group& group, PartitionIds& partitions,
                    const Limits& limits, const AcknowledgementsById& piggybacked);

void note_acquired(Group& group, const Member& member, const Takings& takings);

}  // namespace tester::walk::share
