ladder: sorts-by-name
cases:
  - name: sorts-by-name
    shows: Three topics that are asked for out of order come back sorted by name.
    topics: {orders: {partitions: 2}, refunds: {}, audit: {}}
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.refunds}, {Name: $topic.audit}, {Name: $topic.orders}]}
  - name: mixes-known-and-unknown
    shows: An unknown topic takes its place among the others, and a topic that was not asked for stays out.
    topics: {audit: {}, orders: {}, refunds: {}}
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.orders}, {Name: $topic.missing}, {Name: $topic.audit}]}
