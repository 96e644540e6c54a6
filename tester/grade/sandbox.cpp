#include "tester/grade/sandbox.hpp"

#include <fmt/format.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <algorithm>

#include "tester/errors.hpp"
#include "tester/launch/process.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using Words = std::vector<std::string>;

constexpr int nobody = 65'534;

void add_words(Words& words, const Words& more) { words.insert(words.end(), more.begin(), more.end()); }

bool lies_within(const fs::path& path, const fs::path& directory) {
  return std::mismatch(directory.begin(), directory.end(), path.begin(), path.end()).first == directory.end();
}

// Root's sandbox could read every file that it is shown, and would know no limit on processes.
Words as_unprivileged_user(const fs::path& staging) {
  if (::geteuid() != 0) return {};
  const auto give_away = [](const fs::path& path) {
    if (::lchown(path.c_str(), nobody, nobody) != 0)
      throw std::system_error(errno, std::generic_category(), path.string());
  };
  give_away(staging);
  for (const auto& entry : fs::recursive_directory_iterator(staging)) give_away(entry.path());
  return {"setpriv", fmt::format("--reuid={}", nobody), fmt::format("--regid={}", nobody), "--clear-groups"};
}

}  // namespace

fs::path own_executable() {
#ifdef __APPLE__
  std::array<char, 4096> path{};
  auto size = static_cast<std::uint32_t>(path.size());
  _NSGetExecutablePath(path.data(), &size);
  return fs::canonical(path.data());
#else
  return fs::canonical("/proc/self/exe");
#endif
}

Sandbox::Sandbox(Limits limits, std::vector<fs::path> exposed, std::vector<fs::path> hidden)
    : limits_(limits), exposed_(std::move(exposed)), hidden_(std::move(hidden)) {
  for (fs::path& directory : exposed_) {
    if (!fs::is_directory(directory))
      throw RigError(fmt::format("--expose: {} is not a directory", directory.string()));
    directory = fs::canonical(directory);
  }
  for (const char* directory : {"/usr", "/etc", "/opt", "/bin", "/sbin", "/lib", "/lib32", "/lib64"}) {
    if (fs::exists(directory)) exposed_.emplace_back(directory);
  }
  hidden_.push_back(own_executable());
  hidden_.push_back(own_executable().replace_filename("brokerlab-broker"));
  fs::copy_file(own_executable(), program_copy_ / "brokerlab");
  fs::permissions(program_copy_.path(), fs::perms::others_exec, fs::perm_options::add);

  // Some systems allow one sandbox and refuse another inside it.
  const TemporaryDirectory staging;
  fs::create_directory(staging / "submission");
  fs::create_directory(staging / "reports");
  Words trial = outer(staging.path());
  add_words(trial, {"/bin/sh", "-c", "/grader/brokerlab --version >/dev/null && " + inner() + " true"});
  std::string reason;
  try {
    const auto finished = run_to_end(trial, "/", std::chrono::seconds(60));
    if (finished && finished->ending.is_success()) return;
    reason = finished ? last_lines(finished->output, 2) : "it hung";
  } catch (const std::system_error& error) {
    reason = error.what();
  }
  throw RigError(
      fmt::format("submissions cannot be isolated here ({}). That needs Linux, bubblewrap, and user namespaces: on "
                  "Ubuntu 24.04 run "
                  "`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`, and in Docker use --privileged. With "
                  "--no-isolate, "
                  "submissions run with all your rights.",
                  reason));
}

Words Sandbox::outer(const fs::path& staging) const {
  Words words = as_unprivileged_user(staging);
  add_words(words, {"bwrap", "--unshare-all", "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev", "--size",
                    std::to_string(limits_.disk_mb << 20U), "--tmpfs", "/tmp", "--chdir", "/tmp", "--clearenv"});
  const char* path = std::getenv("PATH");
  add_words(words, {"--setenv", "PATH", path != nullptr ? path : "/usr/bin:/bin", "--setenv", "HOME", "/tmp",
                    "--setenv", "LANG", "C.UTF-8"});
  for (const fs::path& directory : exposed_) {
    add_words(words, fs::is_symlink(directory) ? Words{"--symlink", fs::read_symlink(directory), directory}
                                               : Words{"--ro-bind", directory, directory});
  }
  for (const fs::path& given : hidden_) {
    const fs::path secret = fs::weakly_canonical(given);
    if (!fs::exists(secret) ||
        std::ranges::none_of(exposed_, [&](const fs::path& shown) { return lies_within(secret, shown); }))
      continue;
    add_words(words, fs::is_directory(secret) ? Words{"--tmpfs", secret, "--remount-ro", secret}
                                              : Words{"--ro-bind", "/dev/null", secret});
  }
  add_words(words, {"--ro-bind", program_copy_ / "brokerlab", "/grader/brokerlab", "--ro-bind", staging / "submission",
                    "/grader/submission", "--bind", staging / "reports", reports_inside, "--remount-ro", "/"});
  return words;
}

// It stays in the tester's process group, so that SIGTERM reaches the broker; it has no terminal to misuse.
std::string Sandbox::inner() const {
  return fmt::format(
      "bwrap --unshare-user --unshare-pid --unshare-ipc --dev-bind / / --proc /proc --tmpfs /grader --remount-ro "
      "/grader "
      "prlimit --core=0 --nproc={}",
      2 * limits_.processes);
}

Words Sandbox::command(const fs::path& staging, const Words& arguments) const {
  Words words = outer(staging);
  add_words(words,
            {"/bin/sh", "-c",
             fmt::format(R"(cp -a /grader/submission {} && exec /grader/brokerlab "$@")", submission_inside), "sh"});
  add_words(words, arguments);
  add_words(words, {"--wrapper", inner()});
  return words;
}

}  // namespace tester
