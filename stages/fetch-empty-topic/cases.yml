ladder: finds-the-topic
shared:
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 52428800}
  from-start: &from-start {FetchOffset: 0, PartitionMaxBytes: 1048576}
cases:
  - name: finds-the-topic
    shows: A known topic with an empty log gets error 0 and no records, and an unknown one still gets error 100.
    topics: {audit: {}, orders: {}}
    steps:
      - each: {name: [orders, missing]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.<name>, Partitions: [{<<: *from-start, Partition: 0}]}]
