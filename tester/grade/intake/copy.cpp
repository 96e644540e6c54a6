#include "tester/grade/intake/copy.hpp"

#include <fmt/format.h>

#include <set>

#include "protocol/crc32c.hpp"
#include "tester/identity/draw.hpp"
#include "tester/launch/interrupt.hpp"

namespace tester {

Allowance::Allowance(std::size_t files, std::int64_t megabytes, std::chrono::seconds time)
    : most_files_(files), most_mb_(megabytes), most_time_(time) {}

void Allowance::take_file() {
  if (++files_ > most_files_) throw TooLarge(fmt::format("It has more than {} files.", most_files_));
}

void Allowance::take_bytes(std::uintmax_t bytes) {
  if ((bytes_ += bytes) >> 20U >= static_cast<std::uintmax_t>(most_mb_))
    throw TooLarge(fmt::format("Its files take more than {} MB.", most_mb_));
}

void Allowance::check_time() const {
  throw_if_interrupted();
  if (std::chrono::steady_clock::now() - started_at_ > most_time_)
    throw TooLarge(fmt::format("Unpacking it took more than {} s.", most_time_.count()));
}

// CMake's cache names the directory in which the student built, and CMake refuses to use it in any other. macOS puts
// ._Main.java beside Main.java, where a compiler takes it for a source.
bool is_left_behind(const fs::path& name) {
  static const std::set<fs::path> names{".git",     ".brokerlab", "CMakeCache.txt", "CMakeFiles",
                                        "__MACOSX", ".DS_Store",  "Thumbs.db",      "desktop.ini"};
  return names.contains(name) || name.string().starts_with("._");
}

void copy_folder(const fs::path& from, const fs::path& to, const fs::path& except, Allowance& allowance) {
  fs::create_directories(to);
  for (fs::recursive_directory_iterator entry(from), end; entry != end; ++entry) {
    throw_if_interrupted();
    const fs::path copy = to / entry->path().lexically_relative(from);
    std::error_code dangling;
    if (is_left_behind(copy.filename()) || fs::equivalent(*entry, except, dangling)) {
      entry.disable_recursion_pending();
      continue;
    }
    allowance.take_file();
    if (entry->is_symlink()) {
      fs::copy_symlink(*entry, copy);
    } else if (entry->is_directory()) {
      fs::create_directory(copy);
    } else if (entry->is_regular_file()) {
      allowance.take_bytes(entry->file_size());
      write_file(copy, read_file(*entry));
      fs::last_write_time(copy, entry->last_write_time());  // or make could take an old program for a new one
      fs::permissions(copy, entry->status().permissions() & fs::perms::owner_exec, fs::perm_options::add);
    }
  }
}

std::string checksum_of_folder(const fs::path& folder) {
  std::uint64_t checksum = 0;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    const std::string content = entry.is_symlink()        ? fs::read_symlink(entry).string()
                                : entry.is_regular_file() ? read_file(entry)
                                                          : "";
    // A sum, so that the order does not matter.
    checksum +=
        Draw(protocol::crc32c(protocol::as_bytes(content)), entry.path().lexically_relative(folder).string()).next();
  }
  return fmt::format("{:016x}", checksum);
}

}  // namespace tester
