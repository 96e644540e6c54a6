// A submission is built and tested in a copy, so what was handed in is only read.
#pragma once

#include <chrono>
#include <stdexcept>

#include "tester/files.hpp"

namespace tester {

// The submission breaks a stated limit, which is a grade of 0.
struct TooLarge : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// It cannot be told what was meant to be graded. That is for the teacher to settle, so there is no grade.
struct Unclear : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What a copy may still take. Each call throws TooLarge past the limit.
class Allowance {
 public:
  Allowance(std::size_t files, std::int64_t megabytes, std::chrono::seconds time);

  void take_file();
  void take_bytes(std::uintmax_t bytes);

  // Ctrl-C is noticed here too.
  void check_time() const;

  std::int64_t megabytes() const { return most_mb_; }
  std::chrono::seconds time() const { return most_time_; }

 private:
  std::size_t most_files_;
  std::int64_t most_mb_;
  std::chrono::seconds most_time_;
  std::chrono::steady_clock::time_point started_at_ = std::chrono::steady_clock::now();
  std::size_t files_ = 0;
  std::uintmax_t bytes_ = 0;
};

// Whether a file or a folder of this name is no part of a submission.
bool is_left_behind(const fs::path& name);

// Copies regular files, folders and links (as links), but not the folder `except`.
void copy_folder(const fs::path& from, const fs::path& to, const fs::path& except, Allowance& allowance);

// Of the names and contents of all that it holds.
std::string checksum_of_folder(const fs::path& folder);

}  // namespace tester
