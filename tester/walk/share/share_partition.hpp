// The picture of one group's progress in one partition. It tells which fetches have just one right answer.
#pragma once

#include "tester/walk/topics.hpp"

namespace tester::walk::share {

enum AcknowledgeType { gap, accept, release, reject, renew };

// By offset.
using Verdicts = std::map<std::int64_t, AcknowledgeType>;

// A group's configs.
struct Policy {
  bool starts_at_earliest = true;
  std::int32_t delivery_limit = 5;
  std::int32_t max_record_locks = 2'000;
  bool may_renew = true;
};

// A ShareFetch's. These defaults hold nothing back.
struct Limits {
  std::int32_t records = 5'000;
  std::int32_t bytes = 1'048'576;
  bool is_exact = false;  // record-limit mode

  bool operator==(const Limits&) const = default;
};

constexpr Limits one_record{.records = 1, .is_exact = true};

// What a fetch would acquire.
struct Offer {
  std::vector<std::int64_t> offsets;
  std::int32_t bytes = 0;      // of the batches that hold them
  std::int64_t end = 0;        // of the last of those
  bool is_new = true;          // all lie past the window's end
  bool travels_alone = false;  // a limit cuts it short, or Kafka may keep other records away from it
  bool fills_window = false;
};

class SharePartition {
 public:
  explicit SharePartition(std::int64_t start) : start_(start), least_end_(start), most_end_(start) {}

  std::int64_t start() const { return start_; }

  // Right brokers put the window's end anywhere between these two: after a restart, and where part of a batch is taken.
  std::int64_t least_end() const { return least_end_; }
  std::int64_t most_end() const { return most_end_; }

  std::vector<std::int64_t> held_by(const std::string& member) const;

  // Empty if right brokers differ on it.
  std::optional<Offer> offer(const Log& log, const Policy& policy, const Limits& limits = {}) const;

  void acquire(const std::string& member, const Offer& offer);
  void acknowledge(const Verdicts& verdicts, const Policy& policy);

  // Only what was stored remains.
  void unload();

  bool is_loaded = false;  // Kafka reads the state at the first fetch, and serves the partition a moment later

  // Kafka stores none before the first acknowledgement, and with each the one from before it.
  std::optional<std::int64_t> stored_start;

 private:
  struct Delivery {
    std::int32_t count = 0;
    std::string holder;
    bool is_finished = false;
  };

  std::vector<std::int64_t> available(std::int64_t first, std::int64_t end) const;
  std::optional<Offer> offer_by_lessons(const Log& log, const Policy& policy, const Limits& limits) const;

  std::int64_t start_;
  std::int64_t least_end_;
  std::int64_t most_end_;
  std::map<std::int64_t, Delivery> deliveries_;  // from the start offset on
};

}  // namespace tester::walk::share
