ladder: stores-the-batch
shared:
  produce: &produce {Acks: -1, TimeoutMs: 1500}
cases:
  - name: stores-the-batch
    shows: Once the reply has come, the partition's log holds the batch, and its neighbour's is still empty.
    topics: {orders: {partitions: 2}}
    batches: {new: 1}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.new}]}]
      - disk: {topic: orders, partition: 1}
      - disk: {topic: orders, partition: 0}
