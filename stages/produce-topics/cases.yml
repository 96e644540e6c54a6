ladder: writes-each-topic
shared:
  produce: &produce {Acks: -1, TimeoutMs: 1500}
cases:
  - name: writes-each-topic
    shows: Two topics in one request are each stored and answered, though both have a partition 1.
    topics: {audit: {partitions: 2}, orders: {partitions: 2}}
    batches: {one: 1, two: 2, three: 3}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData:
            - Name: $topic.orders
              PartitionData: [{Index: 0, Records: $batch.one}, {Index: 1, Records: $batch.two}]
            - Name: $topic.audit
              PartitionData: [{Index: 1, Records: $batch.three}]
      - disk: {topic: orders, partition: 0}
      - disk: {topic: orders, partition: 1}
      - disk: {topic: audit, partition: 1}
      - disk: {topic: audit, partition: 0}
