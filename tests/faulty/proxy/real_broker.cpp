#include "tests/faulty/proxy/real_broker.hpp"

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "tester/files.hpp"
#include "tester/text.hpp"

namespace faulty {
namespace {

std::atomic<pid_t> real_broker_pid = 0;

// The tester waits for this process, so it must outlast the broker's clean stop.
extern "C" void forward_to_real_broker(int signal) { kill(real_broker_pid, signal); }

std::string first_listener(const std::string& properties_file) {
  return tester::split(property_in(properties_file, "listeners"), ',').at(0);
}

std::vector<std::string> overrides(const Fault& fault, const std::string& properties_file, Port port) {
  const std::string first = first_listener(properties_file);
  const std::string rest = property_in(properties_file, "listeners").substr(first.size());
  std::vector<std::string> lines{fmt::format("listeners=PLAINTEXT://127.0.0.1:{}{}", port, rest)};
  for (const auto& setting : fault.settings.items())
    lines.push_back(setting.key() + "=" + tester::plain_text(setting.value()));
  return lines;
}

pid_t spawn(std::vector<std::string> words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  const pid_t pid = fork();
  if (pid < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (pid > 0) return pid;
  execv(pointers[0], pointers.data());
  std::perror(pointers[0]);
  _exit(127);
}

}  // namespace

std::string property_in(const std::string& properties_file, const std::string& key) {
  for (const std::string& line : tester::split(tester::read_file(properties_file), '\n')) {
    if (line.starts_with(key + "=")) return tester::replaced(line.substr(key.size() + 1), "\\\\", "\\");
  }
  throw std::runtime_error(fmt::format("{} has no {}", properties_file, key));
}

Port client_port(const std::string& properties_file) {
  const std::string first = first_listener(properties_file);
  return static_cast<Port>(std::stoi(first.substr(first.rfind(':') + 1)));
}

Port start_real_broker(const Fault& fault, const std::string& program, const std::string& properties_file) {
  // The proxy's own port is still free. A broker that took it would be tested without its fault.
  const Port port = tester::free_port({client_port(properties_file)});
  std::vector<std::string> words{program, properties_file};
  if (!fault.broker_stage.empty()) words.insert(words.end(), {"--stage", fault.broker_stage});
  for (const std::string& line : overrides(fault, properties_file, port))
    words.insert(words.end(), {"--override", line});

  real_broker_pid = spawn(std::move(words));
  std::signal(SIGTERM, forward_to_real_broker);
  std::thread([] {
    int status = 0;
    while (waitpid(real_broker_pid, &status, 0) < 0 && errno == EINTR) continue;
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 1);
  }).detach();

  while (!tester::something_accepts_on(port)) std::this_thread::sleep_for(std::chrono::milliseconds(2));
  return port;
}

}  // namespace faulty
