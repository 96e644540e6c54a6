#include "tester/grade/sandbox.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "tester/errors.hpp"
#include "tester/grade/nobody.hpp"
#include "tester/launch/own_programs.hpp"
#include "tester/launch/process.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using Words = std::vector<std::string>;

constexpr int shared_memory_bytes = 16 << 20;  // enough for the semaphores of a language's runtime

void add_words(Words& words, const Words& more) { words.insert(words.end(), more.begin(), more.end()); }

[[noreturn]] void refuse_to_isolate(std::string_view reason) {
  throw RigError(fmt::format(
      "submissions cannot be isolated here ({}). That needs Linux, bubblewrap 0.8 or later, and user namespaces: on "
      "Ubuntu 24.04 run `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`, and in Docker use --privileged. "
      "With --no-isolate, submissions run with all your rights.",
      reason));
}

}  // namespace

Sandbox::Sandbox(Limits limits, std::vector<fs::path> exposed, std::vector<fs::path> hidden, fs::path own_course)
    : limits_(limits), exposed_(std::move(exposed)), hidden_(std::move(hidden)), own_course_(std::move(own_course)) {
  if (!own_course_.empty() && ::geteuid() == 0) give_to_nobody(own_course_);
  for (fs::path& directory : exposed_) {
    if (!fs::is_directory(directory))
      throw RigError(fmt::format("--expose: {} is not a directory", directory.string()));
    directory = fs::canonical(directory);
    if (lies_within("/tmp", directory) || lies_within(fs::canonical(program_copy_.path()), directory)) {
      throw RigError(fmt::format("--expose: {} holds the temporary copies of all submissions. Name a directory in it.",
                                 directory.string()));
    }
  }
  // Debian's GHC has its list of libraries in the last.
  for (const char* directory : {"/usr", "/etc", "/opt", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/var/lib/ghc"}) {
    if (fs::exists(directory)) exposed_.emplace_back(directory);
  }
  hidden_.push_back(own_executable());
  for (const char* name : {"brokerlab", "brokerlab-broker"}) {
    hidden_.push_back(own_executable().replace_filename(name));
    std::ranges::copy(installed_programs(name), std::back_inserter(hidden_));
  }
  // Only what would otherwise be seen needs covering. Sorted, a directory comes just before what it holds.
  for (fs::path& secret : hidden_) secret = fs::weakly_canonical(fs::absolute(secret));
  std::erase_if(hidden_, [&](const fs::path& secret) {
    return std::ranges::none_of(exposed_, [&](const fs::path& shown) { return lies_within(secret, shown); });
  });
  std::ranges::sort(hidden_);

  const std::vector<fs::path> bubblewraps = installed_programs("bwrap");
  if (bubblewraps.empty()) refuse_to_isolate("bwrap is not installed");
  bubblewrap_ = bubblewraps.front();
  fs::copy_file(own_executable(), program_copy_ / "brokerlab");
  fs::permissions(program_copy_ / "brokerlab", fs::perms::others_read | fs::perms::others_exec, fs::perm_options::add);
  fs::permissions(program_copy_.path(), fs::perms::others_exec, fs::perm_options::add);

  // Some systems allow one sandbox and refuse another inside it.
  const TemporaryDirectory staging;
  Words trial = empty_sandbox(staging.path());
  add_words(trial, {"/bin/sh", "-c", "/grader/brokerlab --version >/dev/null && " + inner() + " true"});
  try {
    const auto finished = run_to_end(trial, "/", std::chrono::seconds(60));
    if (!finished || !finished->ending.is_success())
      refuse_to_isolate(finished ? last_lines(finished->output, 2) : "it hung");
  } catch (const std::system_error& error) {
    refuse_to_isolate(error.what());
  }
}

Words Sandbox::empty_sandbox(const fs::path& staging) const {
  fs::create_directory(staging / "submission");
  fs::create_directory(staging / "reports");
  return outer(staging);
}

Words Sandbox::outer(const fs::path& staging) const {
  // SIGTERM is for the tester, which then writes its reports. If bwrap obeyed it, the sandbox would end first.
  Words words{"/bin/sh", "-c", R"(trap "" TERM; exec "$@")", "sh"};
  // Root's sandbox could read every file that it is shown, and would know no limit on processes.
  if (::geteuid() == 0) {
    give_to_nobody(staging);
    add_words(words, as_nobody());
  }
  add_words(words, {bubblewrap_, "--unshare-all", "--die-with-parent", "--proc", "/proc"});
  // The sandbox stays in our session, so that signals reach it, and /dev/tty would be the teacher's terminal.
  add_words(words, {"--dev", "/dev", "--dev-bind", "/dev/null", "/dev/tty"});
  add_words(words, {"--size", std::to_string(shared_memory_bytes), "--tmpfs", "/dev/shm", "--remount-ro", "/dev"});
  add_words(words, {"--size", std::to_string(limits_.disk_mb << 20U), "--tmpfs", "/tmp", "--chdir", "/tmp"});
  add_words(words, {"--clearenv", "--setenv", "HOME", "/tmp"});
  for (const std::string& variable : submission_environment())
    add_words(words, {"--setenv", variable.substr(0, variable.find('=')), variable.substr(variable.find('=') + 1)});
  for (const fs::path& directory : exposed_) {
    add_words(words, fs::is_symlink(directory) ? Words{"--symlink", fs::read_symlink(directory), directory}
                                               : Words{"--ro-bind", directory, directory});
  }
  fs::path covered;
  for (const fs::path& secret : hidden_) {
    if (!fs::exists(secret) || (!covered.empty() && lies_within(secret, covered))) continue;
    covered = secret;
    add_words(words, fs::is_directory(secret) ? Words{"--tmpfs", secret, "--remount-ro", secret}
                                              : Words{"--ro-bind", "/dev/null", secret});
  }
  if (!own_course_.empty()) add_words(words, {"--ro-bind", own_course_, course_inside});
  add_words(words, {"--ro-bind", program_copy_ / "brokerlab", "/grader/brokerlab", "--ro-bind", bubblewrap_,
                    "/grader/bwrap", "--ro-bind", staging / "submission", "/grader/submission", "--bind",
                    staging / "reports", reports_inside, "--remount-ro", "/"});
  return words;
}

// bwrap is named in full, since PATH may have a directory that the submission can write. A namespace of the
// submission's own would let it mount a tmpfs of any size. The kernel's cap on processes only bounds what can be
// started between two looks at the usage.
std::string Sandbox::inner() const {
  return fmt::format(
      "/grader/bwrap --unshare-user --disable-userns --unshare-pid --unshare-ipc --dev-bind / / --proc /proc "
      "--tmpfs /grader --remount-ro /grader prlimit --core=0 --nproc={}",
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
