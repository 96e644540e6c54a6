ladder: finds-topics-among-other-records
shared:
  one-replica: &one-replica {NumPartitions: 1, ReplicationFactor: 1}
prepare:
  topics: {early: {partitions: 2}}
  steps:
    - send: CreateTopics v7
      body:
        Topics:
          - {<<: *one-replica, Name: $topic.audit}
          - {<<: *one-replica, Name: $topic.gone, NumPartitions: 2}
          - {<<: *one-replica, Name: $topic.grown}
          - {<<: *one-replica, Name: $topic.orders, NumPartitions: 2}
          - {<<: *one-replica, Name: $topic.reused, NumPartitions: 3}
          - {each: {n: 10..29}, do: [{<<: *one-replica, Name: $topic.many<n>}]}
    - send: DeleteTopics v6
      body: {Topics: [{Name: $topic.gone}, {Name: $topic.reused}], TimeoutMs: 30000}
    - send: CreateTopics v7
      body: {Topics: [{<<: *one-replica, Name: $topic.reused}]}
    - send: CreatePartitions v3
      body: {Topics: [{Name: $topic.grown, Count: 3, Assignments: null}], TimeoutMs: 30000}
    - send: IncrementalAlterConfigs v1
      body:
        Resources:
          - {ResourceType: 2, ResourceName: $topic.audit, Configs: [{Name: max.message.bytes, Value: "500000"}]}
cases:
  - name: finds-topics-among-other-records
    shows: Topics are found in a log that also has control batches, registrations, configs and records that do nothing.
    prepared: true
    topics: {audit: {}, many10: {}, many29: {}, orders: {partitions: 2, log: {1: [old]}}}
    batches: {old: 2}
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.audit}, {Name: $topic.orders}, {Name: $topic.many10}, {Name: $topic.many29}]}
      - send: Fetch v16
        body:
          MaxWaitMs: 0
          Topics: [{TopicId: $id.orders, Partitions: [{Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}]}]
  - name: forgets-a-deleted-topic
    shows: A topic that a later record removes is unknown, by its name and by its id.
    prepared: true
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.gone}]}
      - send: Fetch v16
        body:
          MaxWaitMs: 0
          Topics: [{TopicId: $id.gone, Partitions: [{Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}]}]
  - name: finds-later-partitions
    shows: Partitions that were added long after their topic, in another batch, belong to it all the same.
    prepared: true
    topics: {grown: {partitions: 3}}
    batches: {new: 1}
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.grown}]}
      - send: Produce v11
        body: {Acks: -1, TimeoutMs: 1500, TopicData: [{Name: $topic.grown, PartitionData: [{Index: 2, Records: $batch.new}]}]}
      - disk: {topic: grown, partition: 2}
  - name: follows-a-reused-name
    shows: A name that was deleted and used again has its later id, and none of the earlier topic's partitions.
    prepared: true
    topics: {reused: {}}
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.reused}]}
  - name: reads-every-segment
    shows: A topic of the log's first segment is known beside one of its last.
    prepared: true
    topics: {audit: {}, early: {partitions: 2}}
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.audit}, {Name: $topic.early}]}
