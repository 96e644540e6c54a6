// Brings the producers' state back after a restart. The batch headers hold all of it, so a snapshot is only a short
// cut: "<offset>.snapshot" is the state before that offset, and the headers from there on give the rest.
#pragma once

#include "reference_broker/log/producers.hpp"

namespace broker {

// Fills `producers` from the newest sound snapshot, and returns its offset, or 0 if there is none. One from past the
// log's `end` speaks of batches that a crash has taken, and does not count.
protocol::Offset load_producer_snapshot(const std::string& directory, protocol::Offset end, Producers& producers);

// The log must have a Producers part.
class ProducerSnapshots : public LogPart {
 public:
  explicit ProducerSnapshots(const Log& log) : log_(log), producers_(*log.part<Producers>()) {}

  void opened() override;
  void before_roll() override { save(); }
  void closing() override { save(); }

  // Kafka's index of the segment's aborted transactions goes with it.
  void before_drop(const Segment& oldest) override {
    File(log_.files(), offset_file(log_.directory(), oldest.base_offset, ".txnindex")).remove();
  }

 private:
  void save();
  void remove_all_but_the_current() const;
  std::string path_at(protocol::Offset offset) const { return offset_file(log_.directory(), offset, ".snapshot"); }

  const Log& log_;
  Producers& producers_;
  protocol::Offset snapshot_offset_ = 0;
  bool swept_ = false;
};

}  // namespace broker
