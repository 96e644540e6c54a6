ladder: follows-the-cursor
settings: {max.request.partition.size.limit: 5}
cases:
  - name: follows-the-cursor
    shows: Pages of two partitions end inside a topic, then between topics, then with a null cursor.
    topics: {audit: {partitions: 3}, orders: {}, refunds: {partitions: 2}}
    steps:
      - send: DescribeTopicPartitions v0
        body: &by-twos
          Topics: [{Name: $topic.refunds}, {Name: $topic.audit}, {Name: $topic.orders}]
          ResponsePartitionLimit: 2
      - send: DescribeTopicPartitions v0
        body: {<<: *by-twos, Cursor: {TopicName: $topic.audit, PartitionIndex: 2}}
      - send: DescribeTopicPartitions v0
        body: {<<: *by-twos, Cursor: {TopicName: $topic.refunds, PartitionIndex: 0}}
  - name: bounds-the-limit
    shows: A page has at least one partition, and at most max.request.partition.size.limit, here 5.
    topics: {orders: {partitions: 7}}
    steps:
      - each: {limit: [0, -1, 2000]}
        do:
          - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.orders}], ResponsePartitionLimit: <limit>}}
  - name: gives-no-room-to-unknown-topics
    shows: An unknown topic is answered in its place, and does not count towards the limit. Nor does a cursor past a topic's end.
    topics: {audit: {}, orders: {partitions: 3}}
    steps:
      - send: DescribeTopicPartitions v0
        body: &with-unknown
          Topics: [{Name: $topic.audit}, {Name: $topic.missing}, {Name: $topic.orders}]
          ResponsePartitionLimit: 2
      - send: DescribeTopicPartitions v0
        body: {<<: *with-unknown, Cursor: {TopicName: $topic.audit, PartitionIndex: 1}}
      - send: DescribeTopicPartitions v0
        body: {<<: *with-unknown, Cursor: {TopicName: $topic.audit, PartitionIndex: 9}}
  - name: pages-through-every-topic
    shows: An empty list asks for every topic, by name and from the cursor on.
    alone: true
    topics: {audit: {partitions: 2}, orders: {partitions: 2}, refunds: {}}
    steps:
      - {send: DescribeTopicPartitions v0, body: {Topics: [], ResponsePartitionLimit: 3}}
      - send: DescribeTopicPartitions v0
        body: {Topics: [], ResponsePartitionLimit: 3, Cursor: {TopicName: $topic.orders, PartitionIndex: 1}}
      - send: DescribeTopicPartitions v0
        note: the cursor's topic may have been deleted since the last page
        body: {Topics: [], ResponsePartitionLimit: 3, Cursor: {TopicName: $topic.gone, PartitionIndex: 1}}
      - {send: CreateTopics v4, body: {TimeoutMs: 30000, Topics: [{Name: $topic.alerts, NumPartitions: 1, ReplicationFactor: 1}]}}
      - {send: Metadata v12, retry_on: [3, 5], body: {AllowAutoTopicCreation: false, Topics: [{Name: $topic.alerts}]}}
      - send: DescribeTopicPartitions v0
        note: the newest topic sorts first
        body: {Topics: [], ResponsePartitionLimit: 3}
  - name: refuses-a-bad-cursor
    shows: A cursor in a topic that is not asked for, or at a negative partition, gets error 42 for every topic.
    topics: {audit: {}, orders: {}}
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.orders}], Cursor: {TopicName: $topic.audit, PartitionIndex: 0}}
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.audit}, {Name: $topic.orders}], Cursor: {TopicName: $topic.audit, PartitionIndex: -1}}
      - {send: DescribeTopicPartitions v0, body: {Topics: [], Cursor: {TopicName: $topic.audit, PartitionIndex: -1}}}
  - name: has-no-reassignments
    shows: ListPartitionReassignments, which TopicCommand sends with each description, lists nothing.
    topics: {orders: {partitions: 2}}
    steps:
      - {send: ListPartitionReassignments v0, body: {Topics: [{Name: $topic.orders, PartitionIndexes: [0, 1]}]}}
      - {send: ListPartitionReassignments v0, body: {Topics: null}}
  - name: pages-within-one-topic
    shows: A page that starts and ends inside one topic has a cursor that counts from the topic's first partition.
    topics: {orders: {partitions: 7}}
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.orders}], ResponsePartitionLimit: 2, Cursor: {TopicName: $topic.orders, PartitionIndex: 3}}
  - name: leaves-an-unknown-topic-for-the-next-page
    shows: A page that is full ends before an unknown topic, and the next page starts with it.
    topics: {audit: {partitions: 2}, orders: {}}
    steps:
      - {send: DescribeTopicPartitions v0, body: *with-unknown}
      - {send: DescribeTopicPartitions v0, body: {<<: *with-unknown, Cursor: {TopicName: $topic.missing, PartitionIndex: 0}}}
  - name: sorts-by-bytes-and-numbers
    shows: Capitals sort before small letters, and partition 10 after 9. A topic that is named twice is described once.
    topics: {orders: {partitions: 12}}
    steps:
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: eu_a}, {Name: eu.b}, {Name: Zone}, {Name: eu-c}]}}
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.orders}, {Name: $topic.orders}], Cursor: {TopicName: $topic.orders, PartitionIndex: 8}}
  - name: is-advertised
    shows: ApiVersions lists ListPartitionReassignments, in all the versions that Kafka has.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        rules: [{field: ApiKeys, is: contains, key: [ApiKey], only: [46], reason: A client sends only what is listed.}]
