// A broker is its settings, its parts, and what they want done as it starts and stops. It knows no part by name,
// so each subject (topics, groups, the network) depends on this file and never the other way round.
#pragma once

#include <functional>
#include <memory>
#include <typeinfo>
#include <vector>

#include "reference_broker/settings.hpp"

namespace broker {

class Broker {
 public:
  using Hook = std::function<void()>;

  explicit Broker(Settings settings) : settings_(std::move(settings)) {}
  Broker(const Broker&) = delete;
  Broker& operator=(const Broker&) = delete;
  ~Broker();

  const Settings& settings() const { return settings_; }

  // There is one part of a type. It never moves, and is destroyed before the parts that were added before it.
  template <class Part, class... Arguments>
  Part& add(Arguments&&... arguments) {
    auto part = std::make_shared<Part>(std::forward<Arguments>(arguments)...);
    keep(typeid(Part), part);
    return *part;
  }

  template <class Part>
  Part* find() const {
    return static_cast<Part*>(part_of(typeid(Part)).get());
  }

  // Throws std::logic_error if nothing has added it.
  template <class Part>
  Part& get() const {
    Part* part = find<Part>();
    if (part == nullptr) throw lacking(typeid(Part));
    return *part;
  }

  // For what needs a part although it belongs to an earlier one, and so is destroyed later.
  template <class Part>
  std::shared_ptr<Part> share() const {
    return {part_of(typeid(Part)), &get<Part>()};
  }

  // Once every part is there and before any client is served, in the order given. An exception stops the broker.
  void on_start(Hook hook) { start_hooks_.push_back(std::move(hook)); }
  // After SIGTERM or SIGINT, in reverse order: what started last stops first.
  void on_stop(Hook hook) { stop_hooks_.push_back(std::move(hook)); }
  // At each SIGHUP.
  void on_reload(Hook hook) { reload_hooks_.push_back(std::move(hook)); }

  // What the broker does between its start and its stop. It replaces the one given before.
  void serve_with(Hook main_loop) { main_loop_ = std::move(main_loop); }

  void start();
  void reload();
  void stop();

  // Starts, serves and stops.
  void run();

 private:
  struct KeptPart {
    const std::type_info* type;
    std::shared_ptr<void> part;
  };

  void keep(const std::type_info& type, std::shared_ptr<void> part);
  std::shared_ptr<void> part_of(const std::type_info& type) const;
  static std::logic_error lacking(const std::type_info& type);

  Settings settings_;
  std::vector<KeptPart> parts_;
  std::vector<Hook> start_hooks_;
  std::vector<Hook> stop_hooks_;
  std::vector<Hook> reload_hooks_;
  Hook main_loop_;
};

}  // namespace broker
