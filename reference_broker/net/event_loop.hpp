// The broker's one thread waits here for sockets, timers and signals. Boost.Asio does the waiting, and so hides epoll
// and kqueue. This is also the only place that reads the machine's clocks.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <list>

#include "reference_broker/common/scheduler.hpp"

namespace broker {

class EventLoop final : public Scheduler {
 public:
  boost::asio::io_context& io() { return io_; }

  Instant now() const override;
  protocol::Timestamp wall_time() const override;
  Timer at(Instant when, Callback callback) override;
  Timer soon(Callback callback) override;

  void on_signal(int number, Callback callback);

  // Until stop(). An exception from a callback is logged, and the loop goes on.
  //
  // To fall asleep and be woken takes longer than to serve a small request. So while events come less than `spin`
  // apart, the loop looks for the next one that long before it sleeps. At a slower pace it sleeps at once.
  void run(std::chrono::microseconds spin = {});
  void stop() { io_.stop(); }

 private:
  boost::asio::io_context io_{1};  // for one thread
  std::list<boost::asio::signal_set> signals_;
};

}  // namespace broker
