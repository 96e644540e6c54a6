#include "tester/grade/usage.hpp"

#include <filesystem>
#include <fstream>
#include <vector>

namespace tester {

Usage usage_of_tree(pid_t root) {
  std::int64_t memory_kb = 0;
  std::int64_t threads = 0;
  for (std::vector<pid_t> waiting{root}; !waiting.empty();) {
    const std::filesystem::path process = "/proc/" + std::to_string(waiting.back());
    waiting.pop_back();
    std::ifstream status(process / "status");
    for (std::string line; std::getline(status, line);) {
      if (line.starts_with("RssAnon:") || line.starts_with("RssShmem:"))
        memory_kb += std::stoll(line.substr(line.find(':') + 1));
    }
    std::error_code gone;
    for (std::filesystem::directory_iterator thread(process / "task", gone), end; thread != end;
         thread.increment(gone)) {
      ++threads;
      std::ifstream children(thread->path() / "children");
      for (pid_t child = 0; children >> child;) waiting.push_back(child);
    }
  }
  return {memory_kb / 1024, threads};
}

}  // namespace tester
