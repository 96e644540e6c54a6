ladder: sends-one-batch
shared:
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 52428800}
  from-start: &from-start {FetchOffset: 0, PartitionMaxBytes: 1048576}
  orders: &orders
    send: Fetch v16
    body:
      <<: *fetch
      Topics: [{TopicId: $id.orders, Partitions: [{<<: *from-start, Partition: 0}]}]
cases:
  - name: sends-one-batch
    shows: The batch in the topic's log comes back byte for byte, and not another topic's.
    topics:
      audit: {log: {0: [other]}}
      orders: {log: {0: [only]}}
    batches: {other: 1, only: 1}
    steps:
      - *orders
  - name: sends-every-batch
    shows: Three batches come back together, and a second fetch gets them again.
    topics:
      orders: {log: {0: [first, second, third]}}
    batches: {first: 1, second: 2, third: 1}
    steps:
      - *orders
      - *orders
