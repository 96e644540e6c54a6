// Tells those who wait on a log that it has changed.
#pragma once

#include <functional>
#include <memory>
#include <vector>

namespace broker {

enum class LogEvent { appended, start_moved, removed };
using LogListener = std::function<void(LogEvent)>;

// The listener is called for as long as this is kept. It may outlive the log, and may be dropped inside a call.
using Subscription = std::shared_ptr<const LogListener>;

class LogListeners {
 public:
  Subscription add(LogListener listener) {
    // Sweeping only before the vector grows keeps adding cheap, and the vector small on a log that never changes.
    if (listeners_.size() == listeners_.capacity()) sweep();
    auto subscription = std::make_shared<const LogListener>(std::move(listener));
    listeners_.push_back(subscription);
    return subscription;
  }

  void notify(LogEvent event) {
    sweep();
    // A copy, since a listener may subscribe again.
    for (const auto& listener : std::vector(listeners_)) {
      if (const Subscription alive = listener.lock()) (*alive)(event);
    }
  }

 private:
  void sweep() {
    std::erase_if(listeners_, [](const auto& listener) { return listener.expired(); });
  }

  std::vector<std::weak_ptr<const LogListener>> listeners_;
};

}  // namespace broker
