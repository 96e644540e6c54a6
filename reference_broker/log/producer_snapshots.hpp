// Brings the producers' state back after a restart. The batch headers hold all of it, so a snapshot is only a short
// cut: "<offset>.snapshot" is the state before that offset, and the headers from there on give the rest.
#pragma once

#include "reference_broker/log/producers.hpp"

namespace broker {

// The log must have a Producers part.
class ProducerSnapshots : public LogPart {
 public:
  explicit ProducerSnapshots(const Log& log) : log_(log), producers_(*log.part<Producers>()) {}

  void opened() override;
  void before_roll() override { save(); }
  void closing() override { save(); }

 private:
  bool load(protocol::Offset offset);
  void save();
  void remove_all_but_the_current() const;
  std::string path_at(protocol::Offset offset) const { return offset_file(log_.directory(), offset, ".snapshot"); }

  const Log& log_;
  Producers& producers_;
  protocol::Offset snapshot_offset_ = 0;
};

}  // namespace broker
