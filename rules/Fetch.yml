- field: Responses.Partitions.AbortedTransactions
  null_is_empty: true
  reason: Null and empty both say that no transaction was aborted.
- field:
    - Responses.Partitions.HighWatermark
    - Responses.Partitions.LastStableOffset
    - Responses.Partitions.LogStartOffset
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: Only in a partition that failed, where a consumer does not read them.

# The first stages of Fetch are about finding the records. What surrounds them counts from fetch-partitions on.
- field:
    - SessionId
    - Responses.Partitions.HighWatermark
    - Responses.Partitions.LastStableOffset
    - Responses.Partitions.LogStartOffset
    - Responses.Partitions.PreferredReadReplica
  is: ignored
  before: fetch-partitions
  reason: Any value will do until the stage fetch-partitions.
- field: Responses.Partitions.Records
  null_is_empty: true
  before: fetch-partitions
  reason: Null counts as no records until the stage fetch-partitions.
