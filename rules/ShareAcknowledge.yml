- field: AcquisitionLockTimeoutMs
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A request that failed has renewed nothing.
