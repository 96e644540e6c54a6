// The one way in which the broker waits: a function that may have to wait is a coroutine, and returns a Task.
//
// A task starts at once, and runs until it has to wait. Its caller takes the result with co_await, which costs nothing
// if the task has finished by then. Whoever drops a task cancels it, and what it was waiting for.
#pragma once

#include <coroutine>
#include <exception>
#include <memory>
#include <optional>

namespace broker {

// How a task ended.
template <class Value>
struct TaskResult {
  std::optional<Value> value;
  void return_value(Value returned) { value.emplace(std::move(returned)); }
  Value take() { return std::move(*value); }
};

template <>
struct TaskResult<void> {
  void return_void() {}
  void take() {}
};

template <class Value = void>
class [[nodiscard]] Task {
 public:
  // The compiler keeps this beside the coroutine's variables, and calls it by these names.
  struct promise_type : TaskResult<Value> {
    struct ResumeCaller : std::suspend_always {
      std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> ended) noexcept {
        return ended.promise().caller;
      }
    };

    std::coroutine_handle<> caller = std::noop_coroutine();
    std::exception_ptr exception;

    Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
    std::suspend_never initial_suspend() { return {}; }
    ResumeCaller final_suspend() noexcept { return {}; }
    void unhandled_exception() { exception = std::current_exception(); }
  };

  Task() = default;
  // For a result that is there without any waiting. It needs no coroutine.
  explicit Task(TaskResult<Value> result) : ready_(std::move(result)) {}

  bool done() const { return !coroutine_ || handle().done(); }

  // Once it is done. Throws what the coroutine threw.
  Value result() {
    if (!coroutine_) return ready_.take();
    if (handle().promise().exception) std::rethrow_exception(handle().promise().exception);
    return handle().promise().take();
  }

  // What co_await calls. One caller may wait for a task.
  struct Awaiter {
    Task& task;
    bool await_ready() const { return task.done(); }
    void await_suspend(std::coroutine_handle<> caller) const { task.handle().promise().caller = caller; }
    Value await_resume() const { return task.result(); }
  };
  Awaiter operator co_await() { return {*this}; }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  struct Destroy {
    void operator()(void* address) const { Handle::from_address(address).destroy(); }
  };

  explicit Task(Handle coroutine) : coroutine_(coroutine.address()) {}
  Handle handle() const { return Handle::from_address(coroutine_.get()); }

  std::unique_ptr<void, Destroy> coroutine_;
  TaskResult<Value> ready_;
};

}  // namespace broker
