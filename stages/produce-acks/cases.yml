ladder: stays-silent-for-acks-0
shared:
  first: &first
    TimeoutMs: 1500
    TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.first}]}]
  second: &second
    TimeoutMs: 1500
    TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.second}]}]
  seed: &seed
    topics: {orders: {partitions: 2}}
    batches: {first: 2, second: 1}
cases:
  - name: stays-silent-for-acks-0
    shows: With acks 0 the batch is stored, and the next reply on the connection is the next request's.
    <<: *seed
    steps:
      - {send: Produce v11, body: {<<: *first, Acks: 0}, as: unanswered}
      - {send: Produce v11, body: {<<: *second, Acks: 1}}
      - disk: {topic: orders, partition: 1}
  - name: answers-acks-1-and-all
    shows: Acks 1 and -1 both get a reply, after the batch is stored.
    <<: *seed
    steps:
      - {send: Produce v11, body: {<<: *first, Acks: 1}}
      - disk: {topic: orders, partition: 1}
      - {send: Produce v11, body: {<<: *second, Acks: -1}}
      - disk: {topic: orders, partition: 1}
  - name: refuses-other-acks
    shows: Acks 2 and -2 get error 21, store nothing and use up no offsets.
    <<: *seed
    steps:
      - {send: Produce v11, body: {<<: *first, Acks: 2}}
      - send: Produce v11
        body:
          Acks: -2
          TimeoutMs: 1500
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.first}, {Index: 1, Records: $batch.first}]}]
      - {send: Produce v11, body: {<<: *second, Acks: 1}}
      - disk: {topic: orders, partition: 1}
  - name: closes-when-acks-0-fails
    shows: With acks 0, a failed partition closes the connection, and the partition beside it is still stored.
    <<: *seed
    steps:
      - send: Produce v11
        body:
          Acks: 0
          TimeoutMs: 1500
          TopicData:
            - Name: $topic.orders
              PartitionData: [{Index: 7, Records: $batch.second}, {Index: 1, Records: $batch.first}]
      - {send: Produce v11, on: again, body: {<<: *second, Acks: 1}}
      - disk: {topic: orders, partition: 1}
  - name: closes-for-a-later-topic
    shows: With acks 0, a failure in a request's last topic closes the connection too.
    <<: *seed
    steps:
      - send: Produce v11
        body:
          Acks: 0
          TimeoutMs: 1500
          TopicData:
            - {Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.first}]}
            - {Name: $topic.missing, PartitionData: [{Index: 0, Records: $batch.second}]}
      - {send: Produce v11, on: again, body: {<<: *second, Acks: 1}}
  - name: stores-the-topics-after-a-failure
    shows: With acks 0, the topic after one that fails is stored before the connection closes.
    <<: *seed
    steps:
      - send: Produce v11
        body:
          Acks: 0
          TimeoutMs: 1500
          TopicData:
            - {Name: $topic.missing, PartitionData: [{Index: 0, Records: $batch.second}]}
            - {Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.first}]}
      - {send: Produce v11, on: again, body: {<<: *second, Acks: 1}}
