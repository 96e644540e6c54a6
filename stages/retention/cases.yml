ladder: deletes-by-size
settings: {log.retention.check.interval.ms: 50, log.initial.task.delay.ms: 0}
rules:
  - api: Fetch
    field: Responses.Partitions.Records
    is: at_least
    reason: Kafka stops at the end of a segment. A broker may go on into the next.
shared:
  produce: &produce {Acks: -1, TimeoutMs: 5000}
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 1048576}
cases:
  - name: deletes-by-size
    shows: The oldest segments go for as long as retention.bytes are left without them.
    topics:
      orders: {configs: {internal.segment.bytes: 150}}
    batches: {a: 2, b: 3, c: 2, d: 3}
    steps:
      - each: {batch: [a, b, c, d]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - {ResourceType: 2, ResourceName: $topic.orders, Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "247"}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[0].Partitions[0].Offset": {at_least: 5}}
      - each: {offset: [4, 5]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: <offset>, PartitionMaxBytes: 65536}]}]
      - disk: {topic: orders, partition: 0}
  - name: rolls-at-the-public-limit
    shows: With segment.bytes at its least, 1 MiB, a stored log of nearly that size is rolled by the next batch, and can then go.
    topics:
      orders: {configs: {segment.bytes: 1048576, retention.bytes: 1, retention.ms: -1}, log: {0: [old]}}
    batches: {old: {records: 2, value_bytes: 524000}, new: {value_bytes: 1000}}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.new}]}]
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: one_of
            values: [0, 2]
            varies: true
            reason: The old segment may go before the reply is written, or after.
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[0].Partitions[0].Offset": {at_least: 2}}
  - name: keeps-at-least-the-limit
    shows: A segment stays if the log would be under retention.bytes without it.
    topics:
      orders: {configs: {internal.segment.bytes: 150}}
    batches: {a: 2, b: 3, c: 2, d: 3}
    steps:
      - each: {batch: [a, b, c, d]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - {ResourceType: 2, ResourceName: $topic.orders, Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "248"}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[0].Partitions[0].Offset": {at_least: 2}}
      - send: Fetch v16
        body:
          <<: *fetch
          Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: 2, PartitionMaxBytes: 65536}]}]
      - disk: {topic: orders, partition: 0}
  - name: deletes-by-time
    shows: Segments go by their newest record's timestamp, and only from the front. Here 1974 is too old, and 2023 is not.
    topics:
      orders: {configs: {internal.segment.bytes: 150}}
    batches:
      old: {timestamp: 150000000000, records: 2}
      older: {timestamp: 150000000000, records: 3}
      mixed: {timestamp: 150000000000, records: 2, timestamp_deltas: [0, 1550000000000]}
      shielded: {timestamp: 150000000000, records: 3}
      new: 2
    steps:
      - each: {batch: [old, older, mixed, shielded, new]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - {ResourceType: 2, ResourceName: $topic.orders, Configs: [{Name: retention.ms, ConfigOperation: 0, Value: "946080000000"}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[0].Partitions[0].Offset": {at_least: 5}}
      - each: {offset: [4, 5, 7]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: <offset>, PartitionMaxBytes: 65536}]}]
      - disk: {topic: orders, partition: 0}
  - name: empties-a-log
    shows: When all has expired, an empty segment is left, and the offsets go on.
    topics: {orders: {}}
    batches:
      old: {timestamp: 150000000000, records: 3}
      new: 2
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.old}]}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - {ResourceType: 2, ResourceName: $topic.orders, Configs: [{Name: retention.ms, ConfigOperation: 0, Value: "946080000000"}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[0].Partitions[0].Offset": {at_least: 3}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.new}]}]
      - send: Fetch v16
        body:
          <<: *fetch
          Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: 3, PartitionMaxBytes: 65536}]}]
      - disk: {topic: orders, partition: 0}
  - name: spares-other-topics
    shows: A topic without a limit keeps its records. So does one whose cleanup.policy lacks delete, and a new file without timestamps.
    topics:
      orders: {log: {0: [old]}}
      kept: {log: {0: [old]}}
      table: {log: {0: [old]}, configs: {cleanup.policy: compact, retention.ms: 1000}}
      undated: {log: {0: [timeless]}, configs: {retention.ms: 86400000}}
    batches:
      timeless: {timestamp: -1}
      old: {timestamp: 150000000000, records: 2}
    steps:
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - {ResourceType: 2, ResourceName: $topic.orders, Configs: [{Name: retention.ms, ConfigOperation: 0, Value: "946080000000"}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[0].Partitions[0].Offset": {at_least: 2}}
      - send: Fetch v16
        body:
          <<: *fetch
          Topics: [{TopicId: $id.kept, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 65536}]}]
      - send: Fetch v16
        body:
          <<: *fetch
          Topics: [{TopicId: $id.table, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 65536}]}]
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.undated, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
  - name: ages-by-the-newest-batch
    shows: A segment whose last batch is old stays if an earlier one is not. The segment that goes takes its indexes with it.
    topics:
      orders: {configs: {internal.segment.bytes: 180}}
    batches:
      old: {timestamp: 150000000000, records: 3}
      new: 1
      late: {timestamp: 150000000000}
    steps:
      - each: {batch: [old, new, late, new]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - {ResourceType: 2, ResourceName: $topic.orders, Configs: [{Name: retention.ms, ConfigOperation: 0, Value: "946080000000"}]}
      - send: ListOffsets v8
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[0].Partitions[0].Offset": {at_least: 3}}
      - send: Produce v11
        note: an append waits for a deletion that is under way
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.new}]}]
      - disk: {topic: orders, partition: 0, files: [.log, .index, .timeindex]}
  - name: takes-the-brokers-limit
    shows: A topic without its own limit has log.retention.bytes. Here that is 0, which keeps nothing. A topic's -1 turns it off.
    settings: {log.retention.bytes: 0}
    topics: {orders: {log: {0: [old]}}, kept: {log: {0: [old]}, configs: {retention.bytes: -1}}}
    batches: {old: 2}
    steps:
      - send: ListOffsets v8
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[0].Partitions[0].Offset": {at_least: 2}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.kept, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
  - name: reads-each-policy
    shows: A topic that is both compacted and deleted has retention. One whose cleanup.policy is empty has none.
    topics:
      orders: {log: {0: [old]}, configs: {cleanup.policy: "compact,delete", retention.ms: 1000}}
      kept: {log: {0: [old]}, configs: {cleanup.policy: "", retention.ms: 1000}}
    batches: {old: 2}
    steps:
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {Topics.Partitions.Offset: {at_least: 2}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.kept, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
  - name: applies-either-limit
    shows: Where both limits are set, either is enough. A retention.ms of 0 keeps nothing.
    topics:
      aged: {log: {0: [old]}, configs: {retention.ms: 0, retention.bytes: 5000}}
      large: {log: {0: [old]}, configs: {retention.ms: 946080000000, retention.bytes: 0}}
    batches: {old: 2}
    steps:
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.aged, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {Topics.Partitions.Offset: {at_least: 2}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.large, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {Topics.Partitions.Offset: {at_least: 2}}
  - name: covers-a-new-topic
    shows: Retention reaches every partition of a topic that was created after the start.
    topics: {orders: {seeded: false}}
    batches: {old: 2}
    steps:
      - send: CreateTopics v4
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, NumPartitions: 2, ReplicationFactor: 1}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 1, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.old}]}]
      - send: IncrementalAlterConfigs v1
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.orders, Configs: [{Name: retention.ms, Value: "1000"}]}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 1, Timestamp: -2}]}]}
        until: {Topics.Partitions.Offset: {at_least: 2}}
  - name: keeps-a-later-start
    shows: Retention does not move back a start that DeleteRecords has put inside a segment that stays.
    topics:
      orders: {log: {0: [new]}, configs: {retention.ms: 946080000000}}
      aged: {log: {0: [new]}}
    batches: {new: 3}
    steps:
      - send: DeleteRecords v2
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Offset: 2}]}]}
      - send: IncrementalAlterConfigs v1
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.aged, Configs: [{Name: retention.ms, Value: "1000"}]}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.aged, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {Topics.Partitions.Offset: {at_least: 3}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
