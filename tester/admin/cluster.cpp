#include "tester/admin/cluster.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/messages/metadata.hpp"

namespace tester {
namespace {

void move_to_back(std::vector<ClusterNode>& nodes, const ClusterNode& node) {
  const auto found = std::ranges::find(nodes, node);
  if (found != nodes.end()) std::rotate(found, found + 1, nodes.end());
}

}  // namespace

Cluster::Cluster(Network& network, std::vector<BrokerAddress> bootstrap, ClientSettings settings)
    : network_(network), settings_(std::move(settings)) {
  for (BrokerAddress& address : bootstrap) bootstrap_.push_back({.address = std::move(address)});
}

bool Cluster::run_rounds(const std::function<bool()>& round) {
  deadline_ = network_.now() + settings_.api_timeout;
  auto pause = std::min(settings_.first_backoff, settings_.max_backoff);
  while (network_.now() < deadline_) {
    if ((metadata_is_fresh_ || refresh_metadata()) && round()) return true;
    network_.sleep_until(std::min(network_.now() + pause, deadline_));
    pause = std::min(2 * pause, settings_.max_backoff);
  }
  return false;
}

bool Cluster::talk_to(const ClusterNode& node, const Talk& talk) {
  return !brokers_.empty() && contact(node, deadline_, talk) == Contact::made;
}

Cluster::Contact Cluster::contact(const ClusterNode& node, Time limit, const Talk& talk) {
  const auto lose = [&](const ConnectionLost& why) {
    last_problem_ = fmt::format("{}: {}", node.address.to_string(), why.what());
    connections_.erase(node);
    move_to_back(brokers_, node);
    move_to_back(bootstrap_, node);
    metadata_is_fresh_ = false;  // a lost connection is the usual first sign that the cluster has changed
  };
  try {
    BrokerConnection& connection = connection_to(node, limit);
    talk(connection, std::min(network_.now() + settings_.request_timeout, limit));
    return Contact::made;
  } catch (const WrongBroker& why) {
    lose(why);
    if (!settings_.rebootstrap || brokers_.empty()) return Contact::gone;
    rebootstrap(last_problem_);
    return Contact::rebootstrapped;
  } catch (const ReplyOverdue& why) {
    lose(why);
    return Contact::overdue;
  } catch (const ConnectionLost& why) {
    lose(why);
    return Contact::gone;
  }
}

BrokerConnection& Cluster::connection_to(const ClusterNode& node, Time limit) {
  // A client that will not rebootstrap has no use for the broker's opinion that it should.
  std::optional<BrokerConnection::Identity> expected;
  if (settings_.rebootstrap && cluster_id_) expected = BrokerConnection::Identity{*cluster_id_, node.id};
  const Time due = std::min(network_.now() + settings_.setup_timeout, limit);
  return connections_.try_emplace(node, network_, node.address, settings_.client_id, due, expected).first->second;
}

// Asks each known broker once, or each bootstrap address if none is known, until one answers.
bool Cluster::refresh_metadata() {
  const bool may_rebootstrap = settings_.rebootstrap && !brokers_.empty();
  if (!metadata_wanted_since_) metadata_wanted_since_ = network_.now();
  const Time trigger = may_rebootstrap ? *metadata_wanted_since_ + settings_.rebootstrap_trigger : Time::max();
  const Time limit = std::min(deadline_, trigger);

  const std::vector<ClusterNode> candidates = brokers_.empty() ? bootstrap_ : brokers_;
  std::size_t gone = 0;
  for (const ClusterNode& node : candidates) {
    if (network_.now() >= limit) break;
    const Contact result =
        contact(node, limit, [&](BrokerConnection& connection, Time due) { ask_for_metadata(node, connection, due); });
    if (result == Contact::rebootstrapped) return false;
    if (result == Contact::gone) ++gone;
    if (metadata_is_fresh_) {
      std::erase_if(connections_, [&](const auto& open) { return std::ranges::count(brokers_, open.first) == 0; });
      return true;
    }
  }
  if (may_rebootstrap && gone == candidates.size()) {
    rebootstrap("every known broker is gone");
  } else if (network_.now() >= trigger) {
    rebootstrap(fmt::format("no metadata for {} ms", settings_.rebootstrap_trigger.count()));
  }
  return false;
}

void Cluster::ask_for_metadata(const ClusterNode& node, BrokerConnection& connection, Time due) {
  const protocol::MetadataResponse reply = connection.call(protocol::MetadataRequest{}, due);  // of no topic
  const std::string problem = reply.error_code == protocol::ErrorCode::none
                                  ? "Metadata listed no broker"
                                  : "Metadata gave " + error_with_code(reply.error_code);
  if (reply.error_code == protocol::ErrorCode::rebootstrap_required) throw WrongBroker(problem);
  if (reply.error_code != protocol::ErrorCode::none || reply.brokers.empty()) {
    last_problem_ = fmt::format("{}: {}", node.address.to_string(), problem);
    return;
  }
  brokers_.clear();
  for (const auto& broker : reply.brokers) {
    const ClusterNode listed{broker.node_id, {broker.host, static_cast<std::uint16_t>(broker.port)}};
    brokers_.insert(listed.address == node.address ? brokers_.begin() : brokers_.end(), listed);
  }
  cluster_id_ = reply.cluster_id;
  metadata_is_fresh_ = true;
  metadata_wanted_since_.reset();
}

void Cluster::rebootstrap(const std::string& reason) {
  brokers_.clear();
  connections_.clear();
  cluster_id_.reset();
  metadata_wanted_since_.reset();
  ++rebootstraps_;
  if (on_rebootstrap) on_rebootstrap(reason);
}

}  // namespace tester
