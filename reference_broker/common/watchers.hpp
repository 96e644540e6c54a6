// Those who wait for something, such as a partition, to change.
#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace broker {

// It is called at the next change, if it is still kept by then.
using Watcher = std::shared_ptr<const std::function<void()>>;

class Watchers {
 public:
  Watchers() = default;
  Watchers(Watchers&&) = default;
  // To go is a change too.
  ~Watchers() { notify(); }

  bool empty() const { return watchers_.empty(); }

  void add(const Watcher& watcher) {
    // Sweeping only before the vector grows keeps adding cheap, and the vector small where nothing ever changes.
    if (watchers_.size() == watchers_.capacity()) {
      std::erase_if(watchers_, [](const auto& other) { return other.expired(); });
      watchers_.reserve(2 * watchers_.size());
    }
    watchers_.push_back(watcher);
  }

  // Calls each watcher, and forgets it.
  void notify() {
    for (const auto& watcher : std::exchange(watchers_, {})) {
      if (const Watcher kept = watcher.lock()) (*kept)();
    }
  }

 private:
  std::vector<std::weak_ptr<const std::function<void()>>> watchers_;
};

}  // namespace broker
