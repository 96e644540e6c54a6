- field: ProducerId
  is: bound
  kind: producer_id
  except: [-1]
  min: 0
  reason: A broker chooses its producer ids, but must never give one out twice.
- field: [ProducerId, ProducerEpoch]
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A producer does not read them from a reply that failed.
