#include "tester/playground/wiretap.hpp"

#include "tester/playground/port_rewriter.hpp"

namespace tester {

Wiretap::Wiretap(Port port, Port broker_port, bool traces, const std::filesystem::path& capture, Console& console)
    : relay_(
          port, broker_port,
          [this](const TcpEvent& event) {
            if (capture_) capture_->add(event);
            if (trace_) trace_->add(event);
          },
          [=] { return std::make_unique<PortRewriter>(broker_port, port); }) {
  if (traces) trace_.emplace(console);
  if (!capture.empty()) capture_.emplace(capture);
}

void Wiretap::finish() {
  relay_.run_for(std::chrono::milliseconds(200));
  if (trace_) trace_->finish();
}

}  // namespace tester
