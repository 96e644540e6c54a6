#include "tester/launch/isolation.hpp"

#include "tester/errors.hpp"

#ifdef __linux__

#include <fmt/format.h>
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

// An overlay copies the folders above a file before it writes the file, and in a user namespace it cannot copy one
// that is another user's, such as /tmp/user. It copies none that its upper layer has already.
void make_folders_of(const fs::path& place, const fs::path& upper) {
  std::error_code not_there;
  const fs::path inside = fs::canonical(place, not_there).lexically_relative(fs::canonical("/tmp"));
  if (inside.empty() || *inside.begin() == "..") return;
  fs::path folder;
  for (const fs::path& name : inside) {
    folder /= name;
    fs::create_directory(upper / folder);
    fs::permissions(upper / folder, fs::status("/tmp" / folder).permissions() | fs::perms::owner_all);
  }
}

// What a broker writes anywhere in /tmp is then its own. A tmpfs would do that too, but would hide builds kept there.
// Not every file system can lie under an overlay; then /tmp stays shared, but for the log directory.
void overlay_tmp(const fs::path& spare, const fs::path& project) {
  fs::create_directories(spare / "upper");
  fs::create_directories(spare / "work");
  for (const fs::path& place : {spare, project, fs::current_path(), fs::temp_directory_path()})
    make_folders_of(place, spare / "upper");
  const std::string options =
      fmt::format("lowerdir=/tmp,upperdir={0}/upper,workdir={0}/work,userxattr", spare.string());
  ::mount("overlay", "/tmp", "overlay", 0, options.c_str());
}

}  // namespace

void isolate_this_process(const fs::path& log_directory, const fs::path& project) {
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
  const fs::path in_full = fs::absolute(log_directory);
  const auto mount_on = [](const fs::path& place, const char* source, const char* type, unsigned long flags) {
    require_step(::mount(source, place.c_str(), type, flags, nullptr) == 0, "mount on " + place.string());
  };
  // The first mount only lends the overlay a place for its changes; the second hides it.
  mount_on(in_full, "tmpfs", "tmpfs", 0);
  overlay_tmp(in_full, project);
  mount_on(in_full, "tmpfs", "tmpfs", 0);
  // A relative path starts from the working directory, which may have stayed below the overlay.
  if (log_directory.is_relative()) mount_on(log_directory, in_full.c_str(), nullptr, MS_BIND);
}

}  // namespace tester

#else

namespace tester {

void isolate_this_process(const fs::path& /*log_directory*/, const fs::path& /*project*/) {
  throw RigError("--isolate and --jobs need Linux's namespaces. Run without them.");
}

}  // namespace tester

#endif
