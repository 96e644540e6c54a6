#include "tester/grade/submission_copy.hpp"

#include <fmt/format.h>

#include "protocol/crc32c.hpp"

namespace tester {
namespace {

constexpr std::size_t max_submission_files = 50'000;

// CMake's cache names the directory in which the student built, and CMake refuses to use it in any other.
bool is_left_behind(const fs::path& inside) {
  return inside == ".git" || inside == ".brokerlab" || inside.filename() == "CMakeCache.txt" ||
         inside.filename() == "CMakeFiles";
}

}  // namespace

std::string copy_submission(const fs::path& from, const fs::path& to, const Grading& grading) {
  const std::int64_t most_mb = grading.limits.disk_mb;
  std::uint64_t checksum = 0;
  std::uintmax_t bytes = 0;
  std::size_t files = 0;
  fs::create_directories(to);
  for (fs::recursive_directory_iterator entry(from), end; entry != end; ++entry) {
    const fs::path inside = entry->path().lexically_relative(from);
    std::error_code dangling;
    if (is_left_behind(inside) || fs::equivalent(*entry, grading.output, dangling)) {
      entry.disable_recursion_pending();
      continue;
    }
    if (++files > max_submission_files)
      throw std::runtime_error(fmt::format("It has more than {} files.", max_submission_files));
    std::string content;
    if (entry->is_symlink()) {
      content = fs::read_symlink(*entry);
      fs::create_symlink(content, to / inside);
    } else if (entry->is_directory()) {
      fs::create_directory(to / inside);
    } else if (entry->is_regular_file()) {
      if ((bytes += entry->file_size()) >> 20U >= static_cast<std::uintmax_t>(most_mb) / 2) {
        throw std::runtime_error(fmt::format("Its files take more than half of the disk limit, {} MB.", most_mb));
      }
      write_file(to / inside, content = read_file(*entry));
      fs::last_write_time(to / inside, entry->last_write_time());  // or make could take an old program for a new one
      // An upload or a zip file loses the run bit, which is no reason to fail.
      if (inside.extension() == ".sh" || (entry->status().permissions() & fs::perms::owner_exec) != fs::perms::none) {
        fs::permissions(to / inside, fs::perms::owner_exec, fs::perm_options::add);
      }
    }
    checksum += Draw(protocol::crc32c(protocol::as_bytes(content)), inside.string()).next();  // a sum, so in any order
  }
  return fmt::format("{:016x}", checksum);
}

}  // namespace tester
