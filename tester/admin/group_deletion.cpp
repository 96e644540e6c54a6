// Each round looks up the groups that have no coordinator, then sends one DeleteGroups to each coordinator.
#include "tester/admin/group_deletion.hpp"

#include "protocol/messages/delete_groups.hpp"
#include "protocol/messages/find_coordinator.hpp"

namespace tester {
namespace {

class GroupDeleter {
 public:
  GroupDeleter(Cluster& cluster, const std::vector<std::string>& groups) : cluster_(cluster) {
    for (const std::string& group : groups) {
      if (pending_.try_emplace(group).second) order_.push_back(group);
    }
  }

  std::vector<GroupDeletion> run() {
    try {
      if (!pending_.empty()) cluster_.run_rounds([this] { return run_round(); });
    } catch (const ApiNotServed& why) {
      finish_all(order_, Code::unsupported_version, why.what());
    }
    std::vector<GroupDeletion> results;
    for (const std::string& group : order_) {
      if (const auto late = pending_.find(group); late != pending_.end()) {
        const std::string& why = late->second.last_answer;
        finish(group, Code::request_timed_out, why.empty() ? cluster_.last_problem() : why);
      }
      results.push_back(finished_.at(group));
    }
    return results;
  }

 private:
  using Code = protocol::ErrorCode;
  using Outcome = GroupDeletion::Outcome;
  using Names = std::vector<std::string>;
  using Lookup = protocol::FindCoordinatorRequest;
  using Deletion = protocol::DeleteGroupsRequest;
  static constexpr protocol::Version first_batched_lookup = 4;  // KIP-699

  struct Pending {
    std::optional<ClusterNode> coordinator;
    std::string last_answer;  // the error that asked for a retry
  };

  // Of a request that may have taken effect, though nothing confirmed it.
  struct Doubt {
    std::string cause;
    bool is_lost_reply = false;
  };

  bool run_round() {
    if (std::exchange(rebootstraps_seen_, cluster_.rebootstraps()) != cluster_.rebootstraps()) {
      for (auto& [group, state] : pending_) state.coordinator.reset();
    }
    find_coordinators();
    ask_coordinators();
    return pending_.empty();
  }

  void find_coordinators() {
    Names lost;
    for (const std::string& group : order_) {
      if (pending_.contains(group) && !pending_.at(group).coordinator) lost.push_back(group);
    }
    if (lost.empty()) return;
    const ClusterNode broker = cluster_.any_broker();
    bool batched = false;
    const bool reached = cluster_.talk_to(broker, [&](BrokerConnection& connection, Cluster::Time due) {
      batched = connection.version_of<Lookup>() >= first_batched_lookup;
      if (!batched) return;
      for (const auto& found : connection.call(Lookup{.coordinator_keys = lost}, due).coordinators) {
        take_lookup(found.key, found);
      }
    });
    if (!reached || batched) return;
    for (const std::string& group : lost) {
      const auto look_up = [&](BrokerConnection& connection, Cluster::Time due) {
        take_lookup(group, connection.call(Lookup{.key = group}, due));
      };
      if (!cluster_.talk_to(broker, look_up)) return;
    }
  }

  // A whole reply before v4 and an entry of a later one have the same fields.
  template <class Found>
  void take_lookup(const std::string& group, const Found& found) {
    const auto state = pending_.find(group);
    if (state == pending_.end()) return;
    if (found.error_code == Code::none) {
      state->second.coordinator = ClusterNode{found.node_id, {found.host, static_cast<std::uint16_t>(found.port)}};
    } else if (found.error_code == Code::coordinator_load_in_progress || has_moved(found.error_code)) {
      state->second.last_answer = "FindCoordinator gave " + error_with_code(found.error_code);
    } else {
      finish(group, found.error_code, found.error_message.value_or(""));
    }
  }

