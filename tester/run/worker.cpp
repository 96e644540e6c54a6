#include "tester/run/worker.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "tester/client/event_loop.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/launch/isolation.hpp"
#include "tester/launch/orphans.hpp"
#include "tester/run/packed_result.hpp"

namespace tester {
namespace {

// A worker sends what it prints, and then one of these. No printable text has them.
constexpr char result_follows = '\1';
constexpr char error_follows = '\2';

[[noreturn]] void work(const LaunchOptions& launch, const Worker::Job& job, const Descriptor& to_parent) {
  ::dup2(to_parent.get(), STDOUT_FILENO);
  std::string answer;
  try {
    renew_event_loop_after_fork();
    isolate_this_process(launch.log_directory, launch.program.directory);
    end_with_parent();
    adopt_orphans();
    answer = result_follows + pack_result(job());
  } catch (const std::exception& error) {
    answer = error_follows + std::string(error.what());
  } catch (const Interrupted&) {
    answer.clear();
  }
  for (std::string_view rest = answer; !rest.empty();) {
    const ssize_t written = ::write(to_parent.get(), rest.data(), rest.size());
    if (written < 0) break;
    rest.remove_prefix(static_cast<std::size_t>(written));
  }
  ::_exit(0);  // the parent's objects are not this process's to destroy
}

}  // namespace

Worker::Worker(const LaunchOptions& launch, const Job& job) {
  auto [reader, writer] = make_pipe();
  std::fflush(stdout);  // or the worker would print it again
  process_ = ::fork();
  if (process_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (process_ == 0) {
    reader = Descriptor();
    work(launch, job, writer);
  }
  from_worker_ = std::move(reader);
  ::fcntl(from_worker_.get(), F_SETFL, O_NONBLOCK);
}

Worker::~Worker() {
  if (!is_done()) ::kill(process_, SIGTERM);
  while (!is_done()) std::this_thread::sleep_for(Millis(1));
  ::waitpid(process_, nullptr, 0);
}

bool Worker::is_done() {
  std::array<char, 65'536> chunk;
  while (from_worker_.is_open()) {
    const ssize_t size = ::read(from_worker_.get(), chunk.data(), chunk.size());
    if (size < 0) return false;
    received_.append(chunk.data(), static_cast<std::size_t>(size));
    if (size == 0) from_worker_ = Descriptor();
  }
  return true;
}

void Worker::pass_on_printed() {
  const std::size_t size =
      std::min(received_.find_first_of(std::string{result_follows, error_follows}), received_.size());
  std::fwrite(received_.data(), 1, size, stdout);
  std::fflush(stdout);
  received_.erase(0, size);
}

StageResult Worker::result() const {
  throw_if_interrupted();
  if (received_.empty()) throw RigError("a worker ended without a result");
  if (received_[0] == error_follows) throw RigError(received_.substr(1));
  return unpack_result(std::string_view(received_).substr(1));
}

}  // namespace tester
