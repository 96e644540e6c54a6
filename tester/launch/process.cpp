#include "tester/launch/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <set>

#include "tester/errors.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/launch/kept_output.hpp"
#include "tester/launch/orphans.hpp"

namespace tester {
namespace {

using namespace std::chrono_literals;

// The groups that some Process still answers for. Any other child of ours is a stray.
std::mutex groups_mutex;
std::set<pid_t> owned_groups;

// Runs between fork and exec, where nothing may be allocated. If exec fails, its errno goes to `report`.
[[noreturn]] void become(char* const* arguments, const char* directory, int output, int report) {
  ::setpgid(0, 0);
  end_with_parent();
  std::signal(SIGPIPE, SIG_DFL);
  ::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  ::dup2(output, STDOUT_FILENO);
  ::dup2(output, STDERR_FILENO);
  if (::chdir(directory) == 0) ::execvp(arguments[0], arguments);
  const int error = errno;
  [[maybe_unused]] const ssize_t written = ::write(report, &error, sizeof error);
  ::_exit(127);
}

// As make_pipe, but the end to write to is a terminal, which passes every byte as it is.
std::pair<Descriptor, Descriptor> make_terminal() {
  Descriptor reader(::posix_openpt(O_RDWR | O_NOCTTY));
  const bool is_ready = reader.is_open() && ::grantpt(reader.get()) == 0 && ::unlockpt(reader.get()) == 0;
  const char* name = is_ready ? ::ptsname(reader.get()) : nullptr;
  Descriptor writer(name == nullptr ? -1 : ::open(name, O_RDWR | O_NOCTTY | O_CLOEXEC));
  termios mode{};
  if (::tcgetattr(writer.get(), &mode) != 0)
    throw RigError(
        "showing the broker's output as it comes needs a pseudo-terminal, and this system gives none (/dev/ptmx)");
  ::cfmakeraw(&mode);
  ::tcsetattr(writer.get(), TCSANOW, &mode);
  ::fcntl(reader.get(), F_SETFD, FD_CLOEXEC);
  return {std::move(reader), std::move(writer)};
}

// False if there were none. The dead are collected only once no other is left: until then they count towards any limit
// on processes, which stops a stray that forks faster than it can be killed.
bool kill_strays() {
  const std::scoped_lock lock(groups_mutex);
  const auto list_strays = [] {
    std::vector<pid_t> children = own_children();
    std::erase_if(children, [](pid_t child) { return owned_groups.contains(::getpgid(child)); });
    return children;
  };
  const auto is_dead = [](pid_t child) {
    siginfo_t state{};
    return ::waitid(P_PID, child, &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid != 0;
  };
  const std::vector<pid_t> strays = list_strays();
  if (strays.empty()) return false;
  for (const pid_t stray : strays) ::kill(stray, SIGKILL);
  if (std::ranges::all_of(strays, is_dead) && list_strays() == strays) {
    for (const pid_t stray : strays) ::waitpid(stray, nullptr, WNOHANG);
  }
  return true;
}

}  // namespace

std::pair<Descriptor, Descriptor> make_pipe() {
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::string Ending::describe() const {
  // A shell reports a child's signal as 128 plus its number.
  const int number = signal != 0 ? signal : exit_code > 128 && exit_code < 160 ? exit_code - 128 : 0;
  if (number != 0) return fmt::format("crashed: {} (signal {})", ::strsignal(number), number);
  const char* meaning = exit_code == 127   ? " (a command was not found)"
                        : exit_code == 126 ? " (a command is not executable)"
                                           : "";
  return fmt::format("exited with code {}{}", exit_code, meaning);
}

Process::Process(const std::vector<std::string>& words, const fs::path& directory, OnOutput on_output,
                 OutputTo output_to)
    : on_output_(std::move(on_output)) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  const std::scoped_lock lock(groups_mutex);
  auto [output_reader, output_writer] = output_to == OutputTo::terminal ? make_terminal() : make_pipe();
  auto [report_reader, report_writer] = make_pipe();
  leader_ = ::fork();
  if (leader_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (leader_ == 0) become(arguments.data(), directory.c_str(), output_writer.get(), report_writer.get());
  report_writer = Descriptor();
  if (int error = 0; ::read(report_reader.get(), &error, sizeof error) > 0) {
    ::waitpid(leader_, nullptr, 0);
    throw std::system_error(error, std::generic_category(), words[0]);
  }
  owned_groups.insert(leader_);
  output_pipe_ = std::move(output_reader);
  drainer_ = std::thread([this] { drain_output(); });
}

Process::~Process() { kill(); }

// A program that prints more than a pipe holds would stall unless somebody read it all the time.
void Process::drain_output() {
  while (!is_drained_) {
    pollfd readable{output_pipe_.get(), POLLIN, 0};
    if (::poll(&readable, 1, 50) > 0) read_waiting_output();
  }
}

// The limit is for a program that prints without end.
void Process::catch_up() {
  for (int reads = 0; reads < 32 && read_waiting_output(); ++reads) continue;
}

bool Process::read_waiting_output() {
  const std::scoped_lock lock(output_mutex_);
  pollfd readable{output_pipe_.get(), POLLIN, 0};
  if (::poll(&readable, 1, 0) <= 0) return false;
  std::array<char, 65'536> chunk;  // NOLINT(*-member-init): the read fills it
  const ssize_t size = ::read(output_pipe_.get(), chunk.data(), chunk.size());
  if (size <= 0) {
    is_drained_ = true;
    return false;
  }
  const std::string_view piece(chunk.data(), static_cast<std::size_t>(size));
  if (on_output_) on_output_(piece);
  output_ += piece;
  if (output_.size() > 4 * kept_output_bytes) output_ = kept_output(output_);
  return true;
}

void Process::reap() {
  int status = 0;
  for (pid_t child = 0; (child = ::waitpid(-leader_, &status, WNOHANG)) > 0 ||
                        (!ending_ && (child = ::waitpid(leader_, &status, WNOHANG)) > 0);) {
    if (child == leader_)
      ending_ = WIFSIGNALED(status) ? Ending{.signal = WTERMSIG(status)} : Ending{.exit_code = WEXITSTATUS(status)};
  }
}

std::optional<Ending> Process::ending() {
  if (!killed_) reap();
  return ending_;
}

std::optional<Ending> Process::wait(std::chrono::milliseconds most) {
  const auto deadline = std::chrono::steady_clock::now() + most;
  while (!ending() && std::chrono::steady_clock::now() < deadline) interruptible_sleep(2ms);
  return ending_;
}

bool Process::is_running() { return !killed_ && (!ending() || ::kill(-leader_, 0) == 0); }

bool Process::has_ended() {
  const auto end = ending();
  return end && (!end->is_success() || !is_running());
}

bool Process::terminate(std::chrono::milliseconds most) {
  if (is_running()) ::kill(-leader_, SIGTERM);
  const auto deadline = std::chrono::steady_clock::now() + most;
  while (is_running() && std::chrono::steady_clock::now() < deadline) interruptible_sleep(1ms);
  return !is_running();
}

bool Process::suspend() {
  if (!is_running() || ::kill(-leader_, SIGSTOP) != 0) return false;
  const auto deadline = std::chrono::steady_clock::now() + 2ms;
  siginfo_t state{};
  while (::waitid(P_PID, leader_, &state, WSTOPPED | WNOHANG | WNOWAIT) == 0 && state.si_pid == 0 &&
         std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(20us);
  return true;
}

void Process::resume() {
  if (is_running()) ::kill(-leader_, SIGCONT);
}

void Process::kill() {
  if (killed_) return;
  // The limit is for a process that the kernel cannot end, and for an init that does not collect its dead.
  const auto deadline = std::chrono::steady_clock::now() + 5s;
  const auto pause = [&] {
    std::this_thread::sleep_for(100us);
    return std::chrono::steady_clock::now() < deadline;
  };
  while (is_running()) {
    ::kill(-leader_, SIGKILL);
    if (!ending_) ::kill(leader_, SIGKILL);
    if (!pause()) break;
  }
  killed_ = true;
  {
    const std::scoped_lock lock(groups_mutex);
    owned_groups.erase(leader_);
  }
  while (kill_strays() && pause()) {
  }
  // Only what is waiting is read, in case something that escaped still holds the pipe.
  is_drained_ = true;
  drainer_.join();
  catch_up();
}

std::string Process::output() const {
  const std::scoped_lock lock(output_mutex_);
  return kept_output(output_);
}

std::optional<Completed> run_to_end(const std::vector<std::string>& words, const fs::path& directory,
                                    std::chrono::milliseconds most) {
  Process process(words, directory);
  const auto ending = process.wait(most);
  process.kill();
  return ending ? std::optional(Completed{*ending, process.output()}) : std::nullopt;
}

}  // namespace tester
