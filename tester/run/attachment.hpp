// --attach: a broker that the learner starts and stops when asked, perhaps in a debugger.
//
// An early broker accepts only one connection, so it is watched without connecting: by whether its port can be bound,
// by the connections that the cases left open, and on Linux by its processes.
#pragma once

#include "tester/client/socket.hpp"
#include "tester/launch/log_directory.hpp"
#include "tester/run/narrator.hpp"

namespace tester {

// One lasts for a whole run, so that a verdict need not wait until the broker is stopped.
class Attachment {
 public:
  Attachment(const fs::path& project, Port port, const fs::path& log_directory, Narrator& narrator);
  ~Attachment();
  Attachment(const Attachment&) = delete;
  Attachment& operator=(const Attachment&) = delete;

  // The same in every launch and run, so that an IDE's launch configuration can be kept.
  fs::path properties() const { return project_ / ".brokerlab" / "server.properties"; }

  // Waits until no broker runs, and then empties the log directory and removes the properties.
  void clear_for_launch();

  // Returns at once: the case's first connection shows that it has started, and is reported by note_running.
  void ask_to_start();
  void note_running();

  // The broker goes first, so that it never sees a connection end under it.
  void keep_until_stopped(std::vector<Socket> connections);

  // Unless it has ended already. `request` is a sentence without its full stop. A new one may be running afterwards.
  void have_stopped(const std::string& request);

  // Its files are about to change, so a broker that was started too soon must be stopped too.
  void have_none_running();

  // Of the broker that was last started. Does not wait.
  bool has_ended();

  // What a broker writes after the tester has gone would be taken for somebody's data, and moved aside. So this waits
  // for it to be stopped, or for Ctrl-C.
  void finish();

 private:
  bool is_in_use();
  std::string naming_processes() const;

  fs::path project_;
  Port port_;
  fs::path log_directory_;
  Narrator& narrator_;
  Turn turn_;
  std::optional<LogDirectoryLoan> loan_;
  bool has_explained_ = false;

  bool is_running_ = false;
  std::vector<pid_t> processes_;  // empty where they cannot be found
  std::vector<Socket> connections_;
  std::optional<std::chrono::steady_clock::time_point> let_go_at_;  // of its port, connections and files
};

}  // namespace tester
