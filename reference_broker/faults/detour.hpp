// The way of one request that the script has touched. To the broker's handlers it poses as the connection, so that
// their reply passes through here before it reaches the client, if it does.
#pragma once

#include "reference_broker/faults/script.hpp"
#include "reference_broker/net/event_loop.hpp"
#include "reference_broker/net/exchange.hpp"

namespace broker::faults {

struct DetourPlan {
  Action action = Action::serve;
  Millis delay{0};
  bool after_serving = false;

  // What the broker is to serve, as a FrameHandler takes it; empty for nothing.
  std::optional<protocol::Bytes> request;

  // Makes the client's reply frame of the broker's, which is empty if nothing was served. Unset: no change.
  std::function<protocol::Bytes(const protocol::Bytes& served)> rewrite;

  // Sees the start of the broker's reply frame, up to its first records.
  std::function<void(const protocol::Bytes& served)> observe;

  bool expects_reply = true;  // all but a Produce with acks=0
};

// Whoever starts it keeps it until the connection's next request or its end. That keeps a silent exchange open.
class Detour : public Peer, public std::enable_shared_from_this<Detour> {
 public:
  Detour(EventLoop& loop, Exchange exchange, FrameHandler next, DetourPlan plan);

  void start();

  bool connected() const override { return exchange_.waiting(); }
  void reply(protocol::Writer frame) override;
  void skip_reply() override { reply({}); }
  void hang_up(std::string_view reason) override { exchange_.close(reason); }
  std::size_t memory_for_reply() const override { return exchange_.memory_for_reply(); }

 private:
  void after_delay(void (Detour::*step)());
  void serve();
  void finish();

  EventLoop& loop_;
  Exchange exchange_;
  FrameHandler next_;
  DetourPlan plan_;
  protocol::Writer served_;
  Timer timer_;
};

}  // namespace broker::faults
