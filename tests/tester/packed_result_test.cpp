// What a worker sends its parent arrives whole, whatever bytes a broker put into it.
#include "tester/run/packed_result.hpp"

#include <gmock/gmock.h>

namespace tester {
namespace {

constexpr std::string_view not_utf8{"\xff\0\xc3", 3};

StageResult stage_with_a_failure() {
  Event event{.step = 2,
              .ended_at = Millis(9),
              .request = request_in(*protocol::from_hex("0000000a 0012 0000 00000007 ffff")),
              .outcome = Outcome::reply,
              .received = *protocol::from_hex("0000000a 00000007 0023 00000000"),
              .files = {{std::string(not_utf8), {1, 2}}}};
  event.request->sent_at = Millis(4);
  const CaseResult failed{.status = Status::failed,
                          .transcript = {Event{.action = Action::connect}, event},
                          .mismatch = Mismatch{.position = 0, .repair = Repair{.frame = {3}}},
                          .broker_output = std::string(not_utf8),
                          .by_hand = {"run", "send"}};
  return {.slug = "a-stage", .seconds = 0.1, .cases = {failed}};
}

TEST(PackedResult, KeepsItsValuesAndBytesThatAreNoText) {
  const StageResult stage = unpack_result(pack_result(stage_with_a_failure()));
  EXPECT_EQ(stage.seconds, 0.1);
  const CaseResult& failed = stage.cases.at(0);
  EXPECT_EQ(failed.status, Status::failed);
  EXPECT_EQ(failed.broker_output, not_utf8);
  EXPECT_THAT(failed.by_hand, testing::ElementsAre("run", "send"));
  EXPECT_EQ(failed.mismatch.value().position, 0U);
  EXPECT_EQ(failed.mismatch.value().repair.value().frame, Bytes{3});
  EXPECT_FALSE(failed.transcript.at(0).outcome);
  EXPECT_EQ(failed.transcript.at(1).files, stage_with_a_failure().cases[0].transcript[1].files);
}

TEST(PackedResult, DecodesRequestsAndRepliesAgain) {
  const Event event = unpack_result(pack_result(stage_with_a_failure())).cases.at(0).transcript.at(1);
  ASSERT_TRUE(event.is_reply_to(protocol::ApiKey::api_versions));
  EXPECT_EQ(event.request->correlation_id, 7);
  EXPECT_EQ(event.request->sent_at, Millis(4));
  EXPECT_EQ(event.reply.body.at("ErrorCode"), 35);
}

TEST(PackedResult, OneThatIsCutShortIsRefused) {
  const std::string packed = pack_result(stage_with_a_failure());
  EXPECT_THROW(unpack_result(packed.substr(0, packed.size() - 1)), RigError);
}

}  // namespace
}  // namespace tester
