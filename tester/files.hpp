// Whole files, and descriptors that close themselves. Failures are RigErrors that name the file.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "protocol/bytes.hpp"

namespace tester {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path);

// Makes the directories above it.
void write_file(const fs::path& path, std::string_view content);

// Each under its path within the directory.
void write_files(const fs::path& directory, const std::map<std::string, protocol::Bytes>& files);

// As write_file, but whoever reads the file, even after a crash, finds the old content or the new.
void replace_file(const fs::path& path, std::string_view content);

// A regular file, and no link to one, which could lead to anybody's.
bool is_plain_file(const fs::path& path);

// Empty unless it is such a file.
std::string read_plain_file(const fs::path& path);

// By their names alone. A directory lies within itself.
bool lies_within(const fs::path& path, const fs::path& directory);

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }
  bool is_open() const { return number_ >= 0; }

 private:
  int number_;
};

// The same for a file that is open already, from where it stands. The path is for messages.
std::string read_file(const Descriptor& file, const fs::path& path);
void write_file(const Descriptor& file, const fs::path& path, std::string_view content);

// A new directory under the system's temporary one, removed with all it holds.
class TemporaryDirectory {
 public:
  TemporaryDirectory();
  ~TemporaryDirectory();
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;

  const fs::path& path() const { return path_; }
  fs::path operator/(const std::string& name) const { return path_ / name; }

 private:
  fs::path path_;
};

}  // namespace tester
