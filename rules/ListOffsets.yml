- field: [Topics.Partitions.Offset, Topics.Partitions.Timestamp]
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A client does not read the offset of a partition that failed.
