// The admin client's lookups, retries and returns to the bootstrap list, against brokers in memory.
#include <gmock/gmock.h>

#include "tester/admin/group_deletion.hpp"
#include "tester/admin/group_listing.hpp"
#include "tests/admin/fake_network.hpp"

namespace admin_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class AdminClient : public testing::Test, public FakeNetwork {
 protected:
  std::vector<int> remove(const std::vector<std::string>& groups, const std::vector<std::string>& properties = {}) {
    tester::Cluster brokers = cluster(properties);
    brokers.on_rebootstrap = [this](const std::string& reason) { reasons.push_back(reason); };
    results = tester::delete_groups(brokers, groups);
    std::vector<int> codes;
    for (const auto& result : results) codes.push_back(static_cast<int>(result.error));
    return codes;
  }

  std::vector<tester::GroupDeletion::Outcome> outcomes() const {
    std::vector<tester::GroupDeletion::Outcome> all;
    for (const auto& result : results) all.push_back(result.outcome);
    return all;
  }

  std::vector<std::string> list(const tester::GroupFilter& filter = {}) {
    tester::Cluster brokers = cluster();
    listing = tester::list_groups(brokers, filter);
    std::vector<std::string> ids;
    for (const auto& group : listing.groups) ids.push_back(group.id);
    return ids;
  }

  void when(const std::string& request, const std::function<void()>& change) {
    before_answering = [=](const std::string& seen) {
      if (seen == request) change();
    };
  }

  // Node 3 takes over, which only the bootstrap address can tell.
  void replace_the_cluster() {
    listed = {3};
    coordinators["a"] = 3;
  }

  std::vector<tester::GroupDeletion> results;
  tester::GroupListing listing;
  std::vector<std::string> reasons;
};

TEST_F(AdminClient, BatchesTheLookupAndSendsOneDeletionToEachCoordinator) {
  coordinators["b"] = 2;
  EXPECT_THAT(remove({"c", "b", "a", "c"}), ElementsAre(0, 0, 0));
  EXPECT_THAT(requests, ElementsAre("Metadata@0", "FindCoordinator@1 c,b,a", "DeleteGroups@1 c,a", "DeleteGroups@2 b"));
  EXPECT_THAT(pauses_ms, IsEmpty());
}

TEST_F(AdminClient, LooksUpOneGroupAtATimeBelowVersion4) {
  newest["FindCoordinator"] = 3;
  EXPECT_THAT(remove({"a", "b"}), ElementsAre(0, 0));
  EXPECT_THAT(requests, ElementsAre("Metadata@0", "FindCoordinator@1 a", "FindCoordinator@1 b", "DeleteGroups@1 a,b"));
}

TEST_F(AdminClient, RetriesALoadingCoordinatorWithoutALookup) {
  scripts["DeleteGroups a"] = {14, 0};
  EXPECT_THAT(remove({"a", "b"}), ElementsAre(0, 0));
  EXPECT_THAT(requests, ElementsAre("Metadata@0", "FindCoordinator@1 a,b", "DeleteGroups@1 a,b", "DeleteGroups@1 a"));
}

TEST_F(AdminClient, LooksUpAgainAfterErrors15And16) {
  scripts = {{"DeleteGroups a", {15, 0}}, {"DeleteGroups b", {16, 0}}};
  EXPECT_THAT(remove({"a", "b", "c"}), ElementsAre(0, 0, 0));
  EXPECT_THAT(requests, ElementsAre("Metadata@0", "FindCoordinator@1 a,b,c", "DeleteGroups@1 a,b,c",
                                    "FindCoordinator@1 a,b", "DeleteGroups@1 a,b"));
}

TEST_F(AdminClient, LooksUpAgainAtAnotherBrokerAfterALostConnection) {
  scripts["DeleteGroups@1"] = {hang_up, 0};
  EXPECT_THAT(remove({"a"}), ElementsAre(0));
  EXPECT_THAT(requests, ElementsAre("Metadata@0", "FindCoordinator@1 a", "DeleteGroups@1 a", "Metadata@2",
                                    "FindCoordinator@2 a", "DeleteGroups@1 a"));
}

