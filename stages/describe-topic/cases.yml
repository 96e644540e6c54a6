ladder: describes-a-topic
cases:
  - name: describes-a-topic
    shows: A topic in the metadata log is described with its id and its one partition.
    topics: {orders: {}}
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.orders}]}
  - name: picks-the-right-topic
    shows: Of three topics in the log, each name finds its own, and another name finds none.
    topics: {audit: {}, orders: {name_length: 30}, refunds: {}}
    steps:
      - each: {name: [orders, refunds, audit, missing]}
        do:
          - send: DescribeTopicPartitions v0
            body: {Topics: [{Name: $topic.<name>}]}
