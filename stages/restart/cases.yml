ladder: keeps-producers
rules:
  - api: Produce
    field: Responses.PartitionResponses.LogAppendTimeMs
    is: ignored
    reason: For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing.
  - api: Fetch
    field: Responses.Partitions.Records
    is: at_least
    reason: Kafka stops at the end of a segment. A broker may go on into the next.
shared:
  # Kafka forgets a producer whose last timestamp is a day old, so these batches are dated 2100.
  young: &young {timestamp: 4102444800000}
  produce: &produce {Acks: -1, TimeoutMs: 5000}
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 1048576}
cases:
  - name: keeps-topics-and-records
    shows: Created and deleted topics, changed configs, and records in every segment are as they were.
    topics:
      orders: {configs: {internal.segment.bytes: 250}}
      gone: {log: {0: [a]}}
    batches:
      a: {timestamp: 1700000000000, records: 2}
      b: {timestamp: 1700000000100, records: 2}
      c: {timestamp: 1700000000200, records: 3}
      d: {timestamp: 1700000000300}
      large: {value_bytes: 60}
    steps:
      - send: CreateTopics v7
        body:
          TimeoutMs: 5000
          Topics: [{Name: $topic.made, NumPartitions: 2, ReplicationFactor: 1, Configs: [{Name: max.message.bytes, Value: "120"}]}]
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.made, Partitions: [{PartitionIndex: 1, Timestamp: -1}]}]}
        until: {"Topics[0].Partitions[0].ErrorCode": 0}
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.made, PartitionData: [{Index: 1, Records: $batch.a}]}]
      - each: {batch: [a, b, c]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - {ResourceType: 2, ResourceName: $topic.orders, Configs: [{Name: max.message.bytes, ConfigOperation: 0, Value: "100"}]}
      - send: DeleteTopics v6
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.gone}]}
      - restart: clean
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.made, Partitions: [{PartitionIndex: 1, Timestamp: -1}]}]}
        until: {"Topics[0].Partitions[0].ErrorCode": 0}
      - each: {batch: [large, b]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.made, PartitionData: [{Index: 1, Records: $batch.<batch>}]}]
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.gone, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
      - each: {offset: [1, 5]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: <offset>, PartitionMaxBytes: 65536}]}]
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000101}]}]}
      - each: {batch: [large, d]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: keeps-producers
    shows: After a restart a repeat is still known, a gap and an old epoch still refused, and new producers get new ids.
    topics:
      orders: {configs: {message.timestamp.after.max.ms: 9000000000000}}
    batches:
      first: {<<: *young, producer_id: 81, producer_epoch: 3, base_sequence: 0, records: 2}
      second: {<<: *young, producer_id: 81, producer_epoch: 3, base_sequence: 2, records: 3}
      gap: {<<: *young, producer_id: 81, producer_epoch: 3, base_sequence: 9, records: 1}
      stale: {<<: *young, producer_id: 81, producer_epoch: 2, base_sequence: 5, records: 1}
      third: {<<: *young, producer_id: 81, producer_epoch: 3, base_sequence: 5, records: 1}
      before: {<<: *young, producer_id: 83, producer_epoch: 0, base_sequence: 0}
      before_too: {<<: *young, producer_id: 83, producer_epoch: 0, base_sequence: 1}
      anew: {<<: *young, producer_id: 83, producer_epoch: 1, base_sequence: 0}
      anew_too: {<<: *young, producer_id: 83, producer_epoch: 1, base_sequence: 1}
    steps:
      - send: InitProducerId v5
        body: {TransactionalId: null}
        retry_on: [14, 15, 16]
      - each: {batch: [first, second, before, before_too, anew]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - restart: clean
      - each: {batch: [second, gap, stale, third, anew_too]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
      - send: InitProducerId v5
        body: {TransactionalId: null}
        retry_on: [14, 15, 16]
  - name: keeps-the-start
    shows: Deleted records stay deleted, and an emptied log keeps its offsets.
    topics: {orders: {partitions: 2, log: {0: [a, b], 1: [b]}}}
    batches: {a: 2, b: 3, new: 1}
    steps:
      - send: DeleteRecords v2
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Offset: 1}]}]}
      - send: DeleteRecords v2
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Offset: 3}]}]}
      - send: DeleteRecords v2
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 1, Offset: -1}]}]}
      - restart: clean
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
      - each: {offset: [2, 3]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: <offset>, PartitionMaxBytes: 65536}]}]
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 1, Timestamp: -2}]}]}
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.new}]}]
  - name: keeps-later-changes
    shows: A reused name, added partitions, a deleted config, a producer in an old segment and producer ids last over two restarts.
    topics:
      grown: {configs: {segment.ms: 5000000}}
      orders: {configs: {message.timestamp.after.max.ms: 9000000000000, internal.segment.bytes: 250}}
      reused: {log: {0: [old]}}
    batches:
      old: 3
      new: 2
      first: {<<: *young, producer_id: 82, producer_epoch: 0, base_sequence: 0, records: 2}
      six: {<<: *young, records: 6}
    steps:
      - &init {send: InitProducerId v5, body: {TransactionalId: null}, retry_on: [14, 15, 16]}
      - send: DeleteRecords v2
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.reused, Partitions: [{PartitionIndex: 0, Offset: 1}]}]}
      - {send: DeleteTopics v5, body: {TimeoutMs: 5000, TopicNames: [$topic.reused]}}
      - {send: CreateTopics v4, body: {TimeoutMs: 5000, Topics: [{Name: $topic.reused, NumPartitions: 1, ReplicationFactor: 1}]}}
      - send: ListOffsets v8
        body: {ReplicaId: -1, Topics: [{Name: $topic.reused, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.Offset: 0}
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.reused, PartitionData: [{Index: 0, Records: $batch.new}]}]
      - {send: CreatePartitions v3, body: {TimeoutMs: 5000, Topics: [{Name: $topic.grown, Count: 2, Assignments: null}]}}
      # The segments get the names 0, 2, 8 and 14, which sort otherwise without their zeros.
      - each: {batch: [first, six, six, six]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - restart: clean
      - *init
      - send: IncrementalAlterConfigs v1
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.grown, Configs: [{Name: segment.ms, ConfigOperation: 1, Value: null}]}]}
      - restart: clean
      - *init
      - send: ListOffsets v8
        body: {ReplicaId: -1, Topics: [{Name: $topic.reused, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.reused, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
      - send: ListOffsets v8
        body: {ReplicaId: -1, Topics: [{Name: $topic.grown, Partitions: [{PartitionIndex: 1, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: DescribeConfigs v4
        until: {Results.Configs.ConfigSource: 5}
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.grown, ConfigurationKeys: [segment.ms]}]}
      - each: {batch: [first, six]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
  - name: outlasts-a-block-of-ids
    shows: After more than a thousand producer ids, a restart still brings none of them again.
    steps:
      - each: {n: 1..1001}
        do: *init
      - restart: clean
      - *init
