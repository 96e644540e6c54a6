ladder: accepts-a-known-partition
shared:
  produce: &produce {Acks: -1, TimeoutMs: 1500}
cases:
  - name: accepts-a-known-partition
    shows: A topic and partition that the metadata log has get error 0 and base offset 0.
    topics: {orders: {partitions: 2}}
    batches: {new: 1}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.new}]}]
  - name: refuses-what-is-not-there
    shows: A partition that only another topic has gets error 3, and so does an unknown topic.
    topics: {audit: {partitions: 3}, orders: {partitions: 2}}
    batches: {lost: 1}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 2, Records: $batch.lost}]}]
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.missing, PartitionData: [{Index: 1, Records: $batch.lost}]}]
