#include <gmock/gmock.h>

#include "tester/inspect/pasted_hex.hpp"
#include "tests/inspect/inspected.hpp"
#include "tests/support/shell.hpp"

namespace tester {
namespace {

using testing::HasSubstr;

// An ApiVersions v4 request, and a reply to it.
const std::string asking = "00000023001200046f7fc66100096b61666b612d636c69000a6b61666b612d636c6904302e3100";
const std::string answering = "000000136f7fc661000002001200000004000000000000";

std::string hex_in(std::string_view text) {
  std::string hex;
  for (const protocol::Bytes& block : parse_pasted_hex(protocol::as_bytes(text))) hex += protocol::to_hex(block);
  return hex;
}

TEST(PastedHex, EveryToolsDumpGivesTheSameBytesThoughItsTextLooksLikeHex) {
  const std::string bytes = "000102030405060708090a0b0c0d0e0f61622063";
  for (const char* text :
       {"00000000: 0001 0203 0405 0607 0809 0a0b 0c0d 0e0f  ................\n"
        "00000010: 6162 2063                                ab c\n",
        "$ hexdump -C x\r\n00000000  00 01 02 03 04 05 06 07  08 09 0a 0b 0c 0d 0e 0f  |................|\r\n"
        "00000010  61 62 20 63                                       |ab c|\r\n00000014\r\n",
        "```\n0000   00 01 02 03 04 05 06 07 08 09 0a 0b 0c 0d 0e 0f   ................\n"
        "0010   61 62 20 63                                       ab c\n```",
        "000000 00 01 02 03 04 05 06 07 08 09 0a 0b 0c 0d 0e 0f\n000010 61 62 20 63\n000014\n",
        "\t0x0000:  0001 0203 0405 0607 0809 0a0b 0c0d 0e0f  ................\n\t0x0010:  6162 2063     ab.c\n",
        "[tester::#PV1] Idx  | Hex | ASCII\n[tester::#PV1] -----+---+--\n"
        "\x1b[33m[tester::#PV1] \x1b[0m0000 | 00 01 02 03 04 05 06 07 08 09 0a 0b 0c 0d 0e 0f | ................\n"
        "[tester::#PV1] 0010 | 61 62 20 63 | ab c\n",
        "\xef\xbb\xbf"
        "00010203 0405\xc2\xa0"
        "0607 // a comment\n08:09:0A:0B 0C-0D-0E-0F\n61622063",
        "char peer0_0[] = { /* Packet 4 */\n0x00, 0x1, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0a, 0x0b,\n"
        "0x0c, 0x0d, 0x0e, 0x0f, 0x61, 0x62, 0x20, 0x63 };",
        R"(b'\x00\x01\x02\x03\x04\x05\x06\x07\x08\t\n\x0b\x0c\r\x0e\x0fab c')"}) {
    EXPECT_EQ(hex_in(text), bytes) << text;
  }
}

TEST(PastedHex, AStarRepeatsTheLineBeforeIt) {
  EXPECT_EQ(
      hex_in("00000000  00 00 00 00 00 00 00 00  00 00 00 00 00 00 00 00  |................|\n*\n00000030  01  |.|\n"),
      std::string(96, '0') + "01");
}

TEST(PastedHex, WhatWouldBeMisreadIsRefusedWithItsLine) {
  const auto error = [](const char* text) { return inspected_content(text).error; };
  EXPECT_THAT(error("00 00\n00 2 3"), HasSubstr("line 2: \"2\" has an odd number"));
  EXPECT_THAT(error("hello"), HasSubstr("line 1: \"hello\" is not hex"));
  EXPECT_THAT(error("0000000 0000 2300 1200 0400"), HasSubstr("swap each pair"));
  EXPECT_THAT(error("00000000: 0001 0203\n00000008: 0001"),
              HasSubstr("line 2 starts at offset 8, but line 1 ends at 4"));
  EXPECT_THAT(error("00000000: 0001\n*\nfffffff0: 0001"), HasSubstr("16 MiB"));
  EXPECT_THAT(inspected_content(std::string("\xff\xfe"
                                            "0\0"
                                            "0\0",
                                            6))
                  .error,
              HasSubstr("line 1: this is not text in UTF-8"));
}

TEST(InspectHex, AResponseIsKnownByTheRequestBeforeItAsInWiresharksFollowStream) {
  const Inspected result = inspected_content(
      "00000000  00 00 00 23 00 12 00 04  6f 7f c6 61 00 09 6b 61   ...#.... o..a..ka\n"
      "00000010  66 6b 61 2d 63 6c 69 00  0a 6b 61 66 6b 61 2d 63   fka-cli. .kafka-c\n"
      "00000020  6c 69 04 30 2e 31 00                               li.0.1.\n"
      "    00000000  00 00 00 13 6f 7f c6 61  00 00 02 00 12 00 00 00   ....o..a ........\n"
      "    00000010  04 00 00 00 00 00 00                               .......\n");
  ASSERT_EQ(result.items.size(), 2) << result.error;
  EXPECT_EQ(result.items[0]["header"]["ClientId"], "kafka-cli");
  EXPECT_EQ(result.items[1]["body"].dump(),
            R"({"ErrorCode":0,"ApiKeys":[{"ApiKey":18,"MinVersion":0,"MaxVersion":4}],"ThrottleTimeMs":0})");
  EXPECT_THAT(result.tree, HasSubstr("ErrorCode: 0 (NONE)"));
}

TEST(InspectHex, APacketsHeadersAreTakenOff) {
  const std::string headers =
      "000000000000000000000000 0800 4500004f00004000400600007f0000017f000001 "
      "c350238400000064000001f45018ffff00000000 ";
  EXPECT_EQ(inspected_content(headers + asking).items.at(0)["api"], "ApiVersions");
}

TEST(InspectHex, AWrongOrMissingSizeIsNamed) {
  EXPECT_THAT(inspected_content("00000027" + asking.substr(8)).warnings, HasSubstr("says 39, but 35 bytes follow"));
  EXPECT_THAT(inspected_content(asking.substr(8)).warnings, HasSubstr("lacks the four bytes of its size"));
  EXPECT_THAT(inspected_content(asking.substr(0, 50)).warnings, HasSubstr("25 of its 39 bytes"));
}

TEST(InspectHex, AResponseAloneIsNotGuessedAt) {
  EXPECT_THAT(inspected_content("0000000a 00000007 00000000 0000").error, HasSubstr("Heartbeat:3"));
  EXPECT_EQ(inspected_content(answering, {.file = "x", .reply_to = "ApiVersions:v4"}).items.at(0)["direction"],
            "response");
  EXPECT_THAT(inspected_content(answering, {.file = "x", .reply_to = "Fetch:16"}).warnings,
              HasSubstr("Fetch v16 response"));
  EXPECT_THAT(inspected_content(answering, {.file = "x", .reply_to = "fetch:16"}).error,
              HasSubstr("Did you mean \"Fetch\""));
}

TEST(InspectCommand, ReadsPipesAndArguments) {
  const std::string program = shell_quote(support::program("brokerlab").string());
  const auto shell = [](const std::string& line) { return support::run({"sh", "-c", line}); };
  EXPECT_THAT(shell("echo " + asking + " | " + program + " inspect").output, HasSubstr("ApiVersions v4 request"));
  EXPECT_THAT(shell(program + " inspect " + asking).output, HasSubstr("ApiVersions v4 request"));
  EXPECT_THAT(shell("cat " + shell_quote(sample_capture("ipv6.pcap")) + " | " + program + " inspect -").output,
              HasSubstr("[::1]:9092"));
  EXPECT_EQ(shell(program + " inspect /dev/null").exit_code, exit_rig_fault);
}

}  // namespace
}  // namespace tester
