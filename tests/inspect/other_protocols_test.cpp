#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <random>

#include "tester/inspect/value_text.hpp"
#include "tests/inspect/made_capture.hpp"

namespace tester {
namespace {

using protocol::Bytes;
using testing::HasSubstr;

std::string hex_of(std::string_view text) { return protocol::to_hex(protocol::as_bytes(text)); }
std::string sized_hex(const std::string& hex) { return protocol::to_hex(with_size(hex_bytes(hex))); }

// A packet in hex, after > if the client sends it and < if the server does.
using Dialogue = std::vector<std::string>;

Dialogue zookeeper_dialogue() {
  const std::string password = sized_hex(std::string(32, '0'));
  Dialogue packets{">" + sized_hex("00000000 0000000000000000 00007530 0000000000000000" + password + "00"),
                   "<" + sized_hex("00000000 00007530 0100000000000063" + password + "00")};
  // A request's number and type read as a key, a version and a correlation id; and so do a reply's first fields.
  for (const int first : {1, 0x30000, 0x120000}) {
    for (int xid = first; xid < first + 10; ++xid) {
      packets.push_back(
          ">" + sized_hex(fmt::format("{:08x} {:08x}", xid, xid == 4 ? 4 : 8) + sized_hex(hex_of("/brokers")) + "00"));
      packets.push_back("<" + sized_hex(fmt::format("{:08x} 0000000000000009 00000000 00000000", xid)));
    }
  }
  return packets;
}

std::map<std::string, Dialogue> other_dialogues() {
  const auto postgresql = [](const std::string& user) {
    const std::string body = "00030000" + hex_of("user") + "00" + hex_of(user) + "00" + hex_of("options") + "00" +
                             hex_of(std::string(120, 'x')) + "0000";
    return Dialogue{fmt::format(">{:08x}{}", hex_bytes(body).size() + 4, body), "<52 00000008 00000000",
                    ">51 0000000d" + hex_of("select 1") + "00", "<5a 00000005 49"};
  };
  const std::string json = hex_of(R"({"text":")" + std::string(30'000, 'a') + R"("})");
  std::map<std::string, Dialogue> dialogues{
      {"ZooKeeper", zookeeper_dialogue()},
      {"HTTP", {">" + hex_of("GET / HTTP/1.1\r\nHost: a\r\n\r\n"), "<" + hex_of("HTTP/1.1 204 No Content\r\n\r\n")}},
      {"gRPC",
       {">" + hex_of("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"), "<000000 04 00 00000000",
        ">00000c 00 00 00000001 00 00000007" + hex_of(R"({"a":1})"), "<000007 00 00 00000001 00 00000002 7b7d"}},
      {"PostgreSQL", postgresql("postgres")},
      {"PostgreSQL with a long name", postgresql("application_user_of_the_orders_service")},
      {"MySQL",
       {"<0c000000 0a" + hex_of("8.0.36") + "00 09000000", ">09000000 03" + hex_of("select 1"), "<01000001 01",
        "<07000002 00000002000000"}},
      {"Redis", {">" + hex_of("*2\r\n$3\r\nGET\r\n$1\r\nk\r\n"), "<" + hex_of("$-1\r\n")}},
      {"Thrift",
       {">" + sized_hex("80010001" + sized_hex(hex_of("ping")) + "00000001 00"),
        "<" + sized_hex("80010002" + sized_hex(hex_of("ping")) + "00000001 00")}},
      {"Thrift without a version",
       {">" + sized_hex(sized_hex(hex_of("getUser")) + "01 00000001 00"),
        "<" + sized_hex(sized_hex(hex_of("getUser")) + "02 00000001 00")}},
      {"Java's writeLong and writeUTF",
       {">" + sized_hex("0000000000000001 0003" + hex_of("get")),
        "<" + sized_hex("0000000000000001 0002" + hex_of("ok")),
        ">" + sized_hex("0000000000000002 0003" + hex_of("put")),
        "<" + sized_hex("0000000000000002 0002" + hex_of("ok"))}},
      {"sized JSON", {">" + sized_hex(json), "<" + sized_hex(json)}},
      {"sized zeros", {">" + sized_hex(std::string(40, '0')), "<" + sized_hex(std::string(40, '0'))}}};
  std::mt19937 random(11);
  for (int round = 0; round < 40; ++round) {
    Dialogue& packets = dialogues[fmt::format("random {}", round)];
    for (int i = 0; i < 6; ++i) {
      Bytes bytes(1 + random() % 80);
      for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random());
      packets.push_back((i % 2 == 0 ? ">" : "<") + protocol::to_hex(round % 2 == 0 ? bytes : with_size(bytes)));
    }
  }
  return dialogues;
}

void play(std::span<const std::string> packets, MadeCapture& capture) {
  for (const std::string& packet : packets) {
    const Bytes bytes = hex_bytes(packet.substr(1));
    packet.starts_with('>') ? capture.up(bytes) : capture.down(bytes);
  }
}

TEST(OtherProtocols, AreNeverShownFromTheirStartOrMiddleWholeOrCutNotEvenOnKafkasPort) {
  for (const auto& [name, packets] : other_dialogues()) {
    for (const std::size_t kept_bytes : {std::size_t{30}, SIZE_MAX}) {
      MadeCapture capture(kept_bytes);
      capture.connect(9092).up(request_frame("Metadata", 1, 1, "me")).down(response_frame("Metadata", 1, 1));
      // This one has a request's header to the letter, so on Kafka's port it passes for a malformed request.
      play(packets, capture.connect(name.starts_with("Java") ? 7000 : 9092));
      play(packets, capture.connect(7000));
      for (std::size_t first = 0; first < packets.size(); ++first)
        play(std::span(packets).subspan(first), capture.join(7000));
      const Inspected result = capture.inspect();
      EXPECT_EQ(apis_shown(result), ">Metadata <Metadata") << name << ", keeping " << kept_bytes;
      EXPECT_THAT(result.warnings, HasSubstr(fmt::format("{} connections left out as not Kafka", packets.size() + 2)))
          << name;
    }
  }
}

TEST(OtherProtocols, AreNotShownAsRequestsWhenPasted) {
  for (const auto& [name, packets] : other_dialogues()) {
    if (name.starts_with("Java")) continue;  // as on Kafka's port
    EXPECT_THAT(apis_shown(inspected_content(packets[0].substr(1))), testing::Not(HasSubstr(">"))) << name;
  }
}

TEST(OtherProtocols, TlsIsNamedBesideKafka) {
  MadeCapture capture;
  capture.connect(9093).up(hex_bytes("1603010200010001fc03030102030405060708"));
  EXPECT_THAT(capture.inspect().error, HasSubstr("encrypted with TLS"));
  EXPECT_THAT(capture.connect(9092).up(request_frame("Metadata", 1, 1, "me")).inspect().warnings,
              HasSubstr("1 connection left out as encrypted with TLS"));
}

TEST(MalformedKafka, IsShownWithItsProblemIfItHasANameAnAnswerOrKafkasPort) {
  const Bytes answer = response_frame("Produce", 3, 7);
  const auto expect_shown = [](const MadeCapture& capture, const std::string& hex) {
    const Inspected result = capture.inspect();
    ASSERT_FALSE(result.items.empty()) << hex;
    EXPECT_TRUE(result.items[0].contains("problems")) << hex;
  };
  const std::string named = "0012 0004 00000007 0002 6d65";  // and no tags or body
  expect_shown(MadeCapture().connect(7000).up(with_size(hex_bytes(named))), named);
  for (const std::string hex :
       {"0012 0004 00000007 ffff", "0012 0004 00000007 0000", "0012 0004 00000007", "270f 0000 00000007 ffff 00",
        "0003 0001 00000007 03 6d65 00000000", "0000 0003 00000007 ffff 00"}) {
    expect_shown(MadeCapture().connect(9092).up(with_size(hex_bytes(hex))), hex);
    expect_shown(MadeCapture().connect(7000).up(with_size(hex_bytes(hex))).down(answer), hex);
  }
}

TEST(MalformedKafka, ThatNothingRecognisesIsShownOnAPortThatIsNamed) {
  const MadeCapture capture =
      std::move(MadeCapture().connect(7000).up(with_size(hex_bytes("0000 0003 00000007 0000 00"))));
  EXPECT_THAT(capture.inspect().warnings, HasSubstr("not Kafka"));
  EXPECT_EQ(apis_shown(capture.inspect(7000)), ">Produce");
}

TEST(OneCorrelationIdThroughout, AProduceThatIsNotAnsweredDoesNotTakeTheNextAnswer) {
  MadeCapture capture;
  capture.connect(9092).up(request_frame("Produce", 7, 1, "me")).up(request_frame("Metadata", 1, 1, "me"));
  capture.down(response_frame("Metadata", 1, 1));
  capture.up(request_frame("Produce", 7, 1, "me", {{"Acks", 1}})).up(request_frame("Metadata", 1, 1, "me"));
  capture.down(response_frame("Produce", 7, 1)).down(response_frame("Metadata", 1, 1));
  EXPECT_EQ(apis_shown(capture.inspect()), ">Produce >Metadata <Metadata >Produce >Metadata <Produce <Metadata");
}

TEST(KafkaInMidConnection, IsShownOnAnyPortWholeOrCutWithOrWithoutAName) {
  const protocol::Json partition{{"Records", std::string(200, '0')}};
  const protocol::Json body{{"TopicData", {{{"Name", "orders"}, {"PartitionData", {partition}}}}}};
  for (const std::size_t kept_bytes : {std::size_t{30}, SIZE_MAX}) {
    for (const protocol::Json& client_id : {protocol::Json("me"), protocol::Json(""), protocol::Json()}) {
      MadeCapture capture(kept_bytes);
      capture.join(60000).down(response_frame("Produce", 7, 4));
      capture.up(request_frame("Produce", 7, 5, client_id, body)).down(response_frame("Produce", 7, 5));
      EXPECT_EQ(apis_shown(capture.inspect()), ">Produce <Produce") << client_id << kept_bytes;
    }
    MadeCapture unanswered(kept_bytes);
    unanswered.join(7000).up(request_frame("Produce", 7, 5, "me", body)).up(request_frame("Produce", 7, 6, "me", body));
    EXPECT_EQ(apis_shown(unanswered.inspect()), ">Produce >Produce") << kept_bytes;
  }
}

TEST(SaslTokens, AreShownForAsManyRoundsAsTheyLastInACaptureOrPasted) {
  using namespace std::string_literals;
  // The second reads as a header with a client's name.
  const std::vector<std::vector<std::string>> logins{
      {"n,,n=me,r=abc", "r=abcdef,s=c2FsdA==,i=4096", "c=biws,r=abcdef,p=cHJvb2Y=", "v=c2lnbmVk"},
      {"\0Account\0"s + std::string(64, '0'), ""},
      {"\x60\x82\x01", "\x60\x01", "", "\x05\x04\x01\xff\x20", "\x05\x04", ""}};
  for (const std::vector<std::string>& tokens : logins) {
    Dialogue packets{">" + protocol::to_hex(request_frame("SaslHandshake", 0, 1, "me")),
                     "<" + protocol::to_hex(response_frame("SaslHandshake", 0, 1))};
    std::string expected = ">SaslHandshake <SaslHandshake ";
    for (const std::string& token : tokens) {
      const std::string direction = packets.size() % 2 == 0 ? ">" : "<";
      packets.push_back(direction + sized_hex(hex_of(token)));
      expected += direction + "SASL token ";
    }
    packets.push_back(">" + protocol::to_hex(request_frame("Metadata", 1, 2, "me")));
    packets.push_back("<" + protocol::to_hex(response_frame("Metadata", 1, 2)));
    MadeCapture capture;
    play(packets, capture.connect(7000));
    std::string pasted;
    for (const std::string& packet : packets) pasted += packet.substr(1);
    for (const Inspected& result : {capture.inspect(), inspected_content(pasted)}) {
      ASSERT_EQ(apis_shown(result), expected + ">Metadata <Metadata");
      EXPECT_EQ(result.items[2]["body"]["Token"], payload_json(protocol::as_bytes(tokens[0])));
      EXPECT_EQ(result.warnings, "");
    }
  }
}

TEST(SaslTokens, TheLastMayGoUnansweredAndNoneFollowsHandshakeV1) {
  const auto after_handshake = [](protocol::Version version) {
    MadeCapture capture;
    capture.connect(9092)
        .up(request_frame("SaslHandshake", version, 1, "me"))
        .down(response_frame("SaslHandshake", version, 1));
    capture.up(with_size(protocol::as_bytes("a last token"))).up(request_frame("Metadata", 1, 2, "me"));
    return apis_shown(capture.down(response_frame("Metadata", 1, 2)).inspect());
  };
  EXPECT_EQ(after_handshake(0), ">SaslHandshake <SaslHandshake >SASL token >Metadata <Metadata");
  EXPECT_THAT(after_handshake(1), testing::Not(HasSubstr("token")));
}

}  // namespace
}  // namespace tester
