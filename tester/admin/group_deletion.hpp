// Deletes groups: finds each one's coordinator, asks it, and follows the group if it moves.
// Classic, consumer, share and streams groups are all deleted by the same request.
#pragma once

#include "tester/admin/cluster.hpp"

namespace tester {

struct GroupDeletion {
  // Deleting twice is not like deleting once. If a request may have taken effect unconfirmed and its retry finds no
  // such group, the group is `gone`: nothing tells whether that request deleted it. With no answer, it is `unknown`.
  enum class Outcome { deleted, gone, refused, unknown };

  std::string group;
  Outcome outcome;
  protocol::ErrorCode error;  // none if it is deleted or gone
  std::string message;        // the broker's, or why time ran out; may be empty
  std::string retry_cause;    // why a request that may have taken effect was not confirmed; empty if all were
};

// A result for each distinct group, in the order given. One still pending at the deadline gets error 7.
std::vector<GroupDeletion> delete_groups(Cluster& cluster, const std::vector<std::string>& groups);

}  // namespace tester
