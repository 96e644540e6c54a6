- field: Topics.Partitions.LowWatermark
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A client does not read it from a partition that failed.
