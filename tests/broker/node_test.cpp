// What a node does depends on nothing but its requests, its clock and its seed. And it does not outlive a bug.
#include <gmock/gmock.h>

#include <regex>

#include "protocol/messages/init_producer_id.hpp"
#include "protocol/messages/metadata.hpp"
#include "tests/broker/requests.hpp"

namespace broker {
namespace {

// All that one node has answered and stored.
struct History {
  std::vector<protocol::Bytes> replies;
  std::map<std::string, std::string> files;
};

// Two nodes get the same requests in turn, on one clock.
std::array<History, 2> histories_under(std::uint32_t first_seed, std::uint32_t second_seed) {
  const Properties settings{{"offsets.topic.num.partitions", "2"},
                            {"share.coordinator.state.topic.num.partitions", "2"}};
  support::ManualScheduler clock;
  std::array<support::TestBroker, 2> hosts{support::TestBroker(settings, {}, &clock, first_seed),
                                           support::TestBroker(settings, {}, &clock, second_seed)};
  const std::array<Requests, 2> jobs{Requests(hosts[0], "jobs"), Requests(hosts[1], "jobs")};
  std::array<History, 2> histories;
  const auto ask_both = [&](const auto& request_from, protocol::Version version) {
    const std::array pending{hosts[0].send(request_from(jobs[0]), version),
                             hosts[1].send(request_from(jobs[1]), version)};
    clock.advance(std::chrono::seconds{4});
    for (const std::size_t which : {0U, 1U}) histories[which].replies.push_back(pending[which].outcome->frame.value());
  };
  const auto opening_a_session = [](const Requests& to) {
    protocol::FetchRequest request = to.fetch();
    request.session_epoch = opening_fetch_epoch;
    return request;
  };

  ask_both([](const Requests&) { return protocol::MetadataRequest{.topics = std::nullopt}; }, 12);
  ask_both([](const Requests&) { return protocol::InitProducerIdRequest{.transactional_id = std::nullopt}; }, 4);
  ask_both([](const Requests& to) { return to.share_join("workers"); }, 1);
  ask_both([](const Requests& to) { return to.share_fetch("workers", 0); }, 2);
  for (int count = 0; count < 2; ++count) ask_both([](const Requests& to) { return to.produce(); }, 13);
  ask_both(opening_a_session, 16);
  ask_both([](const Requests& to) { return to.share_fetch("workers", 1); }, 2);
  ask_both([](const Requests& to) { return to.accept("workers", 2, 0); }, 2);
  ask_both([](const Requests&) { return Requests::classic_join("old"); }, join_at_once);
  ask_both([](const Requests& to) { return to.consumer_join("new"); }, 1);
  ask_both([](const Requests& to) { return to.commit("readers", 1); }, commit_by_name);
  clock.advance(std::chrono::minutes{1});  // in which locks and sessions expire

  for (const std::size_t which : {0U, 1U}) {
    const std::filesystem::path& root = hosts[which].node().identity.log_dir;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
      if (entry.path().extension() == ".log")
        histories[which].files[entry.path().lexically_relative(root)] = tester::read_file(entry.path());
    }
  }
  return histories;
}

TEST(Node, TwoUnderOneSeedAndOneClockGiveTheSameRepliesAndLogs) {
  const auto [first, second] = histories_under(7, 7);
  EXPECT_EQ(first.files.size(), 6);
  EXPECT_EQ(first.replies, second.replies);
  EXPECT_EQ(first.files, second.files);
}

TEST(Node, AnotherSeedGivesOtherIds) {
  const auto [first, second] = histories_under(7, 8);
  EXPECT_NE(first.replies, second.replies);
  EXPECT_NE(first.files, second.files);
}

std::set<std::string> broker_files_that_match(const char* pattern) {
  const std::regex wanted(pattern);
  const std::filesystem::path root = support::checkout() / "reference_broker";
  std::set<std::string> found;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (entry.is_regular_file() && std::regex_search(tester::read_file(entry.path()), wanted))
      found.insert(entry.path().lexically_relative(root));
  }
  return found;
}

TEST(Node, OnlyTheEventLoopReadsAClock) {
  EXPECT_THAT(broker_files_that_match(
                  R"(lock::now\b|clock_gettime|gettimeofday|timespec_get|::time\(|\btime\((0|null|NULL|&))"),
              testing::ElementsAre("net/event_loop.cpp"));
}

TEST(Node, OnlyRandomReadsARandomDevice) {
  EXPECT_THAT(broker_files_that_match(R"(random_device|Uuid::random\(\)|getrandom|getentropy|/dev/u?random|\brand\()"),
              testing::ElementsAre("common/random.hpp"));
}

TEST(NodeDeathTest, ABrokenInvariantEndsTheProcessAndSaysWhich) {
  support::TestBroker host;
  support::add_test_topic(host, "jobs", 1);
  EXPECT_DEATH(host.replica("jobs").advance_start(1), "invariant: a client deletes only committed records");
}

}  // namespace
}  // namespace broker