TEST_F(AdminClient, AfterALostReplySaysOnlyWhatTheRetryShows) {
  using enum tester::GroupDeletion::Outcome;
  coordinators["elsewhere"] = 2;
  scripts = {{"DeleteGroups@1", {hang_up, 0}},
             {"DeleteGroups absent", {69}},
             {"DeleteGroups busy", {68}},
             {"DeleteGroups denied", {30}},
             {"DeleteGroups elsewhere", {69}}};
  EXPECT_THAT(remove({"absent", "there", "busy", "denied", "elsewhere"}), ElementsAre(0, 0, 68, 30, 69));
  EXPECT_THAT(outcomes(), ElementsAre(gone, deleted, refused, unknown, refused));
  for (const auto& result : results) {
    EXPECT_EQ(result.retry_cause,
              result.group == "elsewhere" ? "" : "a reply was lost: node1:9092: it closed the connection");
  }
}

TEST_F(AdminClient, ACoordinatorThatGivesUpMayHaveDeletedAndOneThatLoadsHasNot) {
  using enum tester::GroupDeletion::Outcome;
  scripts = {{"DeleteGroups a", {15, 69}},
             {"DeleteGroups b", {16, 69}},
             {"DeleteGroups c", {14, 69}},
             {"FindCoordinator d", {15, 0}},
             {"DeleteGroups d", {69}}};
  EXPECT_THAT(remove({"a", "b", "c", "d"}), ElementsAre(0, 0, 69, 69));
  EXPECT_THAT(outcomes(), ElementsAre(gone, gone, refused, refused));
}

TEST_F(AdminClient, TakesAnyOtherErrorAsThatGroupsResult) {
  scripts = {{"FindCoordinator a", {30}},
             {"DeleteGroups b", {68}},
             {"DeleteGroups c", {69}},
             {"FindCoordinator d", {15, 14, 0}}};
  EXPECT_THAT(remove({"a", "b", "c", "d"}), ElementsAre(30, 68, 69, 0));
  EXPECT_THAT(requests, ElementsAre("Metadata@0", "FindCoordinator@1 a,b,c,d", "DeleteGroups@1 b,c",
                                    "FindCoordinator@1 d", "FindCoordinator@1 d", "DeleteGroups@1 d"));
}

