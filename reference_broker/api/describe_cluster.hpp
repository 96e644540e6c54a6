// DescribeCluster, versions 0 to 2: the half of Metadata that is about brokers, which admin clients ask for.
#pragma once

#include "protocol/messages/describe_cluster.hpp"
#include "reference_broker/metadata/cluster.hpp"
#include "reference_broker/net/listener.hpp"

namespace broker {

protocol::DescribeClusterResponse answer_describe_cluster(const Cluster& cluster,
                                                          const protocol::DescribeClusterRequest& request,
                                                          const Listener& listener);

}  // namespace broker
