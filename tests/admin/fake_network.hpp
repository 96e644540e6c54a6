// Brokers that exist only in memory, and a clock that moves only when the client waits.
#pragma once

#include <deque>
#include <map>
#include <set>

#include "protocol/reflect/value.hpp"
#include "tester/admin/cluster.hpp"

namespace admin_test {

// Node N listens at "nodeN:9092". Node 0 is in no Metadata reply unless a test puts it there.
class FakeNetwork : public tester::Network {
 public:
  // Besides error codes, a script may hold these.
  static constexpr int hang_up = -100;
  static constexpr int stay_silent = -101;

  std::set<int> listed = {1, 2};
  std::set<int> down;
  std::map<std::string, int> coordinators;  // node 1 unless given
  std::map<std::string, int> newest;        // by API, where it is older than Kafka's; -1 for none

  // By "API group" or "API@node": what the next such requests get. The last entry stays.
  std::map<std::string, std::deque<int>> scripts;

  // Called with each line of `requests`, before the request is answered.
  std::function<void(const std::string&)> before_answering;

  std::vector<std::string> requests;    // "DeleteGroups@2 a,b"; ApiVersions stands in `handshakes`
  std::vector<std::string> handshakes;  // "v5@2 cluster/2"
  std::vector<std::int64_t> pauses_ms;

  tester::Cluster cluster(const std::vector<std::string>& properties = {});
  std::int64_t elapsed_ms() const;

  Time now() override { return now_; }
  void sleep_until(Time time) override;
  std::unique_ptr<Channel> connect(const tester::BrokerAddress& address, Time deadline) override;

 private:
  class FakeChannel;

  int next_of(const std::string& script);
  int coordinator_of(const std::string& group) const;
  protocol::Json answer(int node, const std::string& api, int version, const protocol::Json& body, int error);
  protocol::Json api_versions(int version, int error);

  Time now_;
};

}  // namespace admin_test
