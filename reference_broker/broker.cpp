#include "reference_broker/broker.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <exception>

namespace broker {

Broker::~Broker() {
  // Hooks may hold on to parts, so they go first.
  main_loop_ = nullptr;
  start_hooks_.clear();
  stop_hooks_.clear();
  reload_hooks_.clear();
  while (!parts_.empty()) parts_.pop_back();
}

void Broker::start() {
  // By index, and by copy, since a hook may add another.
  for (std::size_t next = 0; next < start_hooks_.size();) {
    const Hook hook = start_hooks_[next++];
    hook();
  }
}

void Broker::reload() {
  for (const Hook& hook : reload_hooks_) hook();
}

// A part that cannot save its state must not keep the others from saving theirs.
void Broker::stop() {
  std::exception_ptr first_error;
  for (; !stop_hooks_.empty(); stop_hooks_.pop_back()) {
    try {
      stop_hooks_.back()();
    } catch (const std::exception& error) {
      if (first_error) {
        spdlog::error("while stopping: {}", error.what());
      } else {
        first_error = std::current_exception();
      }
    }
  }
  if (first_error) std::rethrow_exception(first_error);
}

void Broker::run() {
  start();
  main_loop_();
  stop();
}

void Broker::keep(const std::type_info& type, std::shared_ptr<void> part) {
  if (part_of(type) != nullptr) throw std::logic_error(fmt::format("the broker has a {} already", type.name()));
  parts_.push_back({&type, std::move(part)});
}

std::shared_ptr<void> Broker::part_of(const std::type_info& type) const {
  for (const KeptPart& kept : parts_) {
    if (*kept.type == type) return kept.part;
  }
  return nullptr;
}

std::logic_error Broker::lacking(const std::type_info& type) {
  return std::logic_error(fmt::format("the broker has no {}", type.name()));
}

}  // namespace broker
