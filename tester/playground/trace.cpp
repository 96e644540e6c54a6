#include "tester/playground/trace.hpp"

#include <fmt/format.h>

#include "tester/inspect/inspect_capture.hpp"

namespace tester {

void Trace::add(const TcpEvent& event) {
  const std::size_t number = event.connection.number;
  const auto note = [&](const std::string& what) {
    text_ << console_.paint.dim(fmt::format("connection {} {}", number, what)) << '\n';
  };
  const auto show = [this](const SeenFrame& frame, const TcpConnection& seen_on, CaptureTime time) {
    listing_.show(captured_item(frame, seen_on, time));
  };
  if (event.kind == TcpEvent::Kind::opened) note("opened from " + event.connection.client.to_string());
  Connection& connection = connections_.try_emplace(number, event.connection.server.port, show).first->second;
  connection.traffic.add(event);
  if (event.kind == TcpEvent::Kind::closed) {
    if (event.reset || connection.fins == 0) {
      note(fmt::format("{} by the {}", event.reset ? "reset" : "closed",
                       event.direction == TcpDirection::to_server ? "client" : "broker"));
    }
    if (event.reset || ++connection.fins == 2) {
      warn_of_losses({}, connection.traffic.finish(), listing_);
      connections_.erase(number);
    }
  }
  print();
}

void Trace::finish() {
  for (auto& [number, connection] : connections_) warn_of_losses({}, connection.traffic.finish(), listing_);
  connections_.clear();
  print();
}

void Trace::print() {
  if (text_.tellp() > 0) console_.say(text_.str());
  text_.str("");
}

}  // namespace tester
