#include "tester/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "tester/errors.hpp"

namespace tester {
namespace {

[[noreturn]] void fail_file(std::string_view action, const fs::path& path) {
  throw RigError(fmt::format("cannot {} {}: {}", action, path.string(), std::strerror(errno)));
}

}  // namespace

std::string read_file(const fs::path& path) {
  return read_file(Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC)), path);
}

std::string read_file(const Descriptor& file, const fs::path& path) {
  if (!file.is_open()) fail_file("read", path);
  std::string content;
  std::array<char, 65'536> chunk;  // NOLINT(*-member-init): the read fills it
  while (const ssize_t size = ::read(file.get(), chunk.data(), chunk.size())) {
    if (size < 0) fail_file("read", path);
    content.append(chunk.data(), static_cast<std::size_t>(size));
  }
  return content;
}

void write_file(const fs::path& path, std::string_view content) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) throw RigError(fmt::format("cannot write {}: {}", path.string(), error.message()));
  write_file(Descriptor(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)), path, content);
}

void write_file(const Descriptor& file, const fs::path& path, std::string_view content) {
  if (!file.is_open()) fail_file("write", path);
  while (!content.empty()) {
    const ssize_t size = ::write(file.get(), content.data(), content.size());
    if (size < 0) fail_file("write", path);
    content.remove_prefix(static_cast<std::size_t>(size));
  }
}

void write_files(const fs::path& directory, const std::map<std::string, protocol::Bytes>& files) {
  for (const auto& [path, content] : files) write_file(directory / path, protocol::as_text(content));
}

void replace_file(const fs::path& path, std::string_view content) {
  const fs::path draft = fmt::format("{}.{}.tmp", path.string(), ::getpid());
  write_file(draft, content);
  if (::rename(draft.c_str(), path.c_str()) != 0) fail_file("replace", path);
}

bool is_plain_file(const fs::path& path) { return fs::is_regular_file(fs::symlink_status(path)); }

std::string read_plain_file(const fs::path& path) { return is_plain_file(path) ? read_file(path) : ""; }

bool lies_within(const fs::path& path, const fs::path& directory) {
  return std::ranges::mismatch(directory, path).in1 == directory.end();
}

Descriptor::~Descriptor() {
  if (is_open()) ::close(number_);
}

TemporaryDirectory::TemporaryDirectory() {
  std::string pattern = fs::temp_directory_path() / "brokerlab-XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr) fail_file("create", pattern);
  path_ = pattern;
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace tester
