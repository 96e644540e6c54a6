// Reads a pcap or pcapng file, a packet at a time.
#pragma once

#include <cstdio>
#include <filesystem>

#include "tester/client/tcp_event.hpp"

namespace tester {

struct CaptureSummary {
  std::size_t packets = 0;
  std::size_t tcp_packets = 0;
  std::size_t cut_packets = 0;  // longer than the snapshot length
  std::size_t snapshot_bytes = 0;
  std::string damage;                     // why the file could not be read to its end; empty if it could
  bool mixes_interfaces = false;          // that reason is a pcapng file's second link type or snapshot length
  std::size_t forgotten_connections = 0;  // while they were open, to make room for others
  std::size_t abandoned_holes = 0;        // that became gaps because too much waited behind holes
};

// Whether a file that starts with these four bytes is a capture.
bool starts_like_capture(protocol::ByteView start);

// Calls the listener in the order of the capture. Throws RigError if the file is no capture that it can read.
CaptureSummary read_capture(const std::filesystem::path& path, const TcpListener& listener);

// The same for an open file or pipe, which it closes. `on_forgotten` gets the number of a connection that will have no
// more events.
CaptureSummary read_capture(std::FILE* file, const std::string& name, const TcpListener& listener,
                            const std::function<void(std::size_t)>& on_forgotten = {});

}  // namespace tester
