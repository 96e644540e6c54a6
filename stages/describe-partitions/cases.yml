ladder: lists-every-partition
cases:
  - name: lists-every-partition
    shows: A topic's partitions are all listed, by rising index.
    topics: {orders: {partitions: 2}}
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.orders}]}
  - name: keeps-topics-apart
    shows: A topic is listed with its own partitions and no other topic's.
    topics: {audit: {partitions: 2}, orders: {partitions: 3}}
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.orders}]}
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.audit}]}
