ladder: echoes-the-id
shared:
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 52428800}
  from-start: &from-start {FetchOffset: 0, PartitionMaxBytes: 1048576}
cases:
  - name: echoes-the-id
    shows: An unknown topic id comes back with error 100 on its partition, and error 0 at the top.
    topics: {orders: {}}
    steps:
      - send: Fetch v16
        body:
          <<: *fetch
          Topics: [{TopicId: $id.missing, Partitions: [{<<: *from-start, Partition: 0}]}]
