// Hands out producer ids, each once in the cluster's life. Two producers with one id would have their batches taken
// for each other's repeats.
#pragma once

#include "reference_broker/controller/controller.hpp"
#include "reference_broker/log/producers/producers.hpp"

namespace broker {

class ProducerIds {
 public:
  ProducerIds(protocol::NodeId node_id, const MetadataImage& metadata, Controller& controller)
      : node_id_(node_id), metadata_(metadata), controller_(controller) {}

  // Empty if the metadata log cannot be written.
  std::optional<ProducerId> next();

 private:
  protocol::NodeId node_id_;
  const MetadataImage& metadata_;
  Controller& controller_;
  ProducerId next_ = 0;
  ProducerId block_end_ = 0;
};

}  // namespace broker
