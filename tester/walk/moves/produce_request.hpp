// A Produce that is being put together. It keeps the picture of the logs in step.
#pragma once

#include "tester/walk/moves/fate.hpp"

namespace tester::walk {

class ProduceRequest {
 public:
  ProduceRequest(Walk& walk, int version, int acks) : walk_(walk), version_(version), acks_(acks) {}

  // Leaves the batch out if the request would have more than one right outcome with it.
  void add(const Partition& partition, const Json& spec, bool is_spoilt = false);

  // Adds its step, unless it is empty, and those that wait for what it sets off.
  void send(const std::string& connection);

 private:
  Fate fate_in_request(const Partition& partition, const SentBatch& sent) const;
  void allow_for_times_and_starts(Json& step) const;

  Walk& walk_;
  int version_;
  int acks_;
  Json topics_ = Json::array();
  std::vector<Partition> partitions_;
  std::string stamp_path_;  // of the reply's LogAppendTimeMs for a batch that gets one
  bool has_repeat_ = false;
  bool has_failure_ = false;
  bool sets_off_retention_ = false;
};

}  // namespace tester::walk
