// Metadata, versions 0 to 13: which brokers there are, and which of them leads each partition. A client connects to
// the address in this reply and not to the one that it was given.
#pragma once

#include "protocol/messages/metadata.hpp"
#include "reference_broker/metadata/cluster.hpp"
#include "reference_broker/net/exchange.hpp"

namespace broker {

protocol::MetadataResponse answer_metadata(const Cluster& cluster, const protocol::MetadataRequest& request,
                                           const RequestContext& context);

}  // namespace broker
