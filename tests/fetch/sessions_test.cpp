// Fetch sessions: what the course's cases cannot reach (the wrap, eviction, cost), and a model of the rest.
#include <random>

#include "reference_broker/fetch/session_cache.hpp"
#include "reference_broker/fetch/session_partitions.hpp"
#include "tests/fetch/fetching.hpp"

namespace broker {
namespace {

struct InSession : FetchTest {
  InSession() : FetchTest({{"brokerlab.fetch.session.max.partitions", "1000"}}) {}

  FetchSessionId id = no_fetch_session;
  FetchEpoch epoch = opening_fetch_epoch;

  protocol::FetchRequest next(protocol::FetchRequest request) {
    request.session_id = id;
    request.session_epoch = std::exchange(epoch, fetch_epoch_after(epoch));
    return request;
  }

  std::string poll(const Places& moves = {}, protocol::Version version = 16) {
    const protocol::FetchResponse response = host.ask(next(from(moves)), version);
    id = response.session_id;
    return summary_of(response);
  }

  FetchSession& session() { return *host.node().fetch_sessions.all().at(id); }

  static Places starts_of(int partitions) {
    Places places;
    for (int index = 0; index < partitions; ++index) places.emplace_back(index, 0);
    return places;
  }
};

TEST_F(InSession, TheGreatestEpochIsFollowedByOne) {
  poll({{0, 0}});
  session().next_epoch = epoch = std::numeric_limits<FetchEpoch>::max();
  EXPECT_EQ(poll(), "");
  EXPECT_EQ(session().next_epoch, 1);
  EXPECT_EQ(poll(), "");
}

TEST_F(InSession, AMovedLogStartIsNews) {
  append(1, 2);
  EXPECT_EQ(poll({{0, 0}, {1, 4}}), "0@ 1@");
  replica(1).advance_start(2);
  EXPECT_EQ(poll(), "1@");
  EXPECT_EQ(poll(), "");
}

TEST_F(InSession, AFetchOfUnknownPartitionsAloneDoesNotWait) {
  protocol::FetchRequest request = patient(from({{8, 0}, {9, 0}}));
  request.session_epoch = opening_fetch_epoch;
  EXPECT_TRUE(host.send(request).answered());
}

TEST_F(InSession, ASessionByNameFollowsARecreatedTopic) {
  poll({{0, 0}}, 12);
  delete_orders();
  orders = &support::add_test_topic(host, "orders", 1);
  EXPECT_EQ(poll({}, 12), "");
  append(0);
  EXPECT_EQ(poll({}, 12), "0@0");
}

TEST_F(InSession, AnOvertakenFetchLeavesTheNewsToItsSuccessor) {
  poll({{0, 0}});
  const auto abandoned = host.send(next(patient(from({}))));
  const auto current = host.send(next(patient(from({}))));
  append(0);
  turn_loop();
  EXPECT_EQ(summary_of(abandoned.response()), "!71");
  EXPECT_EQ(summary_of(current.response()), "0@0");
}

TEST_F(InSession, AnIdleFetchCostsWhatChangedInBytesAndInReads) {
  const auto frame_sizes = [this](protocol::FetchRequest request) {
    std::erase_if(request.topics, [](const auto& topic) { return topic.partitions.empty(); });
    protocol::Writer frame;
    protocol::start_request(frame, {protocol::ApiKey::fetch, 16, 1, "test"}, true);
    protocol::encode(frame, request, 16);
    return std::pair<int, int>(frame.size(), host.send(request, 16).outcome->frame->size());
  };
  // These are the figures in the lesson of session-incremental.
  orders = &support::add_test_topic(host, "wide", 1000);
  EXPECT_EQ(frame_sizes(from(starts_of(10))), std::pair(392, 409));
  EXPECT_EQ(frame_sizes(from(starts_of(1000))), std::pair(33'063, 37'040));
  poll(starts_of(1000));
  EXPECT_EQ(frame_sizes(next(from({}))), std::pair(44, 21));

  append(617);
  FetchFailures failures;
  FetchReader reader{host.node().replicas, 16, 0, {1 << 20, 1 << 20}, failures};
  EXPECT_EQ(summary_of(session().partitions->read_due(reader)), "617@0");
}

TEST_F(InSession, WhatWouldBreakTheBoundOnMemoryIsServedAndNotCached) {
  EXPECT_THAT(poll(starts_of(1001)), testing::EndsWith("1000!3"));
  EXPECT_EQ(id, no_fetch_session);

  epoch = opening_fetch_epoch;
  poll(starts_of(1000));
  EXPECT_THAT(poll({{1000, 0}}), testing::EndsWith("1000!3"));
  EXPECT_EQ(poll(), "!70");

  epoch = opening_fetch_epoch;
  protocol::FetchRequest request = next(from({{0, 0}}));
  request.topics[0].topic = std::string(300, 'x');
  EXPECT_EQ(host.ask(request, 12).session_id, no_fetch_session);
}

// The model is the lesson's plain way: fetch every cached partition without a session, and filter.
TEST_F(InSession, RepliesAreThoseOfAFullFetchLessWhatWasTold) {
  std::mt19937 random(3);
  const auto below = [&random](std::int64_t bound) {
    return static_cast<int>(random() % static_cast<std::uint64_t>(bound));
  };
  orders = &support::add_test_topic(host, "model", 6);
  Places cached{{0, 0}};
  std::map<protocol::PartitionIndex, std::pair<protocol::Offset, protocol::Offset>> told{{0, {0, 0}}};
  const auto place_of = [&cached](int index) { return std::ranges::find(cached, index, &Places::value_type::first); };
  poll(cached);

  for (int round = 0; round < 1000; ++round) {
    if (below(2) == 0) append(below(6));
    if (Replica& one = replica(below(6)); below(20) == 0) one.advance_start(one.log_end_offset() / 2);
    const int moved = below(7);  // the last does not exist
    const protocol::Offset offset = moved < 6 ? replica(moved).log_end_offset() + std::min(0, 3 - below(8)) : 0;
    protocol::FetchRequest request = next(from({{moved, offset}}));
    request.max_bytes = batch_bytes * below(4);
    if (place_of(moved) == cached.end()) cached.emplace_back(moved, 0);
    place_of(moved)->second = offset;
    if (const int gone = 1 + below(24); place_of(gone) != cached.end()) {
      request.forgotten_topics_data = {{orders->name, orders->id, {gone}}};
      cached.erase(place_of(gone));
      told.erase(gone);
    }

    protocol::FetchRequest full = from(cached);
    full.max_bytes = request.max_bytes;
    protocol::FetchResponse expected = host.ask(full);
    std::erase_if(expected.responses.at(0).partitions, [&](const FetchedPartition& partition) {
      const bool has_records = protocol::size_of(partition.records) > 0;
      if (has_records)
        std::rotate(place_of(partition.partition_index), place_of(partition.partition_index) + 1, cached.end());
      const std::pair offsets(partition.high_watermark, partition.log_start_offset);
      const bool known = told.contains(partition.partition_index) && told[partition.partition_index] == offsets;
      told[partition.partition_index] = offsets;
      return known && !has_records && partition.error_code == protocol::ErrorCode::none;
    });
    ASSERT_EQ(summary_of(host.ask(request)), summary_of(expected)) << "round " << round;
  }
}

struct Evicting : testing::Test {
  Random random{1};
  FetchSessions sessions{random};
  SessionCache cache{sessions, {.sessions = 2}};
  const Instant start{};
  const Instant two_minutes = start + std::chrono::minutes{2};
  const Instant later = two_minutes + Millis{1};
  const FetchSessionId narrow = open(1);
  const FetchSessionId wide = open(5);

