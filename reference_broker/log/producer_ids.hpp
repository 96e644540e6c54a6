// Hands out producer ids, each once in the cluster's life. Two producers with one id would have their batches taken
// for each other's repeats.
#pragma once

#include "reference_broker/log/producers.hpp"
#include "reference_broker/metadata/controller.hpp"

namespace broker {

class ProducerIds {
 public:
  ProducerIds(Cluster& cluster, Controller& controller);
  ProducerIds(const ProducerIds&) = delete;
  ProducerIds& operator=(const ProducerIds&) = delete;

  // Empty if the metadata log cannot be written.
  std::optional<ProducerId> next();

 private:
  const Cluster& cluster_;
  Controller& controller_;
  ProducerId next_ = 0;
  ProducerId block_end_ = 0;
};

}  // namespace broker
