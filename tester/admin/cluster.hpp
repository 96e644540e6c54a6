// What a client knows of a cluster, and its connections to the brokers.
//
// The bootstrap list serves only to learn the brokers. KIP-1102 names three reasons to forget them and go back to it:
// all of them are gone, none has given metadata for too long, or one answers with error 129.
#pragma once

#include <functional>

#include "tester/admin/broker_connection.hpp"
#include "tester/admin/client_settings.hpp"

namespace tester {

struct ClusterNode {
  protocol::NodeId id = -1;
  BrokerAddress address;

  auto operator<=>(const ClusterNode&) const = default;
};

class Cluster {
 public:
  using Time = Network::Time;

  Cluster(Network& network, std::vector<BrokerAddress> bootstrap, ClientSettings settings);

  // Hears of each return to the bootstrap list, with the reason.
  std::function<void(const std::string& reason)> on_rebootstrap;

  // Calls `round` until it says that it is done, with a growing pause between calls, and only while the metadata is
  // fresh. False if the call's time ran out first.
  bool run_rounds(const std::function<bool()>& round);

  // The rest is for use within a round.

  const std::vector<ClusterNode>& brokers() const { return brokers_; }

  // For what any broker can answer. After a failure, it is another.
  ClusterNode any_broker() const { return brokers_.front(); }

  // Runs `talk` on a connection to the node, with the time by which a reply is due. False if the connection was lost,
  // or the node is no longer trusted because an earlier talk of this round led back to the bootstrap list.
  using Talk = std::function<void(BrokerConnection&, Time due)>;
  bool talk_to(const ClusterNode& node, const Talk& talk);

  // Whatever was learned before this count last grew may be about another cluster.
  int rebootstraps() const { return rebootstraps_; }

  // Why a connection or the metadata last failed; empty if it never did.
  const std::string& last_problem() const { return last_problem_; }

 private:
  enum class Contact { made, overdue, gone, rebootstrapped };

  Contact contact(const ClusterNode& node, Time limit, const Talk& talk);
  BrokerConnection& connection_to(const ClusterNode& node, Time limit);
  bool refresh_metadata();
  void ask_for_metadata(const ClusterNode& node, BrokerConnection& connection, Time due);
  void rebootstrap(const std::string& reason);

  Network& network_;
  ClientSettings settings_;
  std::vector<ClusterNode> bootstrap_;
  std::vector<ClusterNode> brokers_;  // empty while bootstrapping; the best to ask comes first
  std::optional<std::string> cluster_id_;
  std::map<ClusterNode, BrokerConnection> connections_;
  bool metadata_is_fresh_ = false;
  std::optional<Time> metadata_wanted_since_;
  Time deadline_;
  int rebootstraps_ = 0;
  std::string last_problem_;
};

}  // namespace tester
