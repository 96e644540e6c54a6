// Reads a pcap or pcapng file, a packet at a time.
#pragma once

#include <cstdio>
#include <filesystem>

#include "tester/capture/tcp_event.hpp"

namespace tester {

struct CaptureSummary {
  std::size_t packets = 0;
  std::size_t tcp_packets = 0;
  std::size_t cut_packets = 0;  // longer than the snapshot length
  std::size_t snapshot_bytes = 0;
  std::string damage;  // why the file could not be read to its end; empty if it could
};

// Whether a file that starts with these four bytes is a capture.
bool starts_like_capture(protocol::ByteView start);

// Calls the listener in the order of the capture. Throws RigError if the file is no capture that it can read.
CaptureSummary read_capture(const std::filesystem::path& path, const TcpListener& listener);

// The same for an open file or pipe, which it closes.
CaptureSummary read_capture(std::FILE* file, const std::string& name, const TcpListener& listener);

}  // namespace tester
