ladder: deletes-at-every-version
shared:
  wait: &wait {TimeoutMs: 30000}
  only-look: &only-look {AllowAutoTopicCreation: false}
  from-start: &from-start {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}
cases:
  - name: deletes-at-every-version
    shows: DeleteTopics 1 to 6 each delete one topic and fail an unknown one with error 3. Other topics stay.
    topics: {kept: {}, v1: {}, v2: {}, v3: {}, v4: {}, v5: {}, v6: {}}
    steps:
      - each: {v: 1..6}
        do:
          - send: DeleteTopics v<v>
            body:
              <<: *wait
              TopicNames: [$topic.v<v>, $topic.missing]
              Topics: [{Name: $topic.v<v>}, {Name: $topic.missing}]
      - send: Metadata v12
        until: {"Topics[Name=$topic.v6].ErrorCode": 3}
        body: {<<: *only-look, Topics: [{Name: $topic.kept}, {each: {v: 1..6}, do: [{Name: $topic.v<v>}]}]}
  - name: deletes-by-id
    shows: Version 6 deletes by id, and an unknown id gets error 100. The topic's records are then out of reach.
    topics: {orders: {log: {0: [old]}}}
    batches: {old: 2}
    steps:
      - send: DeleteTopics v6
        body: {<<: *wait, Topics: [{Name: null, TopicId: $id.orders}, {Name: null, TopicId: $id.missing}]}
      - send: Fetch v16
        until: {Responses.Partitions.ErrorCode: 100}
        body: {MaxWaitMs: 0, Topics: [{TopicId: $id.orders, Partitions: [*from-start]}]}
      - send: Produce v11
        body: {Acks: -1, TimeoutMs: 1500, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.old}]}]}
  - name: frees-the-name
    shows: A new topic of the same name has another id and none of the old records. The old id stays unknown.
    topics: {orders: {partitions: 2, log: {0: [old]}}}
    batches: {old: 3, new: 1}
    steps:
      - {send: DeleteTopics v5, body: {<<: *wait, TopicNames: [$topic.orders]}}
      - {send: CreateTopics v7, body: {<<: *wait, Topics: [{Name: $topic.orders, NumPartitions: 1, ReplicationFactor: 1}]}}
      - send: ListOffsets v7
        until: {Topics.Partitions.Offset: 0}
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
      - {send: Metadata v12, body: {<<: *only-look, Topics: [{Name: $topic.orders}]}}
      - send: Produce v11
        body: {Acks: -1, TimeoutMs: 1500, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.new}]}]}
      - send: Fetch v16
        body: {MaxWaitMs: 0, Topics: [{TopicId: $id.orders, Partitions: [*from-start]}]}
      - disk: {topic: orders, partition: 0}
  - name: refuses-what-is-ambiguous
    shows: A topic that is asked for twice, or by both name and id, or by neither, gets error 42 and is not deleted. The one beside it is.
    topics: {both: {}, twice: {}, plain: {}}
    steps:
      - {send: DeleteTopics v5, body: {<<: *wait, TopicNames: [$topic.twice, $topic.twice]}}
      - send: DeleteTopics v6
        body: {<<: *wait, Topics: [{Name: $topic.both, TopicId: $id.both}, {Name: null}]}
      - {send: DeleteTopics v6, body: {<<: *wait, Topics: [&by-id {Name: null, TopicId: $id.twice}, *by-id]}}
      - {send: DeleteTopics v6, body: {<<: *wait, Topics: [{Name: $topic.twice}, *by-id, {Name: $topic.plain}]}}
      - send: Metadata v12
        until: {"Topics[Name=$topic.plain].ErrorCode": 3}
        body: {<<: *only-look, Topics: [{Name: $topic.both}, {Name: $topic.twice}, {Name: $topic.plain}]}
  - name: spares-a-longer-name
    shows: Deleting clicks leaves the records of clicks-0, whose directory's name starts in the same way.
    topics: {gone: {name: clicks}, kept: {name: clicks-0, log: {0: [old]}}}
    batches: {old: 2}
    steps:
      - {send: DeleteTopics v5, body: {<<: *wait, TopicNames: [$topic.gone]}}
      - send: Metadata v12
        until: {Topics.ErrorCode: 3}
        body: {<<: *only-look, Topics: [{Name: $topic.gone}]}
      - send: Fetch v16
        body: {MaxWaitMs: 0, Topics: [{TopicId: $id.kept, Partitions: [*from-start]}]}
      - disk: {topic: kept, partition: 0}
  - name: never-gives-an-id-again
    shows: A topic that is created, deleted and created again gets two ids.
    steps:
      - &create {send: CreateTopics v7, body: {<<: *wait, Topics: [{Name: $topic.orders, NumPartitions: 1, ReplicationFactor: 1}]}}
      - {send: DeleteTopics v5, body: {<<: *wait, TopicNames: [$topic.orders]}}
      - *create
  - name: forgets-what-was-in-use
    shows: A topic that has been written to and read leaves nothing, in any partition, to the next of its name.
    topics: {orders: {partitions: 2}}
    batches: {old: 3, new: 1}
    steps:
      - send: Produce v11
        body: {Acks: -1, TimeoutMs: 1500, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.old}]}]}
      - &read
        send: Fetch v12
        body: {MaxWaitMs: 0, Topics: [{Topic: $topic.orders, Partitions: [{<<: *from-start, Partition: 1}]}]}
      - &delete {send: DeleteTopics v6, body: {<<: *wait, Topics: [{Name: null, TopicId: $id.orders}]}}
      - {send: CreateTopics v7, body: {<<: *wait, Topics: [{Name: $topic.orders, NumPartitions: 2, ReplicationFactor: 1}]}}
      - {<<: *delete, note: the old id does not lead to the new topic}
      - send: ListOffsets v7
        until: {Topics.Partitions.Offset: 0}
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 1, Timestamp: -1}]}]}
      - send: Produce v11
        body: {Acks: -1, TimeoutMs: 1500, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.new}]}]}
      - *read
      - disk: {topic: orders, partition: 1}
  - name: frees-the-names-that-collide
    shows: Once a.b is deleted, a_b can be created.
    steps:
      - {send: CreateTopics v4, body: {<<: *wait, Topics: [{Name: "${text.stem}.b", NumPartitions: 1, ReplicationFactor: 1}]}}
      - {send: DeleteTopics v5, body: {<<: *wait, TopicNames: ["${text.stem}.b"]}}
      - {send: CreateTopics v4, body: {<<: *wait, Topics: [{Name: "${text.stem}_b", NumPartitions: 1, ReplicationFactor: 1}]}}
  - name: ends-a-waiting-fetch
    shows: Each fetch that is waiting when its topic is deleted gets its error at once, and not when MaxWaitMs is up.
    topics: {orders: {partitions: 2}}
    rules:
      - api: Fetch
        field: Responses.Partitions.ErrorCode
        is: one_of
        values: [3, 6, 100]
        reason: Each of these errors sends the consumer to Metadata, where it learns that the topic is gone.
    steps:
      - send: Fetch v16
        on: first
        as: first-poll
        body: {MaxWaitMs: 8000, MinBytes: 1, Topics: [{TopicId: $id.orders, Partitions: [{<<: *from-start, Partition: 0}]}]}
      - send: Fetch v16
        on: second
        as: second-poll
        body: {MaxWaitMs: 8000, MinBytes: 1, Topics: [{TopicId: $id.orders, Partitions: [{<<: *from-start, Partition: 1}]}]}
      - {await: second-poll, listen_ms: 100}
      - {send: DeleteTopics v5, body: {<<: *wait, TopicNames: [$topic.orders]}}
      - {await: first-poll, timed_ms: 6000}
      - {await: second-poll, timed_ms: 6000}
  - name: is-advertised
    shows: ApiVersions lists DeleteTopics, in all the versions that Kafka has.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        rules: [{field: ApiKeys, is: contains, key: [ApiKey], only: [20], reason: A client sends only what is listed.}]
