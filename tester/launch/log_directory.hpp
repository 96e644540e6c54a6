// The right to use a port and a log directory, and the care that emptying that directory needs.
#pragma once

#include "tester/files.hpp"
#include "tester/launch/ports.hpp"

namespace tester {

constexpr Port usual_port = 9092;
constexpr const char* usual_log_directory = "/tmp/kraft-combined-logs";

// Held while a run uses them. Waits, and says so, while another run has either.
class Turn {
 public:
  Turn(Port port, const fs::path& log_directory);

 private:
  Descriptor port_lock_;
  Descriptor directory_lock_;
};

// Leaves the directory with nothing but the tester's marker in it. If it holds something and no marker, it may be
// somebody's Kafka data: that is a RigError, and nothing is touched.
void empty_log_directory(const fs::path& directory);

}  // namespace tester
