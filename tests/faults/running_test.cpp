// The double as a client meets it: a process, its ports and its log.
#include <gmock/gmock.h>

#include "protocol/messages/create_topics.hpp"
#include "protocol/messages/fetch.hpp"
#include "protocol/messages/list_offsets.hpp"
#include "protocol/messages/metadata.hpp"
#include "protocol/messages/produce.hpp"
#include "protocol/messages/share_fetch.hpp"
#include "protocol/messages/share_group_heartbeat.hpp"
#include "protocol/record_batch.hpp"
#include "tests/faults/scripted_broker.hpp"
#include "tests/support/shell.hpp"

namespace faults_test {
namespace {

using protocol::ErrorCode;
using tester::BrokerConnection;
using Numbers = std::map<protocol::PartitionIndex, std::int64_t>;  // for each partition; an error is its code negated

// The topic "orders" has two partitions.
class RunningDouble : public testing::Test {
 protected:
  RunningDouble() {
    const protocol::CreateTopicsRequest create{
        .topics = {{.name = "orders", .num_partitions = 2, .replication_factor = 1}}};
    orders = client.call(create, patiently()).topics.at(0).topic_id;
  }

  void follow(const std::string& script) { ASSERT_EQ(broker.reload("log: requests.jsonl\n" + script), ""); }

  protocol::ProduceRequest records_for_both(std::int16_t acks = -1, std::size_t value_bytes = 1) const {
    const protocol::Bytes value(value_bytes, 'v');
    const protocol::Bytes batch = protocol::build_batch({}, std::vector<protocol::Record>{{.value = value}});
    return {.acks = acks, .topic_data = {{.topic_id = orders, .partition_data = {{0, batch}, {1, batch}}}}};
  }

  static std::int64_t unless(ErrorCode error, std::int64_t value) {
    return error == ErrorCode::none ? value : -static_cast<int>(error);
  }

  Numbers produce(BrokerConnection& to, std::size_t value_bytes = 1) const {
    Numbers offsets;
    const auto reply = to.call(records_for_both(-1, value_bytes), patiently());
    for (const auto& one : reply.responses.at(0).partition_responses)
      offsets[one.index] = unless(one.error_code, one.base_offset);
    return offsets;
  }

  Numbers end_offsets() const {
    const protocol::ListOffsetsRequest request{
        .replica_id = -1,
        .topics = {{"orders", {{.partition_index = 0, .timestamp = -1}, {.partition_index = 1, .timestamp = -1}}}}};
    Numbers offsets;
    const auto reply = broker.connect().call(request, patiently());
    for (const auto& one : reply.topics.at(0).partitions)
      offsets[one.partition_index] = unless(one.error_code, one.offset);
    return offsets;
  }

  Numbers leaders(BrokerConnection& asked) const {
    Numbers found;
    const auto reply = asked.call(protocol::MetadataRequest{.topics = {{{.name = "orders"}}}}, patiently());
    for (const auto& one : reply.topics.at(0).partitions) found[one.partition_index] = one.leader_id;
    return found;
  }

  protocol::ShareGroupHeartbeatResponse join(BrokerConnection& as, const std::string& member) const {
    return as.call(
        protocol::ShareGroupHeartbeatRequest{
            .group_id = "g", .member_id = member, .subscribed_topic_names = std::vector<std::string>{"orders"}},
        patiently());
  }

  protocol::ShareFetchResponse share_fetch(BrokerConnection& from, std::int32_t epoch) const {
    protocol::ShareFetchRequest request{
        .group_id = "g", .member_id = "m", .share_session_epoch = epoch, .max_records = 9, .batch_size = 9};
    if (epoch == 0) request.topics = {{orders, {{.partition_index = 0}, {.partition_index = 1}}}};
    return from.call(request, patiently());
  }

  // The first offset acquired, where there is one or an error.
  static Numbers acquired(const protocol::ShareFetchResponse& reply) {
    EXPECT_EQ(reply.error_code, ErrorCode::none);
    Numbers found;
    for (const auto& topic : reply.responses) {
      for (const auto& one : topic.partitions) {
        if (one.error_code != ErrorCode::none) found[one.partition_index] = unless(one.error_code, 0);
        for (const auto& range : one.acquired_records) found.emplace(one.partition_index, range.first_offset);
      }
    }
    return found;
  }

