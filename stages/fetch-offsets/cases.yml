ladder: starts-at-the-offset
shared:
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 52428800}
  roomy: &roomy {PartitionMaxBytes: 1048576}
  # Partition 1 holds the offsets 0-2, 3-4 and 5-8.
  seed: &seed
    topics:
      orders: {partitions: 3, log: {0: [other], 1: [first, second, third], 2: [early, late]}}
    batches: {first: 3, second: 2, third: 4, other: 2, early: 1, late: 1}
cases:
  - name: starts-at-the-offset
    shows: A fetch at a batch's first offset gets that batch and those after it.
    <<: *seed
    steps:
      - each: {offset: [3, 5]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{<<: *roomy, Partition: 1, FetchOffset: <offset>}]}]
  - name: starts-mid-batch
    shows: A fetch at any other offset of a batch gets that whole batch too.
    <<: *seed
    steps:
      - each: {offset: [7, 1, 4, 8]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{<<: *roomy, Partition: 1, FetchOffset: <offset>}]}]
  - name: is-empty-at-the-end
    shows: A fetch at the high watermark gets no records and no error.
    <<: *seed
    steps:
      - each: {offset: [9]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{<<: *roomy, Partition: 1, FetchOffset: <offset>}]}]
  - name: refuses-offsets-out-of-range
    shows: An offset past the high watermark or before the log's start gets error 1.
    <<: *seed
    steps:
      - each: {offset: [10, -1, -5, 4294967299]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{<<: *roomy, Partition: 1, FetchOffset: <offset>}]}]
  - name: keeps-offsets-apart
    shows: Each partition in a request has its own offset, and one out of range fails alone.
    <<: *seed
    steps:
      - send: Fetch v16
        body:
          <<: *fetch
          Topics:
            - TopicId: $id.orders
              Partitions:
                - {<<: *roomy, Partition: 0, FetchOffset: 3}
                - {<<: *roomy, Partition: 1, FetchOffset: 6}
                - {<<: *roomy, Partition: 2, FetchOffset: 1}
  - name: has-one-offset-in-an-empty-log
    shows: In an empty log, offset 1 is out of range.
    topics: {orders: {}}
    steps:
      - send: Fetch v16
        body: {<<: *fetch, Topics: [{TopicId: $id.orders, Partitions: [{<<: *roomy, Partition: 0, FetchOffset: 1}]}]}
