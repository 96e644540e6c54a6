// Finds the TCP segment in a captured packet: through the link header, then IPv4 or IPv6.
#pragma once

#include <optional>

#include "protocol/bytes.hpp"
#include "tester/client/endpoint.hpp"

namespace tester {

struct TcpSegment {
  Endpoint from;
  Endpoint to;
  std::uint32_t sequence = 0;
  std::optional<std::uint32_t> acknowledged;
  bool syn = false;
  bool fin = false;
  bool rst = false;
  protocol::ByteView payload;  // as much of it as was captured
  std::size_t cut_bytes = 0;   // the rest, which the capture's snapshot length left out
};

// `link_type` is one of libpcap's DLT_ numbers.
bool is_known_link_type(int link_type);

// Empty for anything but TCP, for a fragment of an IP packet, and where the ports, numbers and flags were cut off.
std::optional<TcpSegment> parse_packet(int link_type, protocol::ByteView captured, std::size_t wire_bytes);

}  // namespace tester
