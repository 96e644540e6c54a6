// `brokerlab groups` against the double, judged by what it prints and by the requests that the double saw.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "protocol/messages/consumer_group_heartbeat.hpp"
#include "protocol/messages/create_topics.hpp"
#include "protocol/messages/offset_commit.hpp"
#include "tests/faults/scripted_broker.hpp"
#include "tests/support/shell.hpp"

namespace faults_test {
namespace {

support::Finished run_groups(const ScriptedBroker& broker, std::vector<std::string> words) {
  words.insert(words.begin(), {support::program("brokerlab"), "groups"});
  words.insert(words.end(), {"--bootstrap-server", broker.address().to_string()});
  return support::run(words);
}

// What the command sent to each node, but for ApiVersions.
std::map<int, std::vector<std::string>> requests_by_node(const ScriptedBroker& broker) {
  std::map<int, std::vector<std::string>> sent;
  for (const protocol::Json& request : broker.log()) {
    if (request["client_id"] != "brokerlab" || request["api"] == "ApiVersions") continue;
    const protocol::Json& body = request["body"];
    std::vector<std::string> words = body.value("CoordinatorKeys", body.value("GroupsNames", protocol::Json::array()));
    words.insert(words.begin(), request["api"].get<std::string>());
    sent[request["node"].get<int>()].push_back(fmt::format("{}", fmt::join(words, " ")));
  }
  return sent;
}

void create_group(const ScriptedBroker& broker, protocol::NodeId coordinator, const std::string& group) {
  tester::BrokerConnection client = broker.connect(coordinator);
  client.call(
      protocol::CreateTopicsRequest{.topics = {{.name = "orders", .num_partitions = 1, .replication_factor = 1}}},
      patiently());
  client.send(protocol::OffsetCommitRequest{.group_id = group, .topics = {{.name = "orders", .partitions = {{}}}}}, 9,
              patiently());
  const auto reply = client.receive<protocol::OffsetCommitRequest>(patiently());
  ASSERT_EQ(reply.topics.at(0).partitions.at(0).error_code, protocol::ErrorCode::none);
}

TEST(GroupsCommand, SendsExactlyTheLookupsAndDeletionsThatFiveGroupsNeed) {
  const ScriptedBroker broker(tester::read_file(support::checkout() / "tests/faults/five-groups.yml"));
  for (const char* group : {"plain", "moved", "denied"}) create_group(broker, 2, group);
  create_group(broker, 3, "loading");
  const protocol::ConsumerGroupHeartbeatRequest join{
      .group_id = "busy",
      .member_id = "member",
      .rebalance_timeout_ms = protocol::WireMillis{60'000},
      .subscribed_topic_names = std::vector<std::string>{"orders"},
      .topic_partitions = std::vector<protocol::ConsumerGroupHeartbeatRequest::TopicPartitions>{}};
  ASSERT_EQ(broker.connect(3).call(join, patiently()).error_code, protocol::ErrorCode::none);

  const support::Finished deletion = run_groups(broker, {"delete", "plain", "loading", "moved", "busy", "denied"});
  EXPECT_EQ(deletion.output,
            "plain: deleted\nloading: deleted\nmoved: deleted\n"
            "busy: NON_EMPTY_GROUP (68): stop its members first\ndenied: GROUP_AUTHORIZATION_FAILED (30)\n");
  EXPECT_EQ(deletion.exit_code, 1);
  const std::map<int, std::vector<std::string>> expected = {
      {1, {"Metadata"}},
      {2,
       {"FindCoordinator plain loading moved busy denied", "DeleteGroups plain moved denied", "FindCoordinator moved"}},
      {3, {"DeleteGroups loading busy", "DeleteGroups loading moved"}},
  };
  EXPECT_EQ(requests_by_node(broker), expected);

  const support::Finished listing = run_groups(broker, {"list"});
  EXPECT_EQ(listing.output, "GROUP   TYPE      STATE\nbusy    consumer  Stable\ndenied  classic   Empty\n");
  EXPECT_EQ(listing.exit_code, 0);
}

TEST(GroupsCommand, GoesBackToItsBootstrapAddressWhenItsOnlyBrokerGoes) {
  const ScriptedBroker broker(
      "log: requests.jsonl\nnodes: [{id: 1, listed: false}, {id: 2}, {id: 3, down: true}]\n"
      "rules: [{api: DeleteGroups, outcomes: {stop_node: 2, start_node: 3}}]");
  create_group(broker, 2, "g");
  const support::Finished deletion = run_groups(broker, {"delete", "--group", "g"});
  EXPECT_THAT(deletion.output, testing::HasSubstr("Going back to the bootstrap list: every known broker is gone\n"));
  EXPECT_EQ(deletion.exit_code, 0);
  EXPECT_THAT(requests_by_node(broker)[3], testing::ElementsAre("FindCoordinator g", "DeleteGroups g"));
}

TEST(GroupsCommand, AGroupThatItDeletedWithoutHearingOfItIsGone) {
  const ScriptedBroker broker(
      "log: requests.jsonl\n"
      "rules: [{api: DeleteGroups, outcomes: [&lost {do: disconnect, after_serving: true}, serve, *lost]}]");
  for (const char* group : {"a", "b"}) create_group(broker, 1, group);
  const support::Finished text = run_groups(broker, {"delete", "a"});
  EXPECT_THAT(text.output, testing::StartsWith("a: gone: a retry did not find it, so it was deleted or never existed "
                                               "(a reply was lost: 127.0.0.1:"));
  EXPECT_EQ(text.exit_code, 0);

  const protocol::Json json = protocol::Json::parse(run_groups(broker, {"delete", "--json", "b"}).output).at(0);
  EXPECT_EQ(json["outcome"], "gone");
  EXPECT_EQ(json["error_code"], 0);
  EXPECT_THAT(json["retry_cause"].get<std::string>(), testing::StartsWith("a reply was lost"));
  EXPECT_EQ(run_groups(broker, {"delete", "a"}).output, "a: GROUP_ID_NOT_FOUND (69)\n");
}

TEST(GroupsCommand, KeepsAGroupsNameAsText) {
  const ScriptedBroker broker("log: requests.jsonl");
  const std::string name = "a\nb: deleted\x1b[2J";
  create_group(broker, 1, name);
  EXPECT_THAT(run_groups(broker, {"list"}).output, testing::HasSubstr("a\\nb: deleted\\x1b[2J  classic"));
  EXPECT_EQ(protocol::Json::parse(run_groups(broker, {"delete", "--json", name}).output),
            protocol::Json::array({{{"group", name},
                                    {"outcome", "deleted"},
                                    {"error_code", 0},
                                    {"error", "NONE"},
                                    {"message", ""},
                                    {"retry_cause", ""}}}));
}

}  // namespace
}  // namespace faults_test
