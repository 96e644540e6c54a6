// Lists a cluster's groups. Each broker knows only those that it coordinates, so all are asked.
#pragma once

#include "tester/admin/cluster.hpp"

namespace tester {

// An empty list lets everything through.
struct GroupFilter {
  std::vector<std::string> states;
  std::vector<std::string> types;
};

struct GroupListing {
  struct Group {
    std::string id;
    std::string type;   // empty from a broker before ListGroups v5
    std::string state;  // empty from a broker before v4
    std::string protocol_type;
  };
  std::vector<Group> groups;          // sorted by id
  std::vector<std::string> problems;  // if there are any, groups may be missing
};

GroupListing list_groups(Cluster& cluster, const GroupFilter& filter);

}  // namespace tester
