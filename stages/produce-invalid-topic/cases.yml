ladder: refuses-an-unknown-topic
shared:
  produce: &produce {Acks: -1, TimeoutMs: 1500}
cases:
  - name: refuses-an-unknown-topic
    shows: Records for an unknown topic get error 3, under the name and index that were sent.
    topics: {orders: {}}
    batches: {lost: 1}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.missing, PartitionData: [{Index: 5, Records: $batch.lost}]}]
