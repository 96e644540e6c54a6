#include "tester/capture/capture_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "tester/capture/packet.hpp"
#include "tester/capture/pcap_handle.hpp"
#include "tester/capture/reassembler.hpp"
#include "tester/errors.hpp"

namespace tester {
namespace {

// pcapng has room for times that overflow a count of microseconds.
CaptureTime time_of_packet(const pcap_pkthdr& header) {
  const std::chrono::seconds seconds(std::clamp<std::int64_t>(header.ts.tv_sec, 0, UINT32_MAX));
  return seconds + CaptureTime(header.ts.tv_usec);
}

}  // namespace

bool starts_like_capture(protocol::ByteView start) {
  // pcap in microseconds and in nanoseconds, each in both byte orders; then pcapng.
  constexpr std::array<std::uint32_t, 5> magics{0xa1b2c3d4, 0xd4c3b2a1, 0xa1b23c4d, 0x4d3cb2a1, 0x0a0d0d0a};
  return start.size() >= 4 && std::ranges::count(magics, protocol::load_big_endian<std::uint32_t>(start.data())) > 0;
}

CaptureSummary read_capture(const std::filesystem::path& path, const TcpListener& listener) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) throw RigError(fmt::format("cannot read {}: {}", path.string(), std::strerror(errno)));
  return read_capture(file, path.string(), listener);
}

CaptureSummary read_capture(std::FILE* file, const std::string& name, const TcpListener& listener,
                            const std::function<void(std::size_t)>& on_forgotten) {
  PcapError error{};
  const PcapHandle handle(pcap_fopen_offline(file, error.data()));
  if (!handle) {
    std::fclose(file);
    throw RigError(fmt::format("cannot read {} as a capture: {}", name, error.data()));
  }
  const int link_type = pcap_datalink(handle.get());
  if (!is_known_link_type(link_type)) {
    throw RigError(fmt::format("{} has the link type {}. Ethernet, Linux cooked, BSD loopback and raw IP can be read.",
                               name, pcap_datalink_val_to_description_or_dlt(link_type)));
  }

  CaptureSummary summary{.snapshot_bytes = static_cast<std::size_t>(pcap_snapshot(handle.get()))};
  Reassembler reassembler(listener, on_forgotten);
  pcap_pkthdr* header = nullptr;
  const std::uint8_t* bytes = nullptr;
  int status = 0;
  while ((status = pcap_next_ex(handle.get(), &header, &bytes)) == 1) {
    ++summary.packets;
    if (header->caplen < header->len) ++summary.cut_packets;
    if (const auto segment = parse_packet(link_type, {bytes, header->caplen}, header->len)) {
      ++summary.tcp_packets;
      reassembler.add(*segment, time_of_packet(*header));
    }
  }
  if (status == PCAP_ERROR) summary.damage = pcap_geterr(handle.get());
  // libpcap has no code for this, only its message.
  summary.mixes_interfaces = summary.damage.find("of the first interface") != std::string::npos;
  reassembler.finish();
  summary.forgotten_connections = reassembler.forgotten_connections();
  summary.abandoned_holes = reassembler.abandoned_holes();
  return summary;
}

}  // namespace tester