TEST_F(AdminClient, BacksOffAndGivesError7AtTheDeadline) {
  scripts["DeleteGroups a"] = {14};
  EXPECT_THAT(remove({"a", "b"}), ElementsAre(7, 0));
  EXPECT_EQ(results[0].message, "DeleteGroups gave COORDINATOR_LOAD_IN_PROGRESS (14)");
  EXPECT_EQ(elapsed_ms(), 60'000);
  pauses_ms.resize(6);
  EXPECT_THAT(pauses_ms, ElementsAre(100, 200, 400, 800, 1000, 1000));
}

TEST_F(AdminClient, ASilentCoordinatorDoesNotCostTheOthersTheirResult) {
  coordinators["b"] = 2;
  scripts["DeleteGroups@1"] = {stay_silent};
  EXPECT_THAT(remove({"a", "b"}, {"default.api.timeout.ms=5000"}), ElementsAre(7, 0));
  EXPECT_EQ(results[0].message, "node1:9092: it did not reply in time");
  EXPECT_EQ(results[0].outcome, tester::GroupDeletion::Outcome::unknown);
}

TEST_F(AdminClient, SaysWhyNoBrokerCouldBeReached) {
  down = {0};
  EXPECT_THAT(remove({"a"}), ElementsAre(7));
  EXPECT_EQ(results[0].message, "node0:9092: Connection refused");
}

TEST_F(AdminClient, GivesError35WhereTheApiIsNotServed) {
  newest["DeleteGroups"] = -1;
  EXPECT_THAT(remove({"a"}), ElementsAre(35));
  EXPECT_EQ(results[0].message, "the broker does not serve DeleteGroups");
}

TEST_F(AdminClient, SpeaksTheOldestVersions) {
  newest = {{"ApiVersions", 2}, {"Metadata", 0}, {"FindCoordinator", 0}, {"DeleteGroups", 0}};
  EXPECT_THAT(remove({"a"}), ElementsAre(0));
  EXPECT_THAT(handshakes, ElementsAre("v5@0", "v2@0", "v5@1", "v2@1"));
}

TEST_F(AdminClient, RebootstrapsWhenEveryKnownBrokerIsGone) {
  when("DeleteGroups@1 a", [this] {
    down = {1, 2};
    replace_the_cluster();
  });
  EXPECT_THAT(remove({"a"}), ElementsAre(0));
  EXPECT_THAT(requests, ElementsAre("Metadata@0", "FindCoordinator@1 a", "DeleteGroups@1 a", "Metadata@0",
                                    "FindCoordinator@3 a", "DeleteGroups@3 a"));
  EXPECT_THAT(reasons, ElementsAre("every known broker is gone"));
}

TEST_F(AdminClient, RebootstrapsWhenMetadataHasBeenUnobtainableForFiveMinutes) {
  scripts = {{"DeleteGroups@1", {hang_up}}, {"Metadata@1", {stay_silent}}, {"Metadata@2", {stay_silent}}};
  when("DeleteGroups@1 a", [this] { replace_the_cluster(); });
  EXPECT_THAT(remove({"a"}, {"default.api.timeout.ms=900000"}), ElementsAre(0));
  EXPECT_THAT(reasons, ElementsAre("no metadata for 300000 ms"));
  EXPECT_EQ(elapsed_ms(), 100 + 300'000 + 1000);
}

TEST_F(AdminClient, RebootstrapsOnError129InMetadata) {
  scripts = {{"DeleteGroups@1", {hang_up}}, {"Metadata@2", {129}}};
  when("DeleteGroups@1 a", [this] { replace_the_cluster(); });
  EXPECT_THAT(remove({"a"}), ElementsAre(0));
  EXPECT_THAT(reasons, ElementsAre("node2:9092: Metadata gave REBOOTSTRAP_REQUIRED (129)"));
}

TEST_F(AdminClient, NamesTheBrokerItMeansAndRebootstrapsIfThatIsWrong) {
  scripts["ApiVersions@1"] = {129, 0};
  EXPECT_THAT(remove({"a"}), ElementsAre(0));
  EXPECT_THAT(handshakes, ElementsAre("v5@0", "v5@1 cluster/1", "v5@0", "v5@1 cluster/1"));
}

TEST_F(AdminClient, StrategyNoneNeverGoesBack) {
  for (const int trouble : {hang_up, stay_silent, 129}) {
    requests.clear();
    scripts = {{"DeleteGroups@1", {hang_up}}, {"Metadata@1", {trouble}}, {"Metadata@2", {trouble}}};
    EXPECT_THAT(remove({"a"}, {"metadata.recovery.strategy=none", "metadata.recovery.rebootstrap.trigger.ms=10"}),
                ElementsAre(7));
    EXPECT_EQ(std::ranges::count(requests, "Metadata@0"), 1);
  }
  EXPECT_THAT(handshakes, testing::Each(testing::Not(HasSubstr("cluster"))));
}

TEST_F(AdminClient, ListsEveryBrokersGroupsAndRetriesOnlyTheOneThatIsLoading) {
  coordinators = {{"a", 2}, {"b", 1}};
  scripts["ListGroups@2"] = {14, 0};
  EXPECT_THAT(list(), ElementsAre("a", "b"));
  EXPECT_THAT(requests, ElementsAre("Metadata@0", "ListGroups@1", "ListGroups@2", "ListGroups@2"));
  EXPECT_THAT(listing.problems, IsEmpty());
}

TEST_F(AdminClient, ListsAgainWhenABrokerHandsItsGroupsOver) {
  coordinators = {{"a", 2}, {"b", 1}};
  when("ListGroups@2", [this] {
    down = {2};
    listed = {1};
    coordinators["a"] = 1;
  });
  EXPECT_THAT(list(), ElementsAre("a", "b"));
}

TEST_F(AdminClient, SaysThatAListIsIncomplete) {
  coordinators = {{"a", 2}, {"b", 1}};
  scripts["ListGroups@2"] = {31};
  EXPECT_THAT(list(), ElementsAre("b"));
  EXPECT_THAT(listing.problems, ElementsAre("node2:9092: ListGroups gave CLUSTER_AUTHORIZATION_FAILED (31)"));
}

TEST_F(AdminClient, DoesNotDropAFilterThatTheBrokerLacks) {
  coordinators = {{"a", 1}};
  listed = {1};
  newest["ListGroups"] = 4;
  EXPECT_THAT(list({.types = {"classic"}}), IsEmpty());
  EXPECT_THAT(listing.problems, ElementsAre(HasSubstr("serves ListGroups v0 to v4")));
}

}  // namespace
}  // namespace admin_test
