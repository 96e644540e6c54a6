#include "tester/inspect/traffic.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tester/capture/reassembler.hpp"
#include "tests/inspect/made_capture.hpp"

namespace tester {
namespace {

using testing::ElementsAre;

class KafkaTraffic : public testing::Test {
 protected:
  static protocol::Bytes request(int id) { return request_frame("Metadata", 4, id, "me"); }
  static protocol::Bytes response(int id) { return response_frame("Metadata", 4, id); }

  void open() {
    connection.saw_handshake = true;
    traffic.add({.kind = TcpEvent::Kind::opened, .connection = connection});
  }
  void up(protocol::ByteView data) { traffic.add({.connection = connection, .data = data}); }
  void down(protocol::ByteView data) {
    traffic.add({.connection = connection, .direction = TcpDirection::to_client, .data = data});
  }
  void lose(std::size_t bytes) {
    traffic.add({.kind = TcpEvent::Kind::gap, .connection = connection, .gap_bytes = bytes});
  }

  TcpConnection connection{.client = {.port = 50000}, .server = {.port = 40000}};
  std::vector<std::string> seen;
  Traffic traffic{std::nullopt, [this](const SeenFrame& frame, const TcpConnection& on, CaptureTime) {
                    seen.push_back(fmt::format("{}{}{} {}", frame.is_request ? '>' : '<', frame.asked.correlation_id,
                                               frame.known_bytes < frame.bytes.size() ? " cut" : "", on.server.port));
                  }};
};

TEST_F(KafkaTraffic, FramesMayComeAByteAtATimeOrSeveralAtOnce) {
  open();
  for (const std::uint8_t& byte : request(1)) up({&byte, 1});
  protocol::Bytes two = request(2);
  protocol::append(two, request(3));
  up(two);
  for (const std::uint8_t& byte : response(1)) down({&byte, 1});
  down(response(3));
  EXPECT_THAT(seen, ElementsAre(">1 40000", ">2 40000", ">3 40000", "<1 40000", "<3 40000"));
}

TEST_F(KafkaTraffic, InMidConnectionTheBrokerIsWhoeverGetsRequestsEvenOnTheHigherPort) {
  up(response(4));  // reads as the start of a Produce v4 request without a client id
  down(request(5));
  up(response(5));
  EXPECT_THAT(seen, ElementsAre(">5 50000", "<5 50000"));
  EXPECT_EQ(traffic.finish().unplaced_bytes, response(4).size());
}

TEST_F(KafkaTraffic, AfterAGapTheNextRequestIsFoundAgain) {
  open();
  up(protocol::ByteView(request(1)).first(16));
  lose(request(1).size() - 16 + 5);
  up(protocol::ByteView(request(2)).subspan(5));
  up(request(3));
  down(response(2));
  down(response(3));
  EXPECT_THAT(seen, ElementsAre(">1 cut 40000", ">3 40000", "<3 40000"));
  EXPECT_EQ(traffic.finish().unasked_responses, 1);
}

TEST_F(KafkaTraffic, AWrongCorrelationIdIsShownAndCounted) {
  open();
  up(request(1));
  down(response(7));
  EXPECT_THAT(seen, ElementsAre(">1 40000", "<7 40000"));
  EXPECT_EQ(traffic.finish().wrong_correlation_ids, 1);
}

TEST_F(KafkaTraffic, AfterAGapDataThatLooksLikeARequestWithoutANameIsNotOneOfANamedClients) {
  open();
  up(request(1));
  lose(100);
  up(with_size(protocol::Bytes(20)));  // exactly a Produce v0 request
  up(request(2));
  EXPECT_THAT(seen, ElementsAre(">1 40000", ">2 40000"));
}

TEST_F(KafkaTraffic, TheAnswerToAForgottenRequestIsCountedAndNotTakenForAnothers) {
  open();
  protocol::Bytes frame = request(0);
  for (std::int32_t id = 0; id <= std::int32_t{CapturedConnection::max_open_requests}; ++id) {
    protocol::store_big_endian(&frame[8], id);
    up(frame);
  }
  seen.clear();
  down(response(0));
  down(response(1));
  EXPECT_THAT(seen, ElementsAre("<1 40000"));
  EXPECT_EQ(traffic.finish().outrun_responses, 1);
}

TEST_F(KafkaTraffic, AHundredThousandConnectionsMayWaitAtOnce) {
  constexpr std::uint32_t count = 100'000;
  Reassembler reassembler([&](const TcpEvent& event) { traffic.add(event); },
                          [&](std::size_t number) { traffic.forget(number); });
  const protocol::Bytes question = request(1);
  const protocol::Bytes answer = response(1);
  for (const bool is_request : {true, false}) {
    for (std::uint32_t i = 0; i < count; ++i) {
      TcpSegment segment{.from = {.port = 50000}, .to = {.port = 9092}, .payload = is_request ? question : answer};
      protocol::store_big_endian(segment.from.address.data(), i);
      if (!is_request) std::swap(segment.from, segment.to);
      reassembler.add(segment, {});
    }
  }
  EXPECT_EQ(std::ranges::count(seen, "<1 9092"), count);
}

}  // namespace
}  // namespace tester
