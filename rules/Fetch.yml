- normal_form: fetch_topics_joined
  reason: A topic's partitions may come under one entry or several, since a client takes each by itself.
- field: Responses.Partitions.AbortedTransactions
  null_is_empty: true
  reason: Null and empty both say that no transaction was aborted.
- field:
    - Responses.Partitions.HighWatermark
    - Responses.Partitions.LastStableOffset
    - Responses.Partitions.LogStartOffset
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A consumer reads only the error of such a partition.

# The first stages of Fetch are about finding the records. What surrounds them counts from fetch-partitions on.
- field:
    - SessionId
    - Responses.Partitions.HighWatermark
    - Responses.Partitions.LastStableOffset
    - Responses.Partitions.LogStartOffset
    - Responses.Partitions.PreferredReadReplica
  is: ignored
  before: fetch-partitions
  reason: They count from the stage `fetch-partitions` on.
- field: Responses.Partitions.Records
  null_is_empty: true
  before: fetch-partitions
  reason: Null counts as no records until the stage `fetch-partitions`.
