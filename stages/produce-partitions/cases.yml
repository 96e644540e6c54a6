ladder: writes-each-partition
shared:
  produce: &produce {Acks: -1, TimeoutMs: 1500}
cases:
  - name: writes-each-partition
    shows: Two partitions in one request each get their own batch and result, and a third is left alone.
    topics: {orders: {partitions: 3}}
    batches: {one: 1, two: 2}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData:
            - Name: $topic.orders
              PartitionData: [{Index: 2, Records: $batch.one}, {Index: 0, Records: $batch.two}]
      - disk: {topic: orders, partition: 2}
      - disk: {topic: orders, partition: 0}
      - disk: {topic: orders, partition: 1}
