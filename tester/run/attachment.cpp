#include "tester/run/attachment.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/launch/interrupt.hpp"
#include "tester/launch/port_holders.hpp"

namespace tester {
namespace {

// Short, so that the next files are ready before a debugger has started the broker again.
constexpr Millis time_between_checks{5};

// A broker may close its port first and write its last files then. So a process that is known gets long to end. It may
// never do so: a debugger such as pdb runs the broker again in the same process.
constexpr Millis time_for_known_process{2'000};
constexpr Millis time_for_unknown_process{300};

}  // namespace

Attachment::Attachment(const fs::path& project, Port port, const fs::path& log_directory, Narrator& narrator)
    : project_(fs::canonical(project)),
      port_(port),
      log_directory_(log_directory),
      narrator_(narrator),
      turn_(port, log_directory) {
  // A port that is forwarded to somebody's Kafka is not bound. Nothing listens here that this could disturb.
  if (!port_is_bound(port_)) require_free_port(port_);
}

Attachment::~Attachment() {
  if (is_running_ && port_is_bound(port_))
    narrator_.remark("\nYour broker is left running. Stop it before the next test.");
}

void Attachment::clear_for_launch() {
  have_stopped("The next case needs new files, and you will be told when they are ready. Stop your broker");
  have_none_running();
  // A broker that is started too soon then finds no properties, rather than files that are half written.
  fs::remove(properties());
  loan_.reset();
  loan_.emplace(log_directory_, project_);
}

void Attachment::ask_to_start() {
  if (std::exchange(has_explained_, true)) return narrator_.ask_for("  Start your broker again, as before.");
  narrator_.ask_for(
      fmt::format("  Start your broker now, in any debugger or IDE. Build it first, since --attach does not.\n"
                  "    directory: {}\n"
                  "    argument:  {}\n"
                  "  Waiting for it to listen on 127.0.0.1:{}. Take your time; Ctrl-C ends the run.",
                  project_.string(), properties().string(), port_));
}

void Attachment::note_running() {
  if (!std::exchange(is_running_, true)) processes_ = holders_of(port_);
  let_go_at_.reset();
}

void Attachment::keep_until_stopped(std::vector<Socket> connections) {
  std::ranges::move(connections, std::back_inserter(connections_));
}

std::string Attachment::naming_processes() const {
  return processes_.empty() ? "" : fmt::format(" (process {})", fmt::join(processes_, ", "));
}

void Attachment::have_stopped(const std::string& request) {
  if (!has_ended()) narrator_.ask_for(fmt::format("  {}{}.", request, naming_processes()));
  while (!has_ended()) interruptible_sleep(time_between_checks);
}

void Attachment::have_none_running() {
  while (port_is_bound(port_)) {
    note_running();
    have_stopped(fmt::format(
        "Port {} is taken, and the files are not ready. If that is your broker, start it only when asked. Stop it",
        port_));
  }
}

bool Attachment::is_in_use() {
  // The reset leaves the port in no TIME_WAIT, which would keep a broker without SO_REUSEADDR from binding it again.
  std::erase_if(connections_, [](Socket& connection) {
    Bytes unwanted;
    if (connection.read_some(unwanted, {}) != Socket::ReadResult::closed) return false;
    connection.reset();
    return true;
  });
  const fs::path logs = fs::weakly_canonical(log_directory_);
  const auto has_log_open = [&](pid_t process) {
    return std::ranges::any_of(open_files_of(process), [&](const fs::path& file) { return lies_within(file, logs); });
  };
  return !connections_.empty() || port_is_bound(port_) || std::ranges::any_of(processes_, has_log_open);
}

// Its processes are gone, or it has let go of everything: for long enough, or until another took the port.
bool Attachment::has_ended() {
  if (!is_running_) return true;
  const auto now = std::chrono::steady_clock::now();
  const bool in_use = is_in_use();
  if (!in_use && !let_go_at_) let_go_at_ = now;
  const auto is_gone = [](pid_t process) { return open_files_of(process).empty(); };
  const bool are_gone = !processes_.empty() && std::ranges::all_of(processes_, is_gone) && connections_.empty();
  // A process that is dying closes its port a moment after its files seem closed.
  if (are_gone && (!in_use || !holders_of(port_).empty())) is_running_ = false;
  const Millis enough = processes_.empty() ? time_for_unknown_process : time_for_known_process;
  if (let_go_at_ && (in_use ? port_is_bound(port_) : now - *let_go_at_ >= enough)) is_running_ = false;
  return !is_running_;
}

void Attachment::finish() try { have_stopped("To end the run, stop your broker"); } catch (const Interrupted&) {
  return;  // the verdict stands, and with it the exit code
}

}  // namespace tester
