// Which offsets age away, and when.
#include "reference_broker/group/offsets/offset_retention.hpp"

#include <gmock/gmock.h>

#include "reference_broker/group/classic/classic_group.hpp"
#include "tests/support/test_broker.hpp"

namespace broker {
namespace {

class OffsetRetention : public testing::Test {
 protected:
  void expire_at(std::int64_t ms) { expire_offsets(groups, offsets, Millis{1000}, Instant{} + Millis{ms}, ms); }

  // Its one member subscribes to the topic "a", if `metadata` is left as it is.
  ClassicGroup& add_live_group(const char* metadata = "0000 00000001 0001 61 ffffffff") {
    ClassicRoster roster{1, "consumer", "range", "m"};
    roster.members["m"].profile.protocols = {{"range", protocol::from_hex(metadata).value()}};
    offsets.commit("g", {{{"a", 0}, {}}, {{"b", 0}, {}}});
    return groups.add<ClassicGroup>("g", rules, std::move(roster));
  }

  ClassicRules rules;
  GroupRegistry groups;
  OffsetStore offsets;
};

TEST_F(OffsetRetention, WithoutMembersEachOffsetAgesAloneAndTheGroupGoesWithTheLast) {
  groups.add<OffsetsOnlyGroup>("g");
  offsets.commit("g",
                 {{{"a", 0}, {.committed_at = 0}}, {{"a", 1}, {.committed_at = 500}}, {{"a", 2}, {.expires_at = 9}}});
  for (const auto& [ms, left] : {std::pair(8, 3U), {9, 2}, {999, 2}, {1000, 1}, {1500, 0}}) {
    expire_at(ms);
    EXPECT_EQ(offsets.of("g").size(), left) << ms;
    EXPECT_EQ(groups.all().empty(), left == 0) << ms;
  }
}

TEST_F(OffsetRetention, ASubscribedTopicsOffsetStaysUntilTheGroupHasLongBeenEmpty) {
  ClassicGroup& group = add_live_group();
  expire_at(5000);
  EXPECT_THAT(offsets.of("g"), testing::ElementsAre(testing::Key(OffsetKey{"a", 0})));
  group.leave("m", std::nullopt, Instant{} + Millis{6000});
  expire_at(6999);
  EXPECT_EQ(offsets.of("g").size(), 1);
  expire_at(7000);
  EXPECT_TRUE(groups.all().empty());
}

TEST_F(OffsetRetention, AllStayIfASubscriptionCannotBeRead) {
  add_live_group("00");
  expire_at(5000);
  EXPECT_EQ(offsets.of("g").size(), 2);
}

TEST_F(OffsetRetention, ACommitThatCannotBeStoredIsNotServed) {
  support::TestBroker store(Properties{{"offsets.topic.num.partitions", "1"}});
  tester::write_file(store.node().identity.log_dir / "__consumer_offsets-0", "a file is in the way");
  offsets.log = &store.node().offsets_log;
  const GroupOffsets one = {{{"a", 0}, {}}};
  EXPECT_THROW(offsets.commit("g", one), std::runtime_error);
  EXPECT_TRUE(offsets.of("g").empty());
}

}  // namespace
}  // namespace broker
