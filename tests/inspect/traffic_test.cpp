#include "tester/inspect/traffic.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "protocol/reflect/compose.hpp"

namespace tester {
namespace {

using testing::ElementsAre;

class KafkaTraffic : public testing::Test {
 protected:
  static protocol::Bytes request(int id) {
    return protocol::compose_request(
        *protocol::find_schema("MetadataRequest"), 4,
        {{"RequestApiKey", 3}, {"RequestApiVersion", 4}, {"CorrelationId", id}, {"ClientId", "me"}},
        protocol::Json::object());
  }
  static protocol::Bytes response(int id) {
    return protocol::compose_response(protocol::ApiKey::metadata, 4, {{"CorrelationId", id}}, protocol::Json::object());
  }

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

TEST_F(KafkaTraffic, OtherProtocolsAreNotMistakenForKafkas) {
  open();
  up(protocol::as_bytes("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"));
  up(protocol::from_hex("1603010200010001fc03030102030405060708").value());
  EXPECT_THAT(seen, ElementsAre());
  EXPECT_TRUE(traffic.finish().saw_tls);
}

}  // namespace
}  // namespace tester
