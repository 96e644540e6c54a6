ladder: reports-the-watermarks
shared:
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 52428800}
  from-start: &from-start {FetchOffset: 0, PartitionMaxBytes: 1048576}
cases:
  - name: reports-the-watermarks
    shows: Partition 2 comes with its own records, and a high watermark that counts records and not batches.
    topics:
      orders: {partitions: 3, log: {0: [other], 2: [first, second]}}
    batches: {other: 1, first: 3, second: 2}
    steps:
      - send: Fetch v16
        body:
          <<: *fetch
          Topics: [{TopicId: $id.orders, Partitions: [{<<: *from-start, Partition: 2}]}]
  - name: serves-several-topics
    shows: Each partition that is asked for, in each of two topics, gets its own answer.
    topics:
      audit: {partitions: 2, log: {1: [four]}}
      orders: {partitions: 3, log: {0: [one], 1: [two], 2: [three]}}
    batches: {one: 1, two: 2, three: 3, four: 4}
    steps:
      - send: Fetch v16
        body:
          <<: *fetch
          Topics:
            - TopicId: $id.orders
              Partitions: [{<<: *from-start, Partition: 2}, {<<: *from-start, Partition: 1}]
            - TopicId: $id.audit
              Partitions: [{<<: *from-start, Partition: 1}]
  - name: sends-empty-records
    shows: An empty partition has a high watermark of 0, and records that are empty and not null.
    topics: {orders: {partitions: 2}}
    steps:
      - send: Fetch v16
        body:
          <<: *fetch
          Topics: [{TopicId: $id.orders, Partitions: [{<<: *from-start, Partition: 1}]}]
  - name: fails-one-partition-alone
    shows: An unknown partition gets error 3, each partition of an unknown topic gets 100, and the rest is served.
    topics:
      orders: {partitions: 2, log: {1: [only]}}
    batches: {only: 2}
    steps:
      - send: Fetch v16
        body:
          <<: *fetch
          Topics:
            - TopicId: $id.orders
              Partitions: [{<<: *from-start, Partition: 2}, {<<: *from-start, Partition: 1}]
      # Apart, because Kafka moves failed partitions to the end, and might then list the known topic twice.
      - send: Fetch v16
        body:
          <<: *fetch
          Topics:
            - TopicId: $id.missing
              Partitions: [{<<: *from-start, Partition: 4}, {<<: *from-start, Partition: 6}]
            - TopicId: $id.orders
              Partitions: [{<<: *from-start, Partition: 1}]
