// A program in a process group of its own, and the end of what it has printed.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "tester/files.hpp"

namespace tester {

// The end to read from, and the end to write to. Neither outlives an exec.
std::pair<Descriptor, Descriptor> make_pipe();

struct Ending {
  int exit_code = 0;
  int signal = 0;  // not zero if a signal ended it

  bool is_success() const { return exit_code == 0 && signal == 0; }

  // "exited with code 3", "crashed: Segmentation fault (signal 11)"
  std::string describe() const;
};

// Gets what a program prints as it comes, in pieces of any size, mostly on a thread of its own.
using OnOutput = std::function<void(std::string_view)>;

// C, Python and Ruby hold back what they print to a pipe, and lose it when they are killed. To a terminal they print
// each line at once.
enum class OutputTo { pipe, terminal };

class Process {
 public:
  // The first word is looked up on PATH unless it has a slash. Throws std::system_error if it cannot be executed.
  Process(const std::vector<std::string>& words, const fs::path& directory, OnOutput on_output = {},
          OutputTo output_to = OutputTo::pipe);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  // Of the process that was started, which may have left others running. Does not wait.
  std::optional<Ending> ending();

  // Waits for that ending, for so long at most. Ctrl-C interrupts it.
  std::optional<Ending> wait(std::chrono::milliseconds most);

  // Whether anything is left in the group.
  bool is_running();

  // A script may start a server in the background and succeed, so success ends nothing while others still run.
  bool has_ended();

  // Sends SIGTERM to the group. False if some of it is still there after `most`.
  bool terminate(std::chrono::milliseconds most);

  // Sends SIGSTOP to the group, and gives it a moment to take effect. False if it could not be sent.
  bool suspend();
  void resume();

  // Kills the group and whatever escaped it, and waits until they are gone.
  void kill();

  pid_t id() const { return leader_; }

  // Standard output and standard error together, as kept_output shortens them. It is complete after kill.
  std::string output() const;

  // Hands on_output what has been printed so far, on this thread, without waiting for more.
  void catch_up();

 private:
  void drain_output();
  bool read_waiting_output();
  void reap();

  pid_t leader_ = -1;
  std::optional<Ending> ending_;
  bool killed_ = false;
  Descriptor output_pipe_;
  OnOutput on_output_;
  mutable std::mutex output_mutex_;
  std::string output_;
  std::atomic<bool> is_drained_{false};  // nothing more will come, or is wanted
  std::thread drainer_;
};

struct Completed {
  Ending ending;
  std::string output;
};

// Runs a program to its end. Empty if that takes longer than `most`.
std::optional<Completed> run_to_end(const std::vector<std::string>& words, const fs::path& directory,
                                    std::chrono::milliseconds most);

}  // namespace tester
