ladder: moves-the-start
rules:
  - api: Fetch
    field: Responses.Partitions.Records
    is: at_least
    reason: Kafka stops at the end of a segment. A broker may go on into the next.
shared:
  produce: &produce {Acks: -1, TimeoutMs: 5000}
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 1048576}
cases:
  - name: moves-the-start
    shows: The start moves into the middle of a batch, and Fetch, ListOffsets and Produce all show it.
    topics: {orders: {log: {0: [a, b, c]}}}
    batches:
      a: {timestamp: 1700000000000, records: 2}
      b: {timestamp: 1700000000100, records: 3}
      c: {timestamp: 1700000000200, records: 2}
      new: {timestamp: 1700000000300}
    steps:
      - send: DeleteRecords v2
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Offset: 3}]}]}
      - each: {offset: [2, 3]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: <offset>, PartitionMaxBytes: 65536}]}]
      - each: {time: [-2, 1700000000000]}
        do:
          - send: ListOffsets v7
            body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: <time>}]}]}
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.new}]}]
  - name: never-moves-back
    shows: An offset before the start changes nothing, at any version.
    topics: {orders: {log: {0: [a, b, c]}}}
    batches: {a: 2, b: 3, c: 2}
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1"}
        rules:
          - {field: ApiKeys, is: contains, only: [21, 23], reason: A client uses only what is listed.}
      - send: DeleteRecords v0
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Offset: 2}]}]}
      - send: DeleteRecords v1
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Offset: 5}]}]}
      - each: {offset: [1, 0]}
        do:
          - send: DeleteRecords v2
            body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Offset: <offset>}]}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
  - name: deletes-everything
    shows: -1 is the end. The log is then empty, and goes on from the same offset.
    topics: {orders: {log: {0: [a, b, c]}}}
    batches:
      a: {timestamp: 1700000000000, records: 2}
      b: {timestamp: 1700000000100, records: 3}
      c: {timestamp: 1700000000200, records: 2}
      new: {timestamp: 1700000000300}
    steps:
      - send: DeleteRecords v2
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Offset: -1}]}]}
      - each: {offset: [6, 7]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: <offset>, PartitionMaxBytes: 65536}]}]
      - each: {time: [-2, -1, 1700000000000]}
        do:
          - send: ListOffsets v7
            body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: <time>}]}]}
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.new}]}]
      - send: Fetch v16
        body:
          <<: *fetch
          Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: 7, PartitionMaxBytes: 65536}]}]
  - name: fails-one-partition-alone
    shows: An offset outside the log gets error 1, an unknown partition 3, and a compacted topic 44.
    topics:
      orders: {partitions: 3, log: {0: [a], 1: [b], 2: [c]}}
      table: {log: {0: [d]}, configs: {cleanup.policy: compact}}
    batches: {a: 2, b: 3, c: 4, d: 2}
    steps:
      - send: DeleteRecords v2
        body:
          TimeoutMs: 5000
          Topics:
            - Name: $topic.orders
              Partitions:
                - {PartitionIndex: 0, Offset: 3}
                - {PartitionIndex: 1, Offset: 3}
                - {PartitionIndex: 2, Offset: -2}
                - {PartitionIndex: 9, Offset: 1}
            - {Name: $topic.table, Partitions: [{PartitionIndex: 0, Offset: 1}]}
            - {Name: $topic.missing, Partitions: [{PartitionIndex: 0, Offset: 1}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.table, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
  - name: deletes-across-segments
    shows: The start may move into a later segment.
    topics:
      orders: {configs: {internal.segment.bytes: 150}}
    batches: {a: 2, b: 3, c: 2}
    steps:
      - each: {batch: [a, b, c]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - send: DeleteRecords v2
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Offset: 4}]}]}
      - each: {offset: [1, 4, 5]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: <offset>, PartitionMaxBytes: 65536}]}]
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
  - name: tells-where-an-epoch-ends
    shows: The current epoch ends at the log's end, a later one and -1 are unknown, and a client from the future gets error 75.
    topics: {orders: {}}
    batches: {a: 3}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.a}]}]
      - send: Metadata v12
        body: {Topics: [{Name: $topic.orders}], AllowAutoTopicCreation: false}
        bind: {epoch: "Topics[0].Partitions[0].LeaderEpoch"}
      - each: {v: 2..4}
        do:
          - send: OffsetForLeaderEpoch v<v>
            body:
              ReplicaId: -1
              Topics:
                - Topic: $topic.orders
                  Partitions: [{Partition: 0, CurrentLeaderEpoch: $bound.epoch, LeaderEpoch: $bound.epoch}]
      - send: OffsetForLeaderEpoch v4
        body:
          ReplicaId: -1
          Topics:
            - Topic: $topic.orders
              Partitions: [{Partition: 0, CurrentLeaderEpoch: -1, LeaderEpoch: $bound.epoch+1}]
      - send: OffsetForLeaderEpoch v4
        body:
          ReplicaId: -1
          Topics:
            - Topic: $topic.orders
              Partitions: [{Partition: 0, CurrentLeaderEpoch: $bound.epoch+1, LeaderEpoch: $bound.epoch}]
      - send: OffsetForLeaderEpoch v4
        body:
          ReplicaId: -1
          Topics:
            - Topic: $topic.orders
              Partitions: [{Partition: 5, CurrentLeaderEpoch: -1, LeaderEpoch: 0}]
      - send: OffsetForLeaderEpoch v4
        body:
          ReplicaId: -1
          Topics:
            - {Topic: $topic.missing, Partitions: [{Partition: 0, CurrentLeaderEpoch: -1, LeaderEpoch: 0}]}
            - {Topic: $topic.orders, Partitions: [{Partition: 0, CurrentLeaderEpoch: -1, LeaderEpoch: -1}]}
  - name: moves-the-local-start
    shows: -4 gives the new start too. A topic that is both compacted and deleted allows the deletion.
    topics:
      orders: {configs: {cleanup.policy: "compact,delete"}, log: {0: [a, b]}}
    batches:
      a: {timestamp: 1700000000000, records: 2}
      b: {timestamp: 1700000000100, records: 3}
    steps:
      - send: DeleteRecords v2
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Offset: 2}]}]}
      - send: ListOffsets v8
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -4}]}]}
  - name: checks-the-policy-first
    shows: A compacted topic gets error 44 whatever the offset, and an empty policy allows the deletion.
    topics:
      orders: {log: {0: [a]}, configs: {cleanup.policy: ""}}
      table: {log: {0: [a]}, configs: {cleanup.policy: compact}}
    batches: {a: 2}
    steps:
      - send: DeleteRecords v2
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.table, Partitions: [{PartitionIndex: 0, Offset: 9}]}]}
      - send: DeleteRecords v2
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Offset: 1}]}]}
  - name: searches-past-hidden-records
    shows: If a batch's only record that is late enough has been deleted, the search goes on in the next batch.
    topics: {orders: {log: {0: [a, b]}}}
    batches:
      a: {timestamp: 1700000000000, records: 2, timestamp_deltas: [90, 0]}
      b: {timestamp: 1700000000100}
    steps:
      - send: DeleteRecords v2
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Offset: 1}]}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000050}]}]}
