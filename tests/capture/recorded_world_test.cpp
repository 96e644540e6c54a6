#include "tester/record/recorded_world.hpp"

#include <gmock/gmock.h>

namespace tester {
namespace {

// In each test, a case sends at 0 ms and listens until 50 ms.
class RecordedListen : public testing::Test {
 protected:
  void happens(int at_ms, std::size_t connection, TcpDirection direction, std::string_view text) {
    world.add({.kind = text.empty() ? TcpEvent::Kind::closed : TcpEvent::Kind::data,
               .connection = {.number = connection},
               .direction = direction,
               .time = Millis(at_ms),
               .data = protocol::as_bytes(text)});
  }

  void SetUp() override { happens(0, 0, TcpDirection::to_server, "fetch"); }

  World::Received listen() {
    world.write(world.connect(), protocol::as_bytes("fetch"));
    return world.read(0, heard, Millis(50));
  }

  RecordedWorld world;
  Bytes heard;
};

TEST_F(RecordedListen, HearsKafkaCloseFirst) {
  happens(50, 0, TcpDirection::to_client, "");
  happens(50, 0, TcpDirection::to_server, "");
  EXPECT_EQ(listen(), World::Received::closed);
}

TEST_F(RecordedListen, DoesNotHearKafkaAnswerTheCasesOwnClose) {
  happens(50, 0, TcpDirection::to_server, "");
  happens(50, 0, TcpDirection::to_client, "");
  EXPECT_EQ(listen(), World::Received::timed_out);
}

TEST_F(RecordedListen, HearsAReplyThatCameBeforeTheNextWrite) {
  happens(50, 0, TcpDirection::to_client, "records");
  happens(50, 1, TcpDirection::to_server, "produce");
  EXPECT_EQ(listen(), World::Received::data);
  EXPECT_EQ(protocol::as_text(heard), "records");
}

TEST_F(RecordedListen, LeavesAReplyThatTheNextWriteCausedForLater) {
  happens(50, 1, TcpDirection::to_server, "produce");
  happens(50, 0, TcpDirection::to_client, "records");
  EXPECT_EQ(listen(), World::Received::timed_out);
  world.write(world.connect(), protocol::as_bytes("produce"));
  EXPECT_EQ(world.read(0, heard, Millis(51)), World::Received::data);
}

}  // namespace
}  // namespace tester
