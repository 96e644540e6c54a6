// Writes TCP events as a pcap file. No packet was seen, so it makes up those that would have carried them.
#pragma once

#include <filesystem>
#include <map>

#include "tester/capture/packet.hpp"
#include "tester/capture/pcap_handle.hpp"
#include "tester/client/tcp_event.hpp"

namespace tester {

// Throws RigError if a capture could not be written there. It touches nothing.
void require_capture_path(const std::filesystem::path& path);

class CaptureWriter {
 public:
  // A file that is in the way is moved aside. This and `add` throw RigError.
  explicit CaptureWriter(const std::filesystem::path& path);

  // Of IPv4 connections. The file is whole after each event, however this program ends.
  void add(const TcpEvent& event);

 private:
  struct Stream {
    std::array<std::uint32_t, 2> next_sequence{};  // by direction
    int fins = 0;
  };

  void write_packet(const TcpEvent& event, TcpDirection direction, std::uint8_t flags, protocol::ByteView data = {});
  void flush();

  std::filesystem::path path_;
  PcapHandle handle_;
  std::unique_ptr<pcap_dumper_t, void (*)(pcap_dumper_t*)> file_{nullptr, pcap_dump_close};
  std::map<std::size_t, Stream> streams_;
};

}  // namespace tester
