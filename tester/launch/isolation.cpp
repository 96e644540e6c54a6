#include "tester/launch/isolation.hpp"

#include "tester/errors.hpp"

#ifdef __linux__

#include <fmt/core.h>
#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstring>
#include <fstream>

namespace tester {
namespace {

// Some systems allow the first step and refuse a later one, so every step gives the same advice.
void require_step(bool succeeded, std::string_view step) {
  if (succeeded) return;
  throw RigError(fmt::format(
      "--isolate and --jobs need user namespaces, and this system refused to {} ({}). Run without them, or allow them: "
      "on "
      "Ubuntu 24.04 with `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`, in Docker with --privileged.",
      step, std::strerror(errno)));
}

void write_own_setting(const std::string& name, const std::string& value) {
  require_step(static_cast<bool>(std::ofstream("/proc/self/" + name) << value << std::flush), "write " + name);
}

void raise_loopback() {
  const Descriptor control(::socket(AF_INET, SOCK_DGRAM, 0));
  ifreq loopback{};
  std::memcpy(loopback.ifr_name, "lo", sizeof "lo");
  loopback.ifr_flags = IFF_UP | IFF_LOOPBACK;
  require_step(::ioctl(control.get(), SIOCSIFFLAGS, &loopback) == 0, "bring up the loopback interface");
}

// What a broker writes anywhere in /tmp is then its own. A tmpfs would do that too, but would hide builds kept there.
// Not every file system can lie under an overlay; then /tmp stays shared, but for the log directory.
void overlay_tmp(const fs::path& spare) {
  fs::create_directories(spare / "upper");
  fs::create_directories(spare / "work");
  const std::string options =
      fmt::format("lowerdir=/tmp,upperdir={0}/upper,workdir={0}/work,userxattr", spare.string());
  ::mount("overlay", "/tmp", "overlay", 0, options.c_str());
}

}  // namespace

void isolate_this_process(const fs::path& log_directory) {
  std::error_code reported_by_mount;
  fs::create_directories(log_directory, reported_by_mount);
  const std::string user = fmt::format("{0} {0} 1", ::geteuid());
  const std::string group = fmt::format("{0} {0} 1", ::getegid());
  require_step(::unshare(CLONE_NEWUSER | CLONE_NEWNET | CLONE_NEWNS) == 0, "create namespaces");
  write_own_setting("setgroups", "deny");
  write_own_setting("uid_map", user);
  write_own_setting("gid_map", group);
  raise_loopback();
  require_step(::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0, "make the mounts private");
  const auto mount_log_directory = [&] {
    require_step(::mount("tmpfs", log_directory.c_str(), "tmpfs", 0, nullptr) == 0,
                 "mount on " + log_directory.string());
  };
  // The first mount only lends the overlay a place for its changes; the second hides it.
  mount_log_directory();
  overlay_tmp(fs::absolute(log_directory));
  mount_log_directory();
}

}  // namespace tester

#else

namespace tester {

void isolate_this_process(const fs::path& /*log_directory*/) {
  throw RigError("--isolate and --jobs need Linux's namespaces. Run without them.");
}

}  // namespace tester

#endif
