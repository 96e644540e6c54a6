#include "tester/playground/wiretap.hpp"

#include "tester/client/event_loop.hpp"
#include "tester/playground/port_rewriter.hpp"

namespace tester {

Wiretap::Wiretap(WiretapPorts ports, bool traces, const std::filesystem::path& capture, Console& console)
    : relay_(
          ports.relay, ports.broker,
          [this, ports](TcpEvent event) {
            event.connection.server.port = ports.shown;
            if (capture_) capture_->add(event);
            if (trace_) trace_->add(event);
          },
          [=] { return std::make_unique<PortRewriter>(ports.broker, ports.relay); }) {
  if (traces) trace_.emplace(console);
  if (!capture.empty()) capture_.emplace(capture);
}

void Wiretap::finish() {
  run_event_loop_until(std::chrono::steady_clock::now() + std::chrono::milliseconds(200));
  if (trace_) trace_->finish();
}

}  // namespace tester
