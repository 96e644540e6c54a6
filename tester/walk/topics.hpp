// The few topics that a walk names again and again, as they should be after its steps so far.
#pragma once

#include <map>
#include <optional>

#include "tester/walk/choices.hpp"
#include "tester/walk/log.hpp"
#include "tester/walk/script.hpp"

namespace tester::walk {

// Those that a topic or a group has of its own.
using Configs = std::map<std::string, std::string>;

inline std::optional<std::string> own_value(const Configs& configs, const std::string& key) {
  return configs.contains(key) ? std::optional(configs.at(key)) : std::nullopt;
}

struct Topic {
  std::string symbol;       // "a"
  std::string pinned_name;  // empty if it is drawn from the seed
  std::string id;           // "$id.a" or "$bound.id1". A deleted topic keeps it. Empty until a reply has told it
  std::vector<Log> logs;    // by partition; none while the topic does not exist
  Configs configs;

  bool exists() const { return !logs.empty(); }
  std::string name() const { return "$topic." + symbol; }
  std::string config(const std::string& key) const { return own_value(configs, key).value_or(""); }
};

// True if their names differ only in `.` and `_`, so that Kafka lets only one of them exist.
bool are_alike(const Topic& one, const Topic& other);

// It need not exist.
struct Partition {
  Topic* topic = nullptr;
  std::int32_t index = 0;

  // Null if it does not exist.
  Log* log() const { return index >= 0 && index < std::ssize(topic->logs) ? &topic->logs[index] : nullptr; }
  bool operator==(const Partition&) const = default;
};

class Topics {
 public:
  Topics();

  std::vector<Topic>& all() { return pool_; }

  // Those of all topics that exist.
  std::vector<Partition> partitions();

  // Any of them, with equal chances.
  Topic& any(Chooser& choose) { return pool_[choose.below(pool_.size())]; }

  // Mostly one that exists, and mostly one of its first partitions.
  Topic& pick(Chooser& choose);
  Partition pick_partition(Chooser& choose);

  // True if a topic exists that is alike.
  bool collides(const Topic& topic) const;

 private:
  std::vector<Topic> pool_;
};

}  // namespace tester::walk
