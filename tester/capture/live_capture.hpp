// Captures one TCP port on the loopback interface, and loses nothing or says so.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "tester/client/opened_connection.hpp"
#include "tester/launch/ports.hpp"

namespace tester {

class LiveCapture {
 public:
  // The capture is running when this returns. Throws RigError without the right to capture.
  explicit LiveCapture(Port server_port);
  ~LiveCapture();

  // Waits until all that was sent so far has been seen, stops, and writes a pcap file of these connections.
  // Throws RigError if a packet was dropped. Call it once.
  void finish(const std::filesystem::path& file, const std::vector<OpenedConnection>& connections);

 private:
  class Session;
  std::unique_ptr<Session> session_;
};

}  // namespace tester
