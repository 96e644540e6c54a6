// Lets a coroutine await one of Asio's operations:
//
//   Completion readable;
//   socket.async_wait(Tcp::socket::wait_read, readable.handler());
//   const boost::system::error_code error = co_await readable;
#pragma once

#include <boost/system/error_code.hpp>
#include <coroutine>
#include <memory>

namespace broker {

class Completion {
 public:
  // Asio calls it from the loop, never at once. It does nothing if the coroutine has been dropped by then.
  auto handler() const {
    return [kept = std::weak_ptr(state_)](boost::system::error_code error) {
      const std::shared_ptr<State> state = kept.lock();
      if (!state) return;
      state->error = error;
      state->caller.resume();
    };
  }

  auto operator co_await() const { return Awaiter{{}, *state_}; }

 private:
  struct State {
    std::coroutine_handle<> caller;
    boost::system::error_code error;
  };

  struct Awaiter : std::suspend_always {
    State& state;
    void await_suspend(std::coroutine_handle<> caller) const { state.caller = caller; }
    boost::system::error_code await_resume() const { return state.error; }
  };

  std::shared_ptr<State> state_ = std::make_shared<State>();
};

}  // namespace broker
