// All that the admin client takes from the world: the time, and channels that carry whole frames.
// Tests hand it another world, so that its retries run without sockets or sleeps.
#pragma once

#include <chrono>
#include <memory>
#include <stdexcept>

#include "protocol/bytes.hpp"
#include "tester/admin/address.hpp"

namespace tester {

// The connection is of no more use: it was refused, closed or silent, or what came over it was not Kafka's protocol.
struct ConnectionLost : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The broker is there, but did not answer in time.
struct ReplyOverdue : ConnectionLost {
  using ConnectionLost::ConnectionLost;
};

class Network {
 public:
  using Time = std::chrono::steady_clock::time_point;

  // A frame includes its size. Both calls throw ConnectionLost.
  class Channel {
   public:
    virtual ~Channel() = default;
    virtual void send(protocol::ByteView frame, Time deadline) = 0;
    virtual protocol::Bytes receive(Time deadline) = 0;
  };

  virtual ~Network() = default;
  virtual Time now() = 0;
  virtual void sleep_until(Time time) = 0;

  // Throws ConnectionLost.
  virtual std::unique_ptr<Channel> connect(const BrokerAddress& address, Time deadline) = 0;
};

// TCP and the steady clock.
Network& real_network();

}  // namespace tester
