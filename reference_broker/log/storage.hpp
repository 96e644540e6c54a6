// What all the logs of a broker share. It must outlive them.
#pragma once

#include <functional>
#include <map>

#include "reference_broker/log/log_part.hpp"

namespace broker {

class Log;

struct Storage {
  OpenFiles files;

  // Run on a log's directory before the log is opened.
  std::vector<std::function<void(const std::string& directory)>> before_open;

  // Each makes one part for every log. All must be here before the first log is opened.
  std::vector<std::function<std::unique_ptr<LogPart>(Log&)>> parts;

  template <typename Part, typename... Shared>
  void add_part(Shared&... shared) {
    parts.push_back([&shared...](Log& log) { return std::make_unique<Part>(log, shared...); });
  }

  // Run at a clean stop, when every log's files are complete.
  std::vector<std::function<void()>> after_close;

  // The open logs by name, such as "orders-0". They enter and leave by themselves.
  std::map<std::string, Log*, std::less<>> logs;
};

}  // namespace broker
