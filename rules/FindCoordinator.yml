- field: [Host, Coordinators.Host]
  stands_for: $broker.host
  reason: A client connects to this address next, so it must be the advertised one.
- field: [Port, Coordinators.Port]
  stands_for: $broker.port
  reason: A client connects to this address next, so it must be the advertised one.
- field: [NodeId, Host, Port, Coordinators.NodeId, Coordinators.Host, Coordinators.Port]
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A client reads no address beside an error.
- field: Coordinators
  key: [Key]
  reason: A client finds each answer by its key, so any order will do.
