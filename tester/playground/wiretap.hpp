// --trace and --capture: a relay in front of the broker, and those who listen to it.
#pragma once

#include "tester/capture/capture_writer.hpp"
#include "tester/client/relay.hpp"
#include "tester/playground/trace.hpp"

namespace tester {

struct WiretapPorts {
  Port relay;
  Port broker;
  Port shown;  // as the server's. It is the one that the user chose, since Wireshark knows Kafka only by 9092
};

class Wiretap {
 public:
  // `capture` is empty for none. Throws RigError.
  Wiretap(WiretapPorts ports, bool traces, const std::filesystem::path& capture, Console& console);

  // For when the broker has ended: passes on its last bytes and its closes.
  void finish();

 private:
  Relay relay_;  // first, so that a port that is refused leaves an older capture where it is
  std::optional<Trace> trace_;
  std::optional<CaptureWriter> capture_;
};

}  // namespace tester
