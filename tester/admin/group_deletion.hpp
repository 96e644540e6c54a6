// Deletes groups: finds each one's coordinator, asks it, and follows the group if it moves.
// Classic, consumer, share and streams groups are all deleted by the same request.
#pragma once

#include "tester/admin/cluster.hpp"

namespace tester {

struct GroupDeletion {
  std::string group;
  protocol::ErrorCode error;
  std::string message;  // the broker's, or why time ran out; may be empty
};

// A result for each distinct group, in the order given. One still pending at the deadline gets error 7.
std::vector<GroupDeletion> delete_groups(Cluster& cluster, const std::vector<std::string>& groups);

}  // namespace tester
