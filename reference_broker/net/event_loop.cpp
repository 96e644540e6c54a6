// The only file that uses Boost.Asio, which hides epoll and kqueue.
#include "reference_broker/net/event_loop.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <list>
#include <map>
#include <thread>

namespace broker {

// Most timers are cancelled long before they are due. So they wait in a map, where that is cheap and certain, and
// the operating system is told only of the earliest.
struct Timer::Task {
  using Queue = std::multimap<Instant, std::shared_ptr<Task>>;

  EventLoop::Callback callback;
  Millis period{0};
  Queue* queue = nullptr;  // null unless it waits there
  Queue::iterator place;

  void leave_queue() {
    if (queue != nullptr) std::exchange(queue, nullptr)->erase(place);
  }
};

Timer& Timer::operator=(Timer&& other) noexcept {
  std::shared_ptr<Task> task = std::move(other.task_);
  cancel();
  task_ = std::move(task);
  return *this;
}

void Timer::cancel() {
  if (const std::shared_ptr<Task> task = std::move(task_)) task->leave_queue();
}

namespace {

void call_guarded(const EventLoop::Callback& callback) {
  try {
    callback();
  } catch (const std::exception& error) {
    spdlog::error("{}", error.what());
  }
}

}  // namespace

struct EventLoop::Core {
  boost::asio::io_context io{1};  // one thread
  boost::asio::steady_timer alarm{io};
  Instant alarm_time = Instant::max();
  Timer::Task::Queue tasks;
  std::list<boost::asio::signal_set> signals;

  Timer start_timer(Instant when, Millis period, Callback callback) {
    Timer timer;
    timer.task_ = std::make_shared<Timer::Task>(Timer::Task{std::move(callback), period});
    enqueue(when, timer.task_);
    return timer;
  }

  void enqueue(Instant when, const std::shared_ptr<Timer::Task>& task) {
    task->queue = &tasks;
    task->place = tasks.emplace(when, task);
    wake_by(when);
  }

  void wake_by(Instant when) {
    if (when >= alarm_time) return;
    alarm_time = when;
    alarm.expires_at(when);
    alarm.async_wait([this](boost::system::error_code cancelled) {
      if (!cancelled) run_due_tasks(Clock::now());
    });
  }

  // No more than were there at first: a task that keeps setting itself for the past must not shut out the sockets.
  void run_due_tasks(Instant now) {
    for (std::size_t turns = tasks.size(); turns > 0 && !tasks.empty() && tasks.begin()->first <= now; --turns) {
      const std::shared_ptr<Timer::Task> task = tasks.begin()->second;
      task->leave_queue();
      if (task->period > Millis{0}) enqueue(now + task->period, task);
      call_guarded(task->callback);
    }
    alarm_time = Instant::max();
    if (!tasks.empty()) wake_by(tasks.begin()->first);
  }

  static void await_signal(boost::asio::signal_set& set, Callback callback) {
    set.async_wait([&set, then = std::move(callback)](boost::system::error_code cancelled, int /*number*/) {
      if (cancelled) return;
      call_guarded(then);
      await_signal(set, then);
    });
  }
};

EventLoop::EventLoop() : core_(std::make_unique<Core>()) {}

// A Timer may outlive the loop, and must not reach into it then.
EventLoop::~EventLoop() {
  for (const auto& entry : core_->tasks) entry.second->queue = nullptr;
}

Timer EventLoop::at(Instant when, Callback callback) {
  return core_->start_timer(when, Millis{0}, std::move(callback));
}

Timer EventLoop::every(Millis period, Callback callback) {
  return core_->start_timer(Clock::now() + period, std::max(period, Millis{1}), std::move(callback));
}

void EventLoop::soon(Callback callback) {
  boost::asio::post(core_->io, [then = std::move(callback)] { call_guarded(then); });
}

void EventLoop::on_signal(int number, Callback callback) {
  Core::await_signal(core_->signals.emplace_back(core_->io, number), std::move(callback));
}

void EventLoop::run(std::chrono::microseconds spin) {
  boost::asio::io_context& io = core_->io;
  io.restart();
  for (bool is_brisk = false; !io.stopped();) {
    const Instant spin_end = Clock::now() + spin;
    // Yielding lets a client run that shares this core.
    while (is_brisk && Clock::now() < spin_end && io.poll_one() == 0) std::this_thread::yield();
    if (!is_brisk || Clock::now() >= spin_end) io.run_one();
    is_brisk = Clock::now() < spin_end;
  }
}

void EventLoop::stop() { core_->io.stop(); }

void EventLoop::poll() {
  core_->io.restart();
  core_->io.poll();
}

struct Watch::Stream {
  boost::asio::posix::stream_descriptor descriptor;

  // Asio may have picked a callback to run by the time its watch goes, so each checks first.
  static void await(const std::shared_ptr<Stream>& stream, boost::asio::posix::descriptor_base::wait_type event,
                    EventLoop::Callback callback) {
    stream->descriptor.async_wait(event, [watched = std::weak_ptr(stream), then = std::move(callback)](auto /*error*/) {
      if (!watched.expired()) call_guarded(then);
    });
  }
};

Watch::Watch(EventLoop& loop, int descriptor)
    : stream_(std::make_shared<Stream>(Stream{boost::asio::posix::stream_descriptor(loop.core_->io, descriptor)})) {}

Watch::~Watch() { stream_->descriptor.release(); }

void Watch::when_readable(EventLoop::Callback callback) {
  Stream::await(stream_, boost::asio::posix::descriptor_base::wait_read, std::move(callback));
}

void Watch::when_writable(EventLoop::Callback callback) {
  Stream::await(stream_, boost::asio::posix::descriptor_base::wait_write, std::move(callback));
}

}  // namespace broker
