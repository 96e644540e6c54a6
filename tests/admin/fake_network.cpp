#include "tests/admin/fake_network.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/reflect/compose.hpp"
#include "protocol/reflect/dissect.hpp"

namespace admin_test {

using protocol::Json;

class FakeNetwork::FakeChannel : public Channel {
 public:
  FakeChannel(FakeNetwork& network, int node) : network_(network), node_(node) {}

  void send(protocol::ByteView frame, Time /*deadline*/) override {
    const protocol::Dissection request = protocol::dissect_request(frame);
    if (request.error) throw std::logic_error(request.error->describe());
    const protocol::ApiKey key{request.header["RequestApiKey"].get<std::int16_t>()};
    const std::string api(protocol::name_of(key));
    const auto version = request.header["RequestApiVersion"].get<protocol::Version>();
    note(api, version, request.body);

    fate_ = network_.down.contains(node_) ? hang_up : network_.next_of(fmt::format("{}@{}", api, node_));
    if (fate_ == hang_up || fate_ == stay_silent) return;
    const Json body = network_.answer(node_, api, version, request.body, fate_);
    const bool refused = api == "ApiVersions" && body["ErrorCode"] == 35;
    reply_ = protocol::compose_response(key, refused ? protocol::Version{0} : version,
                                        {{"CorrelationId", request.header["CorrelationId"]}}, body);
  }

  protocol::Bytes receive(Time deadline) override {
    if (fate_ == hang_up) throw tester::ConnectionLost("it closed the connection");
    if (fate_ != stay_silent) return reply_;
    network_.now_ = std::max(network_.now_, deadline);
    throw tester::ReplyOverdue("it did not reply in time");
  }

 private:
  void note(const std::string& api, int version, const Json& body) {
    if (api == "ApiVersions") {
      const bool named = body.value("ClusterId", Json()).is_string();
      const std::string whom =
          named ? fmt::format(" {}/{}", body["ClusterId"].get<std::string>(), body["NodeId"].get<int>()) : "";
      return network_.handshakes.push_back(fmt::format("v{}@{}{}", version, node_, whom));
    }
    std::vector<std::string> groups = body.value("CoordinatorKeys", body.value("GroupsNames", Json::array()));
    if (body.contains("Key")) groups.push_back(body["Key"]);
    network_.requests.push_back(
        fmt::format("{}@{}{}{}", api, node_, groups.empty() ? "" : " ", fmt::join(groups, ",")));
    if (network_.before_answering) network_.before_answering(network_.requests.back());
  }

  FakeNetwork& network_;
  int node_;
  int fate_ = 0;
  protocol::Bytes reply_;
};

tester::Cluster FakeNetwork::cluster(const std::vector<std::string>& properties) {
  tester::ClientSettings settings;
  for (const std::string& property : properties) settings.set(property);
  return {*this, tester::parse_bootstrap_list("node9:9092,node0:9092"), settings};
}

std::int64_t FakeNetwork::elapsed_ms() const { return now_.time_since_epoch() / std::chrono::milliseconds(1); }

void FakeNetwork::sleep_until(Time time) {
  pauses_ms.push_back((time - now_) / std::chrono::milliseconds(1));
  now_ = time;
}

std::unique_ptr<tester::Network::Channel> FakeNetwork::connect(const tester::BrokerAddress& address, Time /*due*/) {
  const int node = address.host.back() - '0';
  if (node == 9 || down.contains(node)) throw tester::ConnectionLost("Connection refused");
  return std::make_unique<FakeChannel>(*this, node);
}

int FakeNetwork::next_of(const std::string& script) {
  std::deque<int>& steps = scripts[script];
  const int next = steps.empty() ? 0 : steps.front();
  if (steps.size() > 1) steps.pop_front();
  return next;
}

int FakeNetwork::coordinator_of(const std::string& group) const {
  return coordinators.contains(group) ? coordinators.at(group) : 1;
}

Json FakeNetwork::api_versions(int version, int error) {
  Json served = Json::array();
  for (const char* api : {"ApiVersions", "Metadata", "FindCoordinator", "DeleteGroups", "ListGroups"}) {
    const protocol::MessageSchema& schema = *protocol::request_schema(*protocol::api_named(api));
    const int last = newest.try_emplace(api, schema.versions.last).first->second;
    if (last >= 0) served.push_back({{"ApiKey", schema.key}, {"MinVersion", 0}, {"MaxVersion", last}});
  }
  return {{"ErrorCode", version > newest["ApiVersions"] ? 35 : error}, {"ApiKeys", served}};
}

Json FakeNetwork::answer(int node, const std::string& api, int version, const Json& body, int error) {
  const auto place = [](int id) { return Json{{"NodeId", id}, {"Host", fmt::format("node{}", id)}, {"Port", 9092}}; };
  const auto look_up = [&](const std::string& group) {
    Json found = place(coordinator_of(group));
    found["ErrorCode"] = next_of("FindCoordinator " + group);
    return found;
  };
  Json entries = Json::array();
  if (api == "ApiVersions") return api_versions(version, error);
  if (api == "Metadata") {
    for (const int id : listed) entries.push_back(place(id));
    return {{"Brokers", entries}, {"ClusterId", "cluster"}, {"ErrorCode", error}};
  }
  if (api == "FindCoordinator") {
    if (body.contains("Key")) return look_up(body["Key"]);
    for (const Json& group : body["CoordinatorKeys"]) {
      entries.push_back(look_up(group));
      entries.back()["Key"] = group;
    }
    return {{"Coordinators", entries}};
  }
  if (api == "ListGroups") {
    for (const auto& [group, coordinator] : coordinators) {
      if (coordinator == node) entries.push_back({{"GroupId", group}, {"GroupType", "share"}, {"GroupState", "Empty"}});
    }
    return {{"ErrorCode", error}, {"Groups", entries}};
  }
  for (const std::string group : body["GroupsNames"]) {  // answered in reverse, since Kafka keeps no order either
    const int result = coordinator_of(group) == node ? next_of("DeleteGroups " + group) : 16;
    entries.insert(entries.begin(), Json{{"GroupId", group}, {"ErrorCode", result}});
  }
  return {{"Results", entries}};
}

}  // namespace admin_test
