// Decides which of a fault's edits apply to a message, and applies them. All connections share one.
#pragma once

#include <chrono>
#include <filesystem>
#include <mutex>
#include <set>

#include "tests/faulty/proxy/message.hpp"

namespace faulty {

// What is to become of a message, besides being edited.
struct Handling {
  std::set<std::string> actions;  // the values of `do`
  std::chrono::milliseconds delay{0};
};

class Editor {
 public:
  Editor(const Json& edits, std::filesystem::path log_directory);

  void edit_at_start();
  Handling edit(Message& message);

 private:
  struct Edit {
    Json definition;
    std::int64_t matches = 0;
    Json memory;
    bool has_changed_something = false;

    // Counts the message if it matches, so ask once.
    bool applies_to(const Message& message);
  };

  void trace(Edit& edit);

  std::mutex mutex_;
  std::vector<Edit> edits_;
  std::filesystem::path log_directory_;
};

}  // namespace faulty