  ScriptedBroker broker{"log: requests.jsonl"};
  BrokerConnection client = broker.connect();
  protocol::TopicId orders;
};

TEST_F(RunningDouble, WhatGetsAnErrorIsNotStoredUnlessTheScriptSaysSo) {
  follow(
      "rules: [{api: Produce, topic: orders, partition: 1, outcomes: [{error: 19}, {error: 20, after_serving: "
      "true}]}]");
  EXPECT_EQ(produce(client), (Numbers{{0, 0}, {1, -19}}));
  EXPECT_EQ(produce(client), (Numbers{{0, 1}, {1, -20}}));
  const protocol::Json logged = broker.log().back();
  EXPECT_EQ(produce(client), (Numbers{{0, 2}, {1, 1}}));

  EXPECT_EQ(logged["api"], "Produce");
  EXPECT_EQ(logged["client_id"], "test");
  EXPECT_EQ(logged["body"]["Acks"], -1);
  EXPECT_EQ(logged["outcome"], "error");
  EXPECT_EQ(logged["rules"].dump(), "[2]");
  EXPECT_EQ(logged["errors"].dump(), R"([{"error_code":20,"group":null,"topic":"orders","partition":1}])");
}

TEST_F(RunningDouble, DisconnectsBeforeOrAfterServing) {
  follow("rules: [{api: Produce, outcomes: [disconnect, {do: disconnect, after_serving: true}]}]");
  EXPECT_THROW(produce(client), tester::ConnectionLost);
  EXPECT_EQ(end_offsets(), (Numbers{{0, 0}, {1, 0}}));
  client = broker.connect();
  EXPECT_THROW(produce(client), tester::ConnectionLost);
  EXPECT_EQ(end_offsets(), (Numbers{{0, 1}, {1, 1}}));
}

TEST_F(RunningDouble, SilenceAndDelayHoldUpOnlyTheirOwnConnection) {
  follow("rules: [{api: Produce, outcomes: [silence, {delay_ms: 3600000}, {delay_ms: 1}]}]");
  std::vector<BrokerConnection> stalled;
  for (int i = 0; i < 2; ++i) {
    stalled.push_back(broker.connect());
    stalled.back().send(records_for_both(), 13, patiently());
    wait_until([this] { return broker.log().back()["api"] == "Produce"; });
  }
  EXPECT_EQ(produce(client), (Numbers{{0, 0}, {1, 0}}));
  for (BrokerConnection& one : stalled) EXPECT_THROW(one.receive<protocol::ProduceRequest>({}), tester::ReplyOverdue);
}

TEST_F(RunningDouble, ADelayedProduceIsDroppedIfItsClientLeaves) {
  follow("rules: [{api: Produce, outcomes: [{delay_ms: 1000}, {delay_ms: 1000}]}]");
  broker.connect().send(records_for_both(), 13, patiently());
  wait_until([this] { return broker.log().back()["api"] == "Produce"; });
  EXPECT_EQ(produce(client), (Numbers{{0, 0}, {1, 0}}));
}

TEST_F(RunningDouble, AnErrorWithoutAcksClosesTheConnection) {
  follow("rules: [{api: Produce, outcomes: [serve, {error: 6}]}]");
  for (int i = 0; i < 2; ++i) client.send(records_for_both(0), 13, patiently());
  EXPECT_THAT([&] { client.receive<protocol::ProduceRequest>(patiently()); },
              testing::ThrowsMessage<tester::ConnectionLost>(testing::HasSubstr("closed")));
  EXPECT_EQ(end_offsets(), (Numbers{{0, 1}, {1, 1}}));
}

TEST_F(RunningDouble, MakesAClientStepDownAVersion) {
  follow("rules: [{api: ApiVersions, outcomes: {error: UNSUPPORTED_VERSION}}]");
  broker.connect();
  EXPECT_EQ(broker.log().back()["version"], 4);
}

TEST_F(RunningDouble, ARefusedReloadLeavesTheOldScriptWhereItWas) {
  follow("rules: [{api: Produce, outcomes: [{error: 1}, {error: 2}]}]");
  EXPECT_EQ(produce(client).at(0), -1);
  const ScriptedBroker neighbour("log: requests.jsonl");
  const std::string taken = std::to_string(neighbour.address().port);
  EXPECT_THAT(broker.reload("rules:\n- api: Prodce"), testing::HasSubstr("line 2: unknown API"));
  EXPECT_THAT(broker.reload("nodes:\n- {id: 2, port: " + taken + "}"), testing::ContainsRegex("line 2: .*" + taken));
  EXPECT_THAT(broker.reload("\nlog: nowhere/requests.jsonl"), testing::HasSubstr("line 2: cannot write"));
  EXPECT_EQ(produce(client).at(0), -2);
}

TEST_F(RunningDouble, EachNodeServesWhatItLeadsAndHandsItOverWhenItGoes) {
  follow("nodes: [{id: 2, leads: {orders: [1]}}]");
  const tester::BrokerAddress address = broker.address_of(2);
  BrokerConnection second = broker.connect(2);
  EXPECT_EQ(leaders(second), (Numbers{{0, 1}, {1, 2}}));
  EXPECT_EQ(produce(client), (Numbers{{0, 0}, {1, -6}}));
  EXPECT_EQ(produce(second), (Numbers{{0, -6}, {1, 0}}));

  follow(
      "nodes: [{id: 2, leads: {orders: all}, down: true}]\n"
      "rules: [{api: Produce, outcomes: [serve, {start_node: 2}, {stop_node: 1}]}]");
  EXPECT_THROW(produce(second), tester::ConnectionLost);
  EXPECT_THROW(tester::real_network().connect(address, patiently()), tester::ConnectionLost);
  EXPECT_EQ(produce(client), (Numbers{{0, 1}, {1, 1}}));
  EXPECT_EQ(produce(client), (Numbers{{0, -6}, {1, -6}}));
  EXPECT_EQ(broker.address_of(2), address);

  second = broker.connect(2);
  EXPECT_THROW(produce(client), tester::ConnectionLost);
  EXPECT_EQ(second.call(protocol::MetadataRequest{}, patiently()).brokers.size(), 1U);
}

TEST_F(RunningDouble, EachNodeChecksItsOwnIdentity) {
  follow("nodes: [{id: 2}]");
  const std::string cluster = client.call(protocol::MetadataRequest{}, patiently()).cluster_id.value();
  const auto reach = [&](protocol::NodeId meant) {
    return BrokerConnection(tester::real_network(), broker.address_of(2), "test", patiently(), {{cluster, meant}});
  };
  EXPECT_NO_THROW(reach(2));
  EXPECT_THROW(reach(1), tester::WrongBroker);
}

TEST_F(RunningDouble, AMoveReachesAPartitionThatAFetchSessionLeavesUnsaid) {
  protocol::FetchRequest fetch{.session_epoch = 0};
  fetch.topics = {{.topic_id = orders,
                   .partitions = {{.partition = 0, .partition_max_bytes = 1 << 20},
                                  {.partition = 1, .partition_max_bytes = 1 << 20}}}};
  const std::int32_t session = client.call(fetch, patiently()).session_id;
  constexpr std::size_t sent_from_the_file = 20'000;
  produce(client, sent_from_the_file);
  follow("nodes: [{id: 2, leads: {orders: [1]}}]");

  const auto reply = client.call(protocol::FetchRequest{.session_id = session, .session_epoch = 1}, patiently());
  const auto& partitions = reply.responses.at(0).partitions;
  const protocol::ByteView batch = protocol::view_of(partitions.at(0).records);
  EXPECT_GT(batch.size(), sent_from_the_file);
  EXPECT_EQ(protocol::compute_batch_crc(batch), protocol::read_batch_header(batch).crc);
  EXPECT_EQ(partitions.at(1).error_code, ErrorCode::not_leader_or_follower);
  EXPECT_EQ(protocol::size_of(partitions.at(1).records), 0U);
}

TEST_F(RunningDouble, ARefusedSharePartitionAcquiresNothingAndComesBack) {
  join(client, "m");
  share_fetch(client, 0);
  produce(client);
  follow("rules: [{api: ShareFetch, topic: orders, partition: 1, outcomes: {error: 56}}]");
  EXPECT_EQ(acquired(share_fetch(client, 1)), (Numbers{{0, 0}, {1, -56}}));
  EXPECT_EQ(acquired(share_fetch(client, 2)), (Numbers{{1, 0}}));
}

TEST_F(RunningDouble, AShareMemberHasASessionAtEachNode) {
  follow("nodes: [{id: 2, leads: {orders: [1]}}]");
  BrokerConnection second = broker.connect(2);
  join(client, "m");
  share_fetch(client, 0);
  share_fetch(second, 0);
  produce(client);
  produce(second);
  EXPECT_EQ(acquired(share_fetch(client, 1)), (Numbers{{0, 0}, {1, -6}}));
  EXPECT_EQ(acquired(share_fetch(second, 1)), (Numbers{{0, -6}, {1, 0}}));
}

TEST_F(RunningDouble, FixesAShareAssignmentAndRefusesStrangers) {
  follow("share_groups: {members_only: true, assignments: [{group: g, client_id: test, partitions: {orders: [1]}}]}");
  EXPECT_EQ(share_fetch(client, 0).error_code, ErrorCode::unknown_member_id);
  EXPECT_THAT(join(client, "m").assignment.value().topic_partitions.at(0).partitions, testing::ElementsAre(1));
  EXPECT_EQ(share_fetch(client, 0).error_code, ErrorCode::none);
}

TEST(DoubleAtStart, RefusesAWrongScriptWithItsLine) {
  const support::ScratchDirectory directory;
  tester::write_file(directory / "faults.yml", "rules:\n  - api: Fetch\n    outcome: [serve]\n");
  const support::Finished run =
      support::run({support::program("brokerlab-broker"), "--faults", "faults.yml", "--override", "log.dirs=data",
                    "--override", "listeners=PLAINTEXT://127.0.0.1:" + std::to_string(support::free_port())},
                   directory.path());
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.output, testing::HasSubstr("faults.yml, line 3: unknown key \"outcome\". Did you mean outcomes?"));
}

}  // namespace
}  // namespace faults_test
