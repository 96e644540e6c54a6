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

// The marker says that all in the directory is the tester's to delete.
void mark_if_empty(const fs::path& directory);

// For after a launch, whose broker may have cleared the directory, marker and all. `was` is where it led before the
// launch: if a link now leads elsewhere, that place is not marked.
void restore_marker(const fs::path& directory, const fs::path& was) noexcept;

// Leaves the directory with nothing but the tester's marker in it. If it holds something and no marker, it may be
// somebody's Kafka data: that is a RigError, and nothing is touched.
void empty_log_directory(const fs::path& directory);

}  // namespace tester