  FetchSessionId open(int partitions) {
    const auto session = sessions.step(no_fetch_session, opening_fetch_epoch, true, start).session;
    protocol::FetchRequest request{.topics = {{}}};
    for (int index = 0; index < partitions; ++index) request.topics[0].partitions.push_back({index});
    session->partitions = std::make_shared<SessionPartitions>();
    session->partitions->update(request, 16);
    return session->id;
  }

  void use(FetchSessionId id) { sessions.step(id, 1, true, two_minutes); }
};

TEST_F(Evicting, YoungSessionsStay) {
  EXPECT_FALSE(cache.make_room(100, two_minutes));
  EXPECT_EQ(sessions.all().size(), 2);
}

TEST_F(Evicting, AnUnusedSessionGivesWayToAny) {
  use(narrow);
  EXPECT_TRUE(cache.make_room(1, later));
  EXPECT_THAT(sessions.all(), testing::ElementsAre(testing::Key(narrow)));
}

TEST_F(Evicting, TheSmallestInUseGivesWayOnlyToALargerOne) {
  use(narrow);
  use(wide);
  EXPECT_FALSE(cache.make_room(1, later));
  EXPECT_FALSE(cache.make_room(1'000'000, later));
  EXPECT_TRUE(cache.make_room(6, later));
  EXPECT_THAT(sessions.all(), testing::ElementsAre(testing::Key(wide)));
}

}  // namespace
}  // namespace broker
