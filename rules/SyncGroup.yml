- field: [ProtocolType, ProtocolName, Assignment]
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: After an error a member reads nothing else.
