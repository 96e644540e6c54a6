// One client of a storm, with a connection of its own.
#pragma once

#include "tester/storm/dice.hpp"
#include "tester/storm/kinds.hpp"
#include "tester/storm/scheduler.hpp"
#include "tester/storm/traffic.hpp"

namespace tester::storms {

// A request that has been sent. Awaiting it gives its operation, once that is answered or can no longer be: after a
// restart or a disconnection, and at once for a Produce with acks 0. It need not be awaited.
class Call {
 public:
  Call(Operation& operation, Traffic& traffic, Scheduler& scheduler)
      : operation_(&operation), traffic_(&traffic), scheduler_(&scheduler) {}

  const Operation& operation() const { return *operation_; }
  bool has_ended() const { return operation_->ended != never; }

  // The broker may hold it for so long. Unless this is called, that is its MaxWaitMs, or a join's RebalanceTimeoutMs.
  void allow_wait(Micros length) const { operation_->may_wait = length; }

  // What it waited for has happened, so its reply timeout begins now.
  void expect_now() const { allow_wait(traffic_->now() - operation_->sent); }

  bool await_ready() const { return has_ended(); }
  void await_suspend(std::coroutine_handle<> waiter) const {
    Scheduler::Until(*scheduler_, [call = *this] { return call.has_ended(); }).await_suspend(waiter);
  }
  const Operation& await_resume() const { return *operation_; }

 private:
  Operation* operation_;
  Traffic* traffic_;
  Scheduler* scheduler_;
};

class Client {
 public:
  Client(std::string name, Dice dice, const StormKind& kind, Traffic& traffic, Scheduler& scheduler)
      : name_(std::move(name)), dice_(dice), kind_(kind), traffic_(traffic), scheduler_(scheduler) {}

  const std::string& name() const { return name_; }

  // Its own, so that its choices do not depend on the order in which the clients are answered.
  Dice& dice() { return dice_; }

  // Unless it is connected. `send` does this too, so also after a restart.
  void connect();

  // `api` is such as "Produce v11", and the body is as in a case, but with values in place of symbols. Several sends
  // without a co_await between them are pipelined.
  Call send(std::string_view api, const Json& body);

  void disconnect(bool with_reset = false);

 private:
  std::string name_;
  Dice dice_;
  const StormKind& kind_;
  Traffic& traffic_;
  Scheduler& scheduler_;
  std::shared_ptr<Traffic::Connection> connection_;
};

}  // namespace tester::storms
