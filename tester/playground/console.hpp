// The standard output of `run`, which the broker's output and brokerlab's own lines share, from two threads.
#pragma once

#include <mutex>

#include "tester/terminal.hpp"

namespace tester {

class Console {
 public:
  const Paint paint{wants_colour(stdout)};

  // A piece of any size. Its lines get a bar before them, and what could steer a terminal is escaped.
  void show_output(std::string_view piece);

  // Whole lines, which start on a line of their own.
  void say(std::string_view lines);

 private:
  std::mutex mutex_;
  bool is_mid_line_ = false;
  std::string split_character_;
};

}  // namespace tester
