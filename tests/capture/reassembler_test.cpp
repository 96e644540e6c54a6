#include "tester/capture/reassembler.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace tester {
namespace {

using testing::ElementsAre;

const Endpoint client_end{.address = {127, 0, 0, 1}, .port = 50000};
const Endpoint server_end{.address = {127, 0, 0, 1}, .port = 9092};

class Reassembly : public testing::Test {
 protected:
  void client(std::uint32_t sequence, std::string_view text, TcpSegment segment = {}) {
    add(client_end, server_end, sequence, text, segment);
  }
  void server(std::uint32_t sequence, std::string_view text, TcpSegment segment = {}) {
    add(server_end, client_end, sequence, text, segment);
  }
  void handshake(std::uint32_t first) {
    client(first - 1, "", {.syn = true});
    server(499, "", {.acknowledged = first, .syn = true});
  }

  void add(const Endpoint& from, const Endpoint& to, std::uint32_t sequence, std::string_view text,
           TcpSegment segment) {
    segment.from = from;
    segment.to = to;
    segment.sequence = sequence;
    segment.payload = protocol::as_bytes(text);
    reassembler.add(segment, {});
  }

  void note(const TcpEvent& event) {
    const std::array<std::string, 4> texts{"opened", std::string(protocol::as_text(event.data)),
                                           fmt::format("gap {}", event.gap_bytes), event.reset ? "reset" : "fin"};
    events.push_back(fmt::format("{}{}{}", event.connection.number,
                                 event.direction == TcpDirection::to_server ? '>' : '<',
                                 texts.at(static_cast<std::size_t>(event.kind))));
    stream += protocol::as_text(event.data);
  }

  std::vector<std::string> events;
  std::string stream;
  Reassembler reassembler{[this](const TcpEvent& event) { note(event); }};
};

TEST_F(Reassembly, ShuffledOverlappingSegmentsGiveTheStreamOnceEvenWhereNumbersWrap) {
  std::mt19937 random(1);
  for (std::uint32_t round = 0; round < 200; ++round) {
    std::string sent(300, '\0');
    for (char& byte : sent) byte = static_cast<char>(random());
    std::vector<std::pair<std::uint32_t, std::uint32_t>> cuts;
    for (std::uint32_t at = 0; at < sent.size(); at += 10) cuts.emplace_back(at, 10 + random() % 30);
    for (int repeats = 0; repeats < 10; ++repeats) cuts.emplace_back(random() % 300, random() % 50);
    std::ranges::shuffle(cuts, random);
    const std::uint32_t first = UINT32_MAX - round;
    stream.clear();
    handshake(first);
    for (const auto& [at, size] : cuts) client(first + at, std::string_view(sent).substr(at, size));
    ASSERT_EQ(stream, sent);
  }
}

TEST_F(Reassembly, AFinWaitsForTheBytesBeforeIt) {
  handshake(100);
  client(102, "cd", {.fin = true});
  client(100, "ab");
  client(102, "cd", {.fin = true});
  server(500, "late", {.acknowledged = 105});
  EXPECT_THAT(events, ElementsAre("0<opened", "0>ab", "0>cd", "0>fin", "0<late"));
}

TEST_F(Reassembly, AcknowledgedBytesThatTheCaptureLacksAreAGapBeforeTheReply) {
  handshake(100);
  client(105, "fg");
  server(500, "reply", {.acknowledged = 110});
  EXPECT_THAT(events, ElementsAre("0<opened", "0>gap 5", "0>fg", "0>gap 3", "0<reply"));
}

TEST_F(Reassembly, AHoleThatIsNeverFilledIsAGapAtTheEnd) {
  client(100, "a");
  client(105, "f");
  reassembler.finish();
  EXPECT_THAT(events, ElementsAre("0>a", "0>gap 4", "0>f"));
}

TEST_F(Reassembly, ACutPacketIsDataAndThenAGap) {
  server(7, "ab", {.cut_bytes = 8});
  server(17, "k");
  EXPECT_THAT(events, ElementsAre("0<ab", "0<gap 8", "0<k"));
}

TEST_F(Reassembly, ReusedPortsAreANewConnectionAndARefusalIsNone) {
  client(1, "", {.syn = true});
  server(0, "", {.acknowledged = 2, .rst = true});
  handshake(100);
  handshake(100);
  client(100, "", {.rst = true});
  handshake(9000);
  client(9000, "again");
  EXPECT_THAT(events, ElementsAre("0<opened", "0>reset", "1<opened", "1>again"));
}

TEST_F(Reassembly, WaitingBehindAHoleIsBounded) {
  handshake(100);
  const std::string block(1 << 20, 'x');
  for (std::uint32_t i = 0; i < 17; ++i) client(101 + (i << 20U), block);
  EXPECT_EQ(events.at(1), "0>gap 1");
  EXPECT_EQ(stream.size(), 17 * block.size());
  EXPECT_EQ(reassembler.abandoned_holes(), 1);
}

TEST(ReassemblyLimits, EndedConnectionsMakeRoomUnnoticedAndOpenOnesAreCounted) {
  std::vector<std::size_t> forgotten;
  Reassembler reassembler([](const TcpEvent&) {}, [&](std::size_t number) { forgotten.push_back(number); });
  std::uint32_t clients = 0;
  const auto add_connections = [&](std::size_t count, bool reset) {
    for (std::size_t i = 0; i < count; ++i) {
      TcpSegment segment{.from = client_end, .to = server_end, .payload = protocol::as_bytes("a")};
      protocol::store_big_endian(segment.from.address.data(), clients++);
      reassembler.add(segment, {});
      if (reset) reassembler.add({.from = segment.from, .to = server_end, .rst = true}, {});
    }
  };
  add_connections(1, false);
  add_connections(Reassembler::max_ended_connections + 1, true);
  EXPECT_THAT(forgotten, ElementsAre(1));
  EXPECT_EQ(reassembler.forgotten_connections(), 0);
  add_connections(Reassembler::max_open_connections, false);
  EXPECT_THAT(forgotten, ElementsAre(1, 0));
  EXPECT_EQ(reassembler.forgotten_connections(), 1);
}

}  // namespace
}  // namespace tester
