- field: ClusterId
  stands_for: $broker.cluster
  reason: It is the cluster.id of meta.properties, by which a client tells one cluster from another.
- field: [EndpointType, ClusterId, ControllerId]
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A client reads no further than the error.
- field: Brokers.Rack
  is: ignored
  reason: A broker may name a rack. With one broker, a client has nothing to choose by it.
