#include "tester/capture/packet.hpp"

#include <gmock/gmock.h>
#include <pcap/dlt.h>

namespace tester {
namespace {

const std::string tcp_saying_hi = "c350 2384 00000064 000001f4 5018 ffff 0000 0000 6869";
const std::string in_ipv4 = "4500 002a 0000 4000 4006 0000 7f000001 0a000002" + tcp_saying_hi;
const std::string in_ipv6_after_options =
    "60000000 001e 0040 00000000000000000000000000000001 00000000000000000000000000000002 0600 000000000000" +
    tcp_saying_hi;

TEST(Packet, EveryLinkTypeLeadsToTheSameSegment) {
  const std::vector<std::pair<int, std::string>> links{
      {DLT_EN10MB, "000000000000 000000000000 0800"},
      {DLT_EN10MB, "000000000000 000000000000 88a8 0001 8100 0002 0800"},
      {DLT_LINUX_SLL, "0000 0304 0006 0000000000000000 0800"},
      {DLT_LINUX_SLL2, "0800 0000 00000001 0304 00 06 0000000000000000"},
      {DLT_NULL, "02000000"},
      {DLT_RAW, ""}};
  for (const auto& [link_type, header] : links) {
    const protocol::Bytes padded = protocol::from_hex(header + in_ipv4 + "00000000").value();
    const TcpSegment segment = parse_packet(link_type, padded, padded.size()).value();
    EXPECT_EQ(segment.from.to_string(), "127.0.0.1:50000");
    EXPECT_EQ(segment.to.to_string(), "10.0.0.2:9092");
    EXPECT_EQ(segment.sequence, 100);
    EXPECT_EQ(segment.acknowledged, 500);
    EXPECT_EQ(protocol::as_text(segment.payload), "hi") << header;
  }
}

TEST(Packet, WhatWasCutOffIsCountedAndNeverRead) {
  const protocol::Bytes whole = protocol::from_hex(in_ipv6_after_options).value();
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    const protocol::Bytes cut = protocol::copy_of(protocol::ByteView(whole).first(size));
    const auto segment = parse_packet(DLT_RAW, cut, whole.size());
    ASSERT_EQ(segment.has_value(), size >= 40 + 8 + 14) << size;
    if (!segment) continue;
    EXPECT_EQ(segment->to.to_string(), "[::2]:9092");
    EXPECT_EQ(segment->payload.size() + segment->cut_bytes, 2);
  }
}

}  // namespace
}  // namespace tester
