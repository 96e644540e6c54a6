#include "tester/inspect/input.hpp"

#include <fmt/format.h>

#include <cstring>

#include "tester/errors.hpp"

namespace tester {
namespace {

[[noreturn]] void fail_to_read_input(const std::string& name) {
  throw RigError(fmt::format("cannot read {}: {}", name, std::strerror(errno)));
}

}  // namespace

Input::Input(const std::string& path)
    : name_(path == "-" ? standard_input : path), file_(path == "-" ? stdin : std::fopen(path.c_str(), "rb")) {
  if (!file_) fail_to_read_input(name_);
}

protocol::ByteView Input::peek(std::size_t size) {
  if (file_ && ahead_.size() - skipped_ < size) {
    ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(std::exchange(skipped_, 0)));
    const std::size_t had = ahead_.size();
    ahead_.resize(size);
    ahead_.resize(had + std::fread(&ahead_[had], 1, size - had, file_.get()));
    if (std::ferror(file_.get()) != 0) fail_to_read_input(name_);
  }
  return protocol::ByteView(ahead_).subspan(skipped_, std::min(size, ahead_.size() - skipped_));
}

void Input::skip(std::size_t size) {
  size = peek(size).size();
  skipped_ += size;
  position_ += size;
}

std::FILE* Input::release() {
  if (!file_) {
    file_.reset(fmemopen(ahead_.data(), ahead_.size(), "rb"));
    if (!file_) fail_to_read_input(name_);
    return file_.release();
  }
  // A pipe cannot be rewound. Every C library in use takes back the few bytes that tell a file's kind.
  for (; !ahead_.empty(); ahead_.pop_back()) std::ungetc(ahead_.back(), file_.get());
  return file_.release();
}

}  // namespace tester
