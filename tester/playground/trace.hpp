// --trace: prints what passes the relay, as `inspect` would print a capture of it.
#pragma once

#include <sstream>

#include "tester/inspect/traffic.hpp"
#include "tester/playground/console.hpp"

namespace tester {

class Trace {
 public:
  explicit Trace(Console& console) : console_(console), listing_(tree_printer(text_, console.paint.colour), text_) {}

  void add(const TcpEvent& event);

  // Shows the frames that are still unfinished.
  void finish();

 private:
  // Each has a Traffic of its own, so that what could not be shown is told when it closes, not when the run ends.
  struct Connection {
    Connection(Port port, OnFrame on_frame) : traffic(port, std::move(on_frame)) {}

    Traffic traffic;
    int fins = 0;
  };

  void print();

  Console& console_;
  std::ostringstream text_;
  Listing listing_;
  std::map<std::size_t, Connection> connections_;
};

}  // namespace tester
