#include "tester/capture/capture_writer.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstring>

#include "protocol/writer.hpp"
#include "tester/errors.hpp"
#include "tester/move_aside.hpp"

namespace tester {
namespace {

namespace written_flag {
constexpr std::uint8_t fin = 0x01, syn = 0x02, rst = 0x04, push = 0x08, ack = 0x10;
}

constexpr int max_written_packet_bytes = 65'535;
constexpr std::size_t max_written_segment_bytes = 60'000;

// RFC 1071: the complement of the one's complement sum of 16-bit words.
std::uint16_t internet_checksum(protocol::ByteView bytes, std::uint32_t sum = 0) {
  for (std::size_t i = 0; i < bytes.size(); ++i) sum += i % 2 == 0 ? bytes[i] << 8U : bytes[i];
  while (sum > 0xffff) sum = (sum & 0xffffU) + (sum >> 16U);
  return static_cast<std::uint16_t>(~sum);
}

protocol::Bytes ipv4_packet(const Endpoint& from, const Endpoint& to, protocol::ByteView segment) {
  constexpr std::size_t header_bytes = 20, ip_checksum = 10, addresses = 12, tcp_checksum = header_bytes + 16;
  constexpr std::uint8_t tcp_protocol = 6;
  protocol::Writer out;
  out.integer<std::uint16_t>(0x4500);  // version 4, and a header of five words
  out.integer(static_cast<std::uint16_t>(header_bytes + segment.size()));
  out.integer<std::uint32_t>(0x4000);  // no id, and not to be fragmented
  out.integer<std::uint8_t>(64);       // time to live
  out.integer(tcp_protocol);
  out.integer<std::uint16_t>(0);
  out.raw(std::span(from.address).first(4));
  out.raw(std::span(to.address).first(4));
  protocol::store_big_endian(&out.bytes[ip_checksum], internet_checksum(out.bytes));
  out.raw(segment);
  // TCP's checksum also covers the addresses, the protocol and its own length.
  const auto rest = static_cast<std::uint32_t>(tcp_protocol + segment.size());
  protocol::store_big_endian(&out.bytes[tcp_checksum],
                             internet_checksum(std::span(out.bytes).subspan(addresses), rest));
  return std::move(out.bytes);
}

[[noreturn]] void refuse_capture(const fs::path& path, std::string_view why) {
  throw RigError(fmt::format("cannot write the capture {}: {}", path.string(), why));
}

}  // namespace

void require_capture_path(const fs::path& path) {
  if (path == "-" || path.string().starts_with("/dev/std") || (fs::exists(path) && !fs::is_regular_file(path)))
    refuse_capture(path, "give the name of a plain file");
  if (::access((fs::weakly_canonical(fs::absolute(path)).parent_path() / ".").c_str(), W_OK) != 0)
    refuse_capture(path, std::strerror(errno));
}

CaptureWriter::CaptureWriter(const fs::path& path)
    : path_(path), handle_(pcap_open_dead(DLT_RAW, max_written_packet_bytes)) {
  if (fs::is_regular_file(path) && !fs::is_empty(path)) move_aside(path, "the capture takes its name");
  file_.reset(pcap_dump_open(handle_.get(), path.c_str()));
  if (!file_) refuse_capture(path, pcap_geterr(handle_.get()));
  flush();
}

void CaptureWriter::add(const TcpEvent& event) {
  using namespace written_flag;
  if (event.kind == TcpEvent::Kind::opened) {
    // A client's port may come again, and a reader tells the two connections apart by their first numbers.
    streams_[event.connection.number].next_sequence.fill(static_cast<std::uint32_t>(event.time.count()));
    write_packet(event, TcpDirection::to_server, syn);
    write_packet(event, TcpDirection::to_client, syn | ack);
    write_packet(event, TcpDirection::to_server, ack);
  }
  for (protocol::ByteView rest = event.data; !rest.empty();) {
    const std::size_t size = std::min(rest.size(), max_written_segment_bytes);
    write_packet(event, event.direction, push | ack, rest.first(size));
    rest = rest.subspan(size);
  }
  if (event.kind == TcpEvent::Kind::closed) {
    write_packet(event, event.direction, (event.reset ? rst : fin) | ack);
    if (event.reset || ++streams_[event.connection.number].fins == 2) streams_.erase(event.connection.number);
  }
  flush();
}

void CaptureWriter::write_packet(const TcpEvent& event, TcpDirection direction, std::uint8_t flags,
                                 protocol::ByteView data) {
  const bool is_clients = direction == TcpDirection::to_server;
  const Endpoint& from = is_clients ? event.connection.client : event.connection.server;
  const Endpoint& to = is_clients ? event.connection.server : event.connection.client;
  auto& next_sequence = streams_[event.connection.number].next_sequence;
  std::uint32_t& sequence = next_sequence.at(is_clients ? 0 : 1);
  const bool is_syn = (flags & written_flag::syn) != 0;

  protocol::Writer segment;
  segment.integer(from.port);
  segment.integer(to.port);
  segment.integer(sequence);
  segment.integer((flags & written_flag::ack) != 0 ? next_sequence.at(is_clients ? 1 : 0) : 0U);
  segment.integer<std::uint8_t>(is_syn ? 0x60 : 0x50);  // a header of six words, or five
  segment.integer(flags);
  segment.integer<std::uint16_t>(0xffff);  // the window
  segment.integer<std::uint32_t>(0);       // the checksum and the urgent pointer
  // The largest window scale, or Wireshark would say of every large message that it overran the window.
  if (is_syn) segment.integer<std::uint32_t>(0x01'03'03'0e);
  segment.raw(data);
  sequence += static_cast<std::uint32_t>(data.size()) + (is_syn || (flags & written_flag::fin) != 0 ? 1 : 0);

  const protocol::Bytes packet = ipv4_packet(from, to, segment.bytes);
  pcap_pkthdr header{};
  header.ts.tv_sec = static_cast<time_t>(event.time.count() / 1'000'000);
  header.ts.tv_usec = static_cast<suseconds_t>(event.time.count() % 1'000'000);
  header.caplen = header.len = static_cast<bpf_u_int32>(packet.size());
  pcap_dump(reinterpret_cast<u_char*>(file_.get()), &header, packet.data());
}

void CaptureWriter::flush() {
  if (pcap_dump_flush(file_.get()) != 0 || std::ferror(pcap_dump_file(file_.get())) != 0)
    refuse_capture(path_, std::strerror(errno));
}

}  // namespace tester
