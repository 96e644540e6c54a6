// The broker's one thread waits here for sockets, timers and signals. Callbacks run one at a time, so no state
// needs a lock; in return, none of them may block.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <utility>

#include "reference_broker/clock.hpp"

namespace broker {

class EventLoop;

// Cancelled when it is destroyed or assigned to, which its own callback may do.
class [[nodiscard]] Timer {
 public:
  Timer() = default;
  Timer(Timer&& other) noexcept = default;
  Timer& operator=(Timer&& other) noexcept;
  ~Timer() { cancel(); }

  void cancel();

  // Lets it fire although this handle goes.
  void detach() { task_.reset(); }

 private:
  friend class EventLoop;
  struct Task;

  std::shared_ptr<Task> task_;
};

class EventLoop {
 public:
  using Callback = std::function<void()>;

  EventLoop();
  ~EventLoop();

  Timer at(Instant when, Callback callback);
  Timer after(Millis delay, Callback callback) { return at(Clock::now() + delay, std::move(callback)); }
  Timer every(Millis period, Callback callback);

  // Runs the callback once the present one has returned.
  void soon(Callback callback);

  void on_signal(int number, Callback callback);

  // Until stop(). An exception from a callback is logged, and the loop goes on.
  //
  // To fall asleep and be woken takes longer than to serve a small request. So while events come less than `spin`
  // apart, the loop looks for the next one that long before it sleeps. At a slower pace it sleeps at once.
  void run(std::chrono::microseconds spin = {});
  void stop();

  // Runs what is ready now, and returns.
  void poll();

 private:
  friend class Timer;
  friend class Watch;
  struct Core;

  std::unique_ptr<Core> core_;
};

// Waits on a socket, which it does not own and must not outlive. Each call waits once.
class Watch {
 public:
  Watch(EventLoop& loop, int descriptor);
  ~Watch();  // drops the callbacks that are still waiting

  void when_readable(EventLoop::Callback callback);
  void when_writable(EventLoop::Callback callback);

 private:
  struct Stream;

  std::shared_ptr<Stream> stream_;
};

}  // namespace broker
