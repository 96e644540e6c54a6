#include "tester/capture/packet.hpp"

#include <pcap/dlt.h>

#include <algorithm>

#include "protocol/reader.hpp"

namespace tester {
namespace {

using protocol::ByteView;
using protocol::Reader;

constexpr std::uint8_t tcp_protocol = 6;

// Each of these moves the reader past one header, and says whether what follows is worth reading.

bool skip_ether_type(Reader& in, std::uint16_t type) {
  constexpr std::uint16_t ipv4 = 0x0800;
  constexpr std::uint16_t ipv6 = 0x86dd;
  constexpr std::uint16_t vlan = 0x8100;
  constexpr std::uint16_t outer_vlan = 0x88a8;
  while (type == vlan || type == outer_vlan) {
    in.take(2);
    type = in.integer<std::uint16_t>();
  }
  return type == ipv4 || type == ipv6;
}

bool skip_link_header(Reader& in, int link_type) {
  switch (link_type) {
    case DLT_EN10MB: in.take(12); return skip_ether_type(in, in.integer<std::uint16_t>());
    case DLT_LINUX_SLL: in.take(14); return skip_ether_type(in, in.integer<std::uint16_t>());
    case DLT_LINUX_SLL2: {
      const auto type = in.integer<std::uint16_t>();
      in.take(18);
      return skip_ether_type(in, type);
    }
    // The address family here is numbered differently by each system. The IP header says its version anyway.
    case DLT_NULL:
    case DLT_LOOP: in.take(4); return true;
    default: return true;
  }
}

void read_addresses(Reader& in, std::size_t size, TcpSegment& segment) {
  for (Endpoint* endpoint : {&segment.from, &segment.to}) {
    std::ranges::copy(in.take(size), endpoint->address.begin());
    endpoint->is_ipv6 = size == endpoint->address.size();
  }
}

// `ip_bytes` becomes the packet's length by its own header. That is 0 where a network card is left to cut it up.
bool read_ipv4_header(Reader& in, TcpSegment& segment, std::size_t& ip_bytes) {
  constexpr std::size_t fixed_bytes = 20;
  constexpr std::uint16_t fragment_bits = 0x3fff;
  const std::size_t header_bytes = std::size_t{in.take(2)[0] & 0x0fU} * 4;
  ip_bytes = in.integer<std::uint16_t>();
  in.take(2);
  const bool is_fragment = (in.integer<std::uint16_t>() & fragment_bits) != 0;
  const bool is_tcp = in.take(4)[1] == tcp_protocol;
  read_addresses(in, 4, segment);
  if (is_fragment || !is_tcp || header_bytes < fixed_bytes) return false;
  in.take(header_bytes - fixed_bytes);
  return true;
}

bool read_ipv6_header(Reader& in, TcpSegment& segment, std::size_t& ip_bytes) {
  constexpr std::size_t fixed_bytes = 40;
  constexpr std::uint8_t hop_by_hop = 0;
  constexpr std::uint8_t routing = 43;
  constexpr std::uint8_t destination_options = 60;
  in.take(4);
  const auto payload_bytes = in.integer<std::uint16_t>();
  ip_bytes = payload_bytes == 0 ? 0 : fixed_bytes + payload_bytes;
  std::uint8_t next = in.take(2)[0];
  read_addresses(in, 16, segment);
  while (next == hop_by_hop || next == routing || next == destination_options) {
    const ByteView extension = in.take(8);
    next = extension[0];
    in.take(std::size_t{extension[1]} * 8);
  }
  return next == tcp_protocol;
}

// `tcp` is what was captured of a segment of `tcp_bytes`.
bool read_tcp(ByteView tcp, std::size_t tcp_bytes, TcpSegment& segment) {
  constexpr std::size_t fixed_bytes = 20;
  Reader in(tcp);
  segment.from.port = in.integer<Port>();
  segment.to.port = in.integer<Port>();
  segment.sequence = in.integer<std::uint32_t>();
  const auto acknowledged = in.integer<std::uint32_t>();
  const std::size_t header_bytes = std::size_t{in.integer<std::uint8_t>()} / 16 * 4;
  const auto flags = in.integer<std::uint8_t>();
  segment.fin = (flags & 0x01U) != 0;
  segment.syn = (flags & 0x02U) != 0;
  segment.rst = (flags & 0x04U) != 0;
  if ((flags & 0x10U) != 0) segment.acknowledged = acknowledged;
  if (header_bytes < fixed_bytes || header_bytes > tcp_bytes) return false;
  // A short Ethernet frame is padded, so the capture may also hold more than the segment.
  const std::size_t end = std::min(tcp.size(), tcp_bytes);
  if (end > header_bytes) segment.payload = tcp.subspan(header_bytes, end - header_bytes);
  segment.cut_bytes = tcp_bytes - header_bytes - segment.payload.size();
  return true;
}

}  // namespace

bool is_known_link_type(int link_type) {
  constexpr std::array known{DLT_EN10MB, DLT_LINUX_SLL, DLT_LINUX_SLL2, DLT_NULL,
                             DLT_LOOP,   DLT_RAW,       DLT_IPV4,       DLT_IPV6};
  return std::ranges::find(known, link_type) != known.end();
}

std::optional<TcpSegment> parse_packet(int link_type, ByteView captured, std::size_t wire_bytes) {
  try {
    Reader in(captured);
    if (!skip_link_header(in, link_type) || in.remaining() == 0) return std::nullopt;
    const std::size_t ip_start = in.position();
    const unsigned version = in.rest()[0] / 16U;
    TcpSegment segment;
    std::size_t ip_bytes = 0;
    const bool is_tcp = (version == 4 && read_ipv4_header(in, segment, ip_bytes)) ||
                        (version == 6 && read_ipv6_header(in, segment, ip_bytes));
    const std::size_t ip_end = ip_bytes == 0 ? wire_bytes : ip_start + ip_bytes;
    if (!is_tcp || ip_end < in.position() || !read_tcp(in.rest(), ip_end - in.position(), segment)) return std::nullopt;
    return segment;
  } catch (const protocol::DecodeError&) {
    return std::nullopt;
  }
}

}  // namespace tester
