// A file or a pipe, read once from front to back.
#pragma once

#include <cstdio>
#include <memory>

#include "protocol/bytes.hpp"

namespace tester {

class Input {
 public:
  static constexpr const char* standard_input = "the standard input";

  // "-" is the standard input. Throws RigError.
  explicit Input(const std::string& path);

  // Bytes that are already here.
  Input(std::string name, protocol::Bytes bytes) : name_(std::move(name)), ahead_(std::move(bytes)) {}

  const std::string& name() const { return name_; }
  std::size_t position() const { return position_; }

  // The next bytes, fewer only at the end. The view lives until the next call.
  protocol::ByteView peek(std::size_t size);
  void skip(std::size_t size);

  // Hands over a file of which nothing was skipped, for a library to read from its start and close.
  std::FILE* release();

 private:
  struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::string name_;
  std::unique_ptr<std::FILE, CloseFile> file_;
  protocol::Bytes ahead_;
  std::size_t skipped_ = 0;  // of `ahead_`
  std::size_t position_ = 0;
};

}  // namespace tester