  // All requests go out before any reply is awaited, so that a silent coordinator does not use up the others' time.
  void ask_coordinators() {
    std::map<ClusterNode, Names> batches;
    for (const std::string& group : order_) {
      const auto state = pending_.find(group);
      if (state != pending_.end() && state->second.coordinator) batches[*state->second.coordinator].push_back(group);
    }
    std::map<ClusterNode, Cluster::Time> replies_due;
    for (const auto& batch : batches) {
      const auto send = [&](BrokerConnection& connection, Cluster::Time due) {
        connection.send(Deletion{.groups_names = batch.second}, connection.version_of<Deletion>(), due);
        replies_due[batch.first] = due;
      };
      try {
        if (!cluster_.talk_to(batch.first, send)) forget_coordinator(batch.second);
      } catch (const ApiNotServed& why) {
        finish_all(batch.second, Code::unsupported_version, why.what());
      }
    }
    for (const auto& awaited : replies_due) {
      const Names& groups = batches.at(awaited.first);
      const auto receive = [&](BrokerConnection& connection, Cluster::Time /*due*/) {
        take_deletions(groups, connection.receive<Deletion>(awaited.second));
      };
      if (cluster_.talk_to(awaited.first, receive)) continue;
      forget_coordinator(groups);
      for (const std::string& group : groups) doubts_[group] = {"a reply was lost: " + cluster_.last_problem(), true};
    }
  }

  void take_deletions(const Names& groups, const protocol::DeleteGroupsResponse& reply) {
    // Results do not follow the request's order.
    std::map<std::string_view, const protocol::DeleteGroupsResponse::DeletableGroupResult*> results;
    for (const auto& result : reply.results) results[result.group_id] = &result;
    for (const std::string& group : groups) {
      const auto* result = results[group];
      if (result == nullptr) {
        finish(group, Code::unknown_server_error, "the coordinator's reply left this group out");
      } else if (result->error_code == Code::coordinator_load_in_progress || has_moved(result->error_code)) {
        Pending& state = pending_.at(group);
        state.last_answer = "DeleteGroups gave " + error_with_code(result->error_code);
        if (!has_moved(result->error_code)) continue;
        state.coordinator.reset();
        // A coordinator also answers so when it has written the deletion, and cannot wait for its replicas to have it.
        doubts_.try_emplace(group, Doubt{state.last_answer});
      } else {
        take_verdict(group, result->error_code, result->error_message.value_or(""));
      }
    }
  }

  // Three of the coordinator's answers say whether the group is there now, whatever became of earlier requests.
  void take_verdict(const std::string& group, Code error, const std::string& message) {
    finish(group, error, message);
    GroupDeletion& result = finished_.at(group);
    if (error == Code::none || error == Code::non_empty_group) {
      result.outcome = error == Code::none ? Outcome::deleted : Outcome::refused;
      if (!doubts_[group].is_lost_reply) result.retry_cause.clear();  // following a group that moves is no news
    } else if (error == Code::group_id_not_found && result.outcome == Outcome::unknown) {
      result = {group, Outcome::gone, Code::none, "", result.retry_cause};
    }
  }

  static bool has_moved(Code error) {
    return error == Code::coordinator_not_available || error == Code::not_coordinator;
  }

  void forget_coordinator(const Names& groups) {
    for (const std::string& group : groups) pending_.at(group) = {};
  }

  void finish(const std::string& group, Code error, const std::string& message) {
    const std::string& cause = doubts_[group].cause;
    const Outcome outcome = cause.empty() ? Outcome::refused : Outcome::unknown;
    finished_.try_emplace(group, GroupDeletion{group, outcome, error, message, cause});
    pending_.erase(group);
  }

  void finish_all(const Names& groups, Code error, const std::string& message) {
    for (const std::string& group : groups) finish(group, error, message);
  }

  Cluster& cluster_;
  Names order_;
  std::map<std::string, Pending> pending_;
  std::map<std::string, Doubt> doubts_;
  std::map<std::string, GroupDeletion> finished_;
  int rebootstraps_seen_ = 0;
};

}  // namespace

std::vector<GroupDeletion> delete_groups(Cluster& cluster, const std::vector<std::string>& groups) {
  return GroupDeleter(cluster, groups).run();
}

}  // namespace tester
