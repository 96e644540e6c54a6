- field: [NodeId, Host, Port, Coordinators.NodeId, Coordinators.Host, Coordinators.Port]
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A client reads no address beside an error.
- field: Coordinators
  key: [Key]
  reason: A client finds each answer by its key, so any order will do.
