#include "tests/support/shell.hpp"

#include <sys/wait.h>

#include <array>
#include <cstdio>
#include <system_error>

#include "tester/launch/ports.hpp"
#include "tester/text.hpp"

namespace support {

Finished run(const std::vector<std::string>& words, const std::string& directory) {
  std::string line = "cd " + tester::shell_quote(directory) + " && exec";
  for (const std::string& word : words) line += " " + tester::shell_quote(word);
  std::FILE* pipe = popen((line + " 2>&1 </dev/null").c_str(), "r");
  if (pipe == nullptr) throw std::system_error(errno, std::generic_category(), line);
  std::string output;
  std::array<char, 4096> chunk{};
  while (const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), pipe)) output.append(chunk.data(), size);
  const int status = pclose(pipe);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output};
}

int free_port() { return tester::free_port(); }

}  // namespace support
