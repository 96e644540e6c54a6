ladder: echoes-the-name
cases:
  - name: echoes-the-name
    shows: An unknown topic gets error 3, its name, an id of zeros and no partitions.
    topics: {orders: {}}
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.missing}]}
  - name: follows-the-lengths
    shows: The name is found by the lengths before it, whatever the client id and however long the name.
    topics:
      orders: {}
      missing: {seeded: false, name_length: 41}
    steps:
      - send: DescribeTopicPartitions v0
        header: {ClientId: a-client-with-a-longer-id}
        body: {Topics: [{Name: $topic.missing}]}
