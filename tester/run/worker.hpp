// A forked process that tests one stage in namespaces of its own.
#pragma once

#include "tester/run/stage_runner.hpp"

namespace tester {

class Worker {
 public:
  using Job = std::function<StageResult()>;

  // The caller must have no other thread running.
  Worker(const LaunchOptions& launch, const Job& job);

  // Interrupts a worker that is still running, and waits until it has stopped its broker.
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  // Takes what the worker has sent, without waiting.
  bool is_done();

  // Prints what the worker has printed since. Only one stage's is wanted at a time, so the others' waits here.
  void pass_on_printed();

  // Once it is done, and what it printed is passed on. Throws the RigError that the worker met.
  StageResult result() const;

 private:
  pid_t process_ = -1;
  Descriptor from_worker_;
  std::string received_;
};

}  // namespace tester
