// A coroutine of a storm. It starts when it is awaited or spawned, and its exception goes to whoever awaits it.
#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace tester::storms {

template <class Value>
struct TaskResult {
  std::optional<Value> value;

  void return_value(Value returned) { value.emplace(std::move(returned)); }
  Value take() { return std::move(value).value(); }  // NOLINT(bugprone-unchecked-optional-access): it has returned
};

template <>
struct TaskResult<void> {
  void return_void() {}
  void take() {}
};

template <class Value = void>
class [[nodiscard]] Task {
 public:
  struct promise_type;
  using Handle = std::coroutine_handle<promise_type>;

  struct ResumeCaller : std::suspend_always {
    std::coroutine_handle<> await_suspend(Handle ended) noexcept { return ended.promise().caller; }
  };

  struct promise_type : TaskResult<Value> {
    std::coroutine_handle<> caller = std::noop_coroutine();
    std::exception_ptr exception;

    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() { return {}; }
    ResumeCaller final_suspend() noexcept { return {}; }
    void unhandled_exception() { exception = std::current_exception(); }
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Task& operator=(Task&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Task() {
    if (handle_) handle_.destroy();
  }

  Handle handle() const { return handle_; }

  bool await_ready() const { return false; }
  std::coroutine_handle<> await_suspend(std::coroutine_handle<> caller) {
    handle_.promise().caller = caller;
    return handle_;
  }
  Value await_resume() {
    if (handle_.promise().exception) std::rethrow_exception(handle_.promise().exception);
    return handle_.promise().take();
  }

 private:
  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace tester::storms
