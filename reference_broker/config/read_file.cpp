// Not std::ifstream, since in libc++ it takes a failed read for the end of the file.
#include "reference_broker/config/read_file.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <memory>

#include "reference_broker/common/text.hpp"

namespace broker {

std::string read_file(const std::filesystem::path& file, std::size_t max_bytes) {
  const auto close = [](std::FILE* opened) { std::fclose(opened); };
  const std::unique_ptr<std::FILE, decltype(close)> in(std::fopen(file.c_str(), "rb"));
  std::string content;
  std::array<char, 4096> chunk{};
  while (in && content.size() < max_bytes && std::feof(in.get()) == 0 && std::ferror(in.get()) == 0) {
    const std::size_t wanted = std::min(chunk.size(), max_bytes - content.size());
    content.append(chunk.data(), std::fread(chunk.data(), 1, wanted, in.get()));
  }
  if (!in || std::ferror(in.get()) != 0)
    throw std::runtime_error(fmt::format("cannot read {}: {}", in_quotes(file.string()), std::strerror(errno)));
  return content;
}

}  // namespace broker
