#include "tester/admin/group_listing.hpp"

#include <fmt/format.h>

#include <set>

#include "protocol/messages/list_groups.hpp"

namespace tester {
namespace {

class GroupLister {
 public:
  GroupLister(Cluster& cluster, const GroupFilter& filter)
      : cluster_(cluster), request_{.states_filter = filter.states, .types_filter = filter.types} {
    // An older version would drop the filter, and list groups that were not asked for.
    if (!filter.states.empty()) versions_.first = 4;
    if (!filter.types.empty()) versions_.first = 5;
  }

  GroupListing run() {
    try {
      if (!cluster_.run_rounds([this] { return run_round(); })) {
        listing_.problems.push_back(fmt::format("{}: {}", error_with_code(Code::request_timed_out),
                                                last_answer_.empty() ? cluster_.last_problem() : last_answer_));
      }
    } catch (const ApiNotServed& why) {
      listing_.problems.emplace_back(why.what());
    }
    for (auto& [id, group] : groups_) listing_.groups.push_back(std::move(group));
    return std::move(listing_);
  }

 private:
  using Code = protocol::ErrorCode;
  using Request = protocol::ListGroupsRequest;

  bool run_round() {
    // When a broker goes, its groups move to those that may have answered already. So a new set starts afresh.
    const std::set<ClusterNode> brokers(cluster_.brokers().begin(), cluster_.brokers().end());
    if (brokers != brokers_) {
      brokers_ = pending_ = brokers;
      groups_.clear();
      listing_ = {};
    }
    last_answer_.clear();
    // All requests go out before any reply is awaited, so that a silent broker does not use up the others' time.
    std::map<ClusterNode, Cluster::Time> replies_due;
    for (const ClusterNode& node : std::set(pending_)) {
      try {
        cluster_.talk_to(node, [&](BrokerConnection& connection, Cluster::Time due) {
          connection.send(request_, connection.version_of<Request>(versions_), due);
          replies_due[node] = due;
        });
      } catch (const ApiNotServed& why) {
        give_up_on(node, why.what());
      }
    }
    for (const auto& awaited : replies_due) {
      cluster_.talk_to(awaited.first, [&](BrokerConnection& connection, Cluster::Time /*due*/) {
        take(awaited.first, connection.receive<Request>(awaited.second));
      });
    }
    return pending_.empty();
  }

  void take(const ClusterNode& node, const protocol::ListGroupsResponse& reply) {
    const std::string answer = "ListGroups gave " + error_with_code(reply.error_code);
    if (reply.error_code == Code::coordinator_load_in_progress || reply.error_code == Code::coordinator_not_available) {
      last_answer_ = fmt::format("{}: {}", node.address.to_string(), answer);
    } else if (reply.error_code != Code::none) {
      give_up_on(node, answer);
    } else {
      for (const auto& group : reply.groups) {
        groups_[group.group_id] = {group.group_id, group.group_type, group.group_state, group.protocol_type};
      }
      pending_.erase(node);
    }
  }

  void give_up_on(const ClusterNode& node, const std::string& why) {
    listing_.problems.push_back(fmt::format("{}: {}", node.address.to_string(), why));
    pending_.erase(node);
  }

  Cluster& cluster_;
  Request request_;
  protocol::Versions versions_ = Request::valid_versions;
  std::set<ClusterNode> brokers_;
  std::set<ClusterNode> pending_;
  std::map<std::string, GroupListing::Group> groups_;
  GroupListing listing_;
  std::string last_answer_;  // the error that asked for a retry
};

}  // namespace

GroupListing list_groups(Cluster& cluster, const GroupFilter& filter) { return GroupLister(cluster, filter).run(); }

}  // namespace tester
