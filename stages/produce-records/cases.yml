shared:
  produce: &produce {Acks: -1, TimeoutMs: 1500}
cases:
  - name: keeps-the-batch-whole
    shows: A batch of three records, whose length takes two bytes on the wire, is stored as one batch.
    topics: {orders: {}}
    batches: {new: 3}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.new}]}]
      - disk: {topic: orders, partition: 0}
