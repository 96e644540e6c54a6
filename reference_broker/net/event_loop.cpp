// Asio may have picked a callback to run by the time it is cancelled, so each first checks that its Timer is kept.
#include "reference_broker/net/event_loop.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <thread>

namespace broker {
namespace {

void call_logging_errors(const Scheduler::Callback& callback) {
  try {
    callback();
  } catch (const std::exception& error) {
    spdlog::error("{}", error.what());
  }
}

void await_signal(boost::asio::signal_set& set, Scheduler::Callback callback) {
  set.async_wait([&set, then = std::move(callback)](boost::system::error_code cancelled, int /*number*/) {
    if (cancelled) return;
    call_logging_errors(then);
    await_signal(set, then);
  });
}

}  // namespace

Instant EventLoop::now() const { return std::chrono::steady_clock::now(); }

protocol::Timestamp EventLoop::wall_time() const {
  return std::chrono::duration_cast<Millis>(std::chrono::system_clock::now().time_since_epoch()).count();
}

Timer EventLoop::at(Instant when, Callback callback) {
  auto timer = std::make_shared<boost::asio::steady_timer>(io_, when);
  timer->async_wait([kept = std::weak_ptr(timer), then = std::move(callback)](boost::system::error_code /*error*/) {
    if (!kept.expired()) call_logging_errors(then);
  });
  return timer;
}

Timer EventLoop::soon(Callback callback) {
  auto timer = std::make_shared<Callback>(std::move(callback));
  boost::asio::post(io_, [kept = std::weak_ptr(timer)] {
    if (const std::shared_ptr<Callback> then = kept.lock()) call_logging_errors(*then);
  });
  return timer;
}

void EventLoop::on_signal(int number, Callback callback) {
  await_signal(signals_.emplace_back(io_, number), std::move(callback));
}

void EventLoop::run(std::chrono::microseconds spin) {
  io_.restart();
  for (bool is_brisk = false; !io_.stopped();) {
    const Instant spin_end = now() + spin;
    // Yielding lets a client run that shares this core.
    while (is_brisk && now() < spin_end && io_.poll_one() == 0) std::this_thread::yield();
    if (!is_brisk || now() >= spin_end) io_.run_one();
    is_brisk = now() < spin_end;
  }
}

}  // namespace broker
