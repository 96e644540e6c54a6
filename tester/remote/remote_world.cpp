#include "tester/remote/remote_world.hpp"

#include <fmt/format.h>

#include "tester/launch/interrupt.hpp"
#include "tester/play/ask.hpp"
#include "tester/remote/admin_requests.hpp"
#include "tester/remote/clean_up.hpp"
#include "tester/remote/own_names.hpp"
#include "tester/remote/set_up.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr int broker_resource_type = 4;

// A name that a case spells out could be somebody else's topic, unless no topic can have it.
bool may_name_existing_topic(const TopicSpec& topic) {
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-";
  return topic.pinned_name && topic.pinned_name->find_first_not_of('.') != std::string::npos &&
         topic.pinned_name->find_first_not_of(allowed) == std::string::npos;
}

// Any other topic would take up room in its pages.
bool pages_through_all_topics(const SendStep* describe) {
  return describe->body.value("Topics", Json()).empty() && describe->body.contains("ResponsePartitionLimit");
}

}  // namespace

std::string why_unreachable(const RemoteBroker& broker) {
  const auto& [address, timeout] = broker;
  std::string why;
  if (Socket::connect(address.host, address.port, std::chrono::steady_clock::now() + timeout, &why)) return "";
  return fmt::format("cannot connect to {}: {}", address.to_string(), why);
}

std::string why_never_remote(const Case& each) {
  if (std::ranges::any_of(each.steps, &Step::stops_broker)) return "it needs a restart";
  if (each.prepared) return "it needs a prepared metadata log";
  if (std::ranges::any_of(each.topics, may_name_existing_topic))
    return "it needs a prepared log directory, with no topics but its own";
  return "";
}

bool needs_empty_broker(const Case& each) {
  return std::ranges::any_of(each.sends(protocol::ApiKey::describe_topic_partitions), pages_through_all_topics);
}

RemoteWorld::RemoteWorld(const RemoteBroker& remote) : SocketWorld(remote.reply_timeout), address_(remote.address) {
  const Json metadata = describe_named_topics(*this, Json::array());
  if (metadata["Brokers"].size() != 1) {
    throw RigError(fmt::format("{} has {}; the recordings are of a cluster of one", address_.to_string(),
                               counted(metadata["Brokers"].size(), "broker")));
  }
  const Json& broker = metadata["Brokers"][0];
  identity_ = {broker["Host"], broker["Port"], broker["NodeId"], plain_text(metadata["ClusterId"])};
}

RemoteWorld::~RemoteWorld() {
  if (!symbols_) return;
  const InterruptsDeferred until_it_is_done;
  try {
    close_connections();
    clean_up_case(*this, *symbols_);
  } catch (const std::exception& error) {
    fmt::print(stderr, "warning: the topics {} and groups {} may be left behind: {}\n", to_text(own_topics(*symbols_)),
               to_text(own_groups(*symbols_)), printable(error.what()));
  }
}

World::Link RemoteWorld::connect() {
  std::string why;
  auto socket = Socket::connect(address_.host, address_.port, instant_of(now() + reply_timeout()), &why);
  if (!socket)
    throw BrokerFault(fmt::format("no further connection was accepted on {}: {}", address_.to_string(), why));
  return adopt(std::move(*socket));
}

std::string RemoteWorld::why_not(const StageCases& stage, const Case& each) {
  if (std::string why = why_never_remote(each); !why.empty()) return why;
  if (needs_empty_broker(each) && has_topics()) return "it needs a broker with no topics but its own";
  const UnmetSettings unmet = has_needs(stage, each) ? unmet_needs(stage, each, described_settings()) : UnmetSettings();
  return unmet.empty() ? "" : needs_text(unmet);
}

bool RemoteWorld::has_topics() { return !ask(*this, "Metadata", 12, {{"Topics", nullptr}})["Topics"].empty(); }

Json RemoteWorld::described_settings() {
  const Json resource{{"ResourceType", broker_resource_type},
                      {"ResourceName", std::to_string(identity_.node_id)},
                      {"ConfigurationKeys", nullptr}};
  try {
    return ask(*this, "DescribeConfigs", 4, {{"Resources", Json::array({resource})}});
  } catch (const BrokerFault&) {
    return Json::object();
  }
}

Symbols& RemoteWorld::seed(const StageCases& stage, const Case& each, Seed seed) {
  Symbols drawn(stage, each, seed, identity_);
  require_free_names(*this, drawn);
  set_up_case(*this, symbols_.emplace(std::move(drawn)));
  return *symbols_;
}

}  // namespace tester
