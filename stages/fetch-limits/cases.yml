ladder: keeps-to-the-partition-limit
shared:
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 52428800}
  # Every batch is 86 bytes. No limit leaves room for a batch only if the one before it was sent in part, or only if
  # it was not, so a broker may do either.
  seed: &seed
    topics:
      orders: {partitions: 3, log: {0: [a, b], 1: [c, d, e, f], 2: [g, h]}}
    batches: {a: 1, b: 1, c: 1, d: 1, e: 1, f: 1, g: 1, h: 1}
cases:
  - name: keeps-to-the-partition-limit
    shows: Of batches of 86 bytes, a limit of 172 lets two through, and one of 171 only one.
    <<: *seed
    steps:
      - each: {limit: [172, 171]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 1, FetchOffset: 1, PartitionMaxBytes: <limit>}]}]
  - name: limits-each-partition
    shows: Each partition has a limit of its own.
    <<: *seed
    steps:
      - send: Fetch v16
        body:
          <<: *fetch
          Topics:
            - TopicId: $id.orders
              Partitions:
                - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 100}
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 300}
                - {Partition: 2, FetchOffset: 0, PartitionMaxBytes: 50}
  - name: shares-the-request-limit
    shows: MaxBytes is spent across topics in the request's order, and a partition that gets none is still listed.
    topics:
      audit: {log: {0: [a, b]}}
      orders: {partitions: 3, log: {1: [c, d], 2: [e, f]}}
    batches: {a: 1, b: 1, c: 1, d: 1, e: 1, f: 1}
    steps:
      - send: Fetch v16
        body:
          <<: *fetch
          MaxBytes: 300
          Topics:
            - TopicId: $id.orders
              Partitions:
                - {Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
            - TopicId: $id.audit
              Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]
      - send: Fetch v16
        note: a consumer that takes turns may list a topic twice
        body:
          <<: *fetch
          MaxBytes: 300
          Topics:
            - {TopicId: $id.orders, Partitions: [{Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.audit, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.orders, Partitions: [{Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
  - name: always-sends-one-batch
    shows: The reply's first batch is sent whole though it is over either limit, and no other is.
    <<: *seed
    steps:
      - send: Fetch v16
        note: partition 0 is read at its end, so the first batch is partition 1's
        body:
          <<: *fetch
          Topics:
            - TopicId: $id.orders
              Partitions:
                - {Partition: 0, FetchOffset: 2, PartitionMaxBytes: 20}
                - {Partition: 1, FetchOffset: 2, PartitionMaxBytes: 20}
                - {Partition: 2, FetchOffset: 0, PartitionMaxBytes: 20}
      - send: Fetch v16
        body:
          <<: *fetch
          MaxBytes: 20
          Topics:
            - TopicId: $id.orders
              Partitions:
                - {Partition: 2, FetchOffset: 1, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
      - send: Fetch v16
        note: partition 0 fails, so the first batch is partition 1's
        body:
          <<: *fetch
          MaxBytes: 0
          Topics:
            - TopicId: $id.orders
              Partitions:
                - {Partition: 0, FetchOffset: 9, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}
  - name: stops-at-what-does-not-fit
    shows: A batch that does not fit ends its partition's records, though the next is smaller. Later partitions are still served.
    topics:
      orders: {partitions: 4, log: {0: [a, large, b], 1: [large], 2: [c], 3: [d]}}
    batches: {a: 1, b: 1, c: 1, d: 1, large: {value_bytes: 200}}
    steps:
      - send: Fetch v16
        body:
          <<: *fetch
          Topics:
            - TopicId: $id.orders
              Partitions:
                - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 200}
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 200}
                - {Partition: 2, FetchOffset: 0, PartitionMaxBytes: 0}
                - {Partition: 3, FetchOffset: 0, PartitionMaxBytes: 200}
  - name: charges-for-the-first-batch
    shows: A first batch that is over its partition's limit counts towards MaxBytes with all its bytes.
    <<: *seed
    steps:
      - send: Fetch v16
        body:
          <<: *fetch
          MaxBytes: 130
          Topics:
            - TopicId: $id.orders
              Partitions:
                - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 20}
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
