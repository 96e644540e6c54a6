#include "tester/launch/log_directory.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <cstring>

#include "tester/errors.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr const char* marker_name = ".brokerlab-scratch";

Descriptor take_lock(const fs::path& path, int flags, const std::string& what) {
  Descriptor lock(::open(path.c_str(), flags | O_RDONLY | O_CLOEXEC, 0644));
  // In /tmp, O_CREAT is refused for a file that is another user's.
  if (!lock.is_open()) lock = Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!lock.is_open()) throw RigError(fmt::format("cannot open {}: {}", path.string(), std::strerror(errno)));
  for (bool said = false; ::flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; said = true) {
    if (!said) fmt::print(stderr, "Waiting for another run of brokerlab to finish with {}.\n", printable(what));
    interruptible_sleep(std::chrono::milliseconds(50));
  }
  return lock;
}

void make_log_directory(const fs::path& directory) {
  std::error_code error;
  fs::create_directories(directory, error);
  if (error) throw RigError(fmt::format("cannot use {} as the log directory: {}", directory.string(), error.message()));
}

void write_marker(const fs::path& directory) {
  fs::remove(directory / marker_name);  // a link of that name would be followed
  write_file(directory / marker_name, "brokerlab empties this directory before each test. Keep nothing in it.\n");
}

}  // namespace

Turn::Turn(Port port, const fs::path& log_directory)
    : port_lock_(take_lock(fmt::format("/tmp/brokerlab-port-{}.lock", port), O_CREAT | O_NOFOLLOW,
                           fmt::format("port {}", port))) {
  make_log_directory(log_directory);
  directory_lock_ = take_lock(log_directory, O_DIRECTORY, log_directory);
}

void mark_if_empty(const fs::path& directory) {
  make_log_directory(directory);
  if (fs::is_empty(directory)) write_marker(directory);
}

void restore_marker(const fs::path& directory, const fs::path& was) noexcept {
  try {
    if (!fs::exists(directory / marker_name) && fs::canonical(directory) == was) write_marker(was);
  } catch (const std::exception&) {
    return;  // the next launch makes the directory again, or says why it cannot use it
  }
}

void empty_log_directory(const fs::path& directory) {
  mark_if_empty(directory);
  if (!fs::exists(directory / marker_name)) {
    throw RigError(
        fmt::format("{0} holds files that brokerlab did not put there, and they may be somebody's Kafka data. "
                    "Move it aside (mv {0} {0}.saved), or give another directory with --log-dir.",
                    shell_quote(directory.string())));
  }
  for (const auto& entry : fs::directory_iterator(directory)) {
    if (entry.path().filename() != marker_name) fs::remove_all(entry.path());
  }
}

}  // namespace tester
