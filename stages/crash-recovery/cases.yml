ladder: cuts-at-a-bad-crc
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
  - name: cuts-a-torn-tail
    shows: Part of a batch, part of a header, or zeros at a log's end are cut, and the offsets go on from the last whole batch.
    topics: {orders: {partitions: 4}}
    batches: {first: 2, last: 3, new: 1}
    steps:
      - each: {p: 0..3}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: <p>, Records: $batch.first}]}]
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: <p>, Records: $batch.last}]}]
      - stop: kill
      - damage: {topic: orders, partition: 0, file: .log, cut: 7}
      - damage: {topic: orders, partition: 1, file: .log, cut: 130}
      - damage: {topic: orders, partition: 2, file: .log, append: "00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"}
      - {damage: {topic: orders, partition: 3, file: .log, cut: 143}, note: into its first batch}
      - start: true
      - each: {p: 0..3}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: <p>, FetchOffset: 0, PartitionMaxBytes: 65536}]}]
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: <p>, Records: $batch.new}]}]
          - disk: {topic: orders, partition: <p>}
  - name: cuts-at-a-bad-crc
    shows: A whole batch whose CRC is wrong is cut, with all that follows it, and no index points into what was cut.
    topics:
      orders: {partitions: 2, configs: {index.interval.bytes: 50}}
    batches: {first: 2, middle: 1, last: 3, new: 4}
    steps:
      - each: {p: 0..1}
        do:
          - each: {batch: [first, middle, last]}
            do:
              - send: Produce v11
                body:
                  <<: *produce
                  TopicData: [{Name: $topic.orders, PartitionData: [{Index: <p>, Records: $batch.<batch>}]}]
      - stop: kill
      - damage: {topic: orders, partition: 0, file: .log, flip: -4}
      - damage: {topic: orders, partition: 1, file: .log, flip: 190}
      - start: true
      - each: {p: 0..1}
        do:
          - send: ListOffsets v7
            body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: <p>, Timestamp: -1}]}]}
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: <p>, Records: $batch.new}]}]
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: <p>, FetchOffset: 5, PartitionMaxBytes: 65536}]}]
          - disk: {topic: orders, partition: <p>}
  - name: rebuilds-indexes
    shows: Lost indexes come back with the same bytes.
    topics:
      orders: {configs: {internal.segment.bytes: 350, index.interval.bytes: 100}}
    batches:
      a: {timestamp: 1700000000000, records: 2}
      b: {timestamp: 1700000000020, records: 2}
      c: {timestamp: 1700000000010, records: 2}
      d: {timestamp: 1700000000030, records: 2}
      e: {timestamp: 1700000000040, records: 2}
      f: {timestamp: 1700000000050, records: 2}
      g: {timestamp: 1700000000060, records: 2}
    steps:
      - each: {batch: [a, b, c, d, e, f, g]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - stop: kill
      - damage: {topic: orders, partition: 0, file: .index, remove: true}
      - damage: {topic: orders, partition: 0, file: .timeindex, remove: true}
      - start: true
      - each: {offset: [3, 9, 13]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: <offset>, PartitionMaxBytes: 65536}]}]
      - each: {time: [1700000000015, 1700000000051]}
        do:
          - send: ListOffsets v7
            body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: <time>}]}]}
      - disk: {topic: orders, partition: 0, files: [.log, .index, .timeindex]}
  - name: recovers-producers
    shows: A batch that survived is known as a repeat, and one that was cut is stored when it comes again. Topics survive too.
    topics:
      orders: {configs: {message.timestamp.after.max.ms: 9000000000000, internal.segment.bytes: 230}}
    batches:
      other: {<<: *young, producer_id: 92, producer_epoch: 0, base_sequence: 0, records: 2}
      first: {<<: *young, producer_id: 91, producer_epoch: 0, base_sequence: 0, records: 2}
      second: {<<: *young, producer_id: 91, producer_epoch: 0, base_sequence: 2, records: 1}
      torn: {<<: *young, producer_id: 91, producer_epoch: 0, base_sequence: 3, records: 2}
      third: {<<: *young, producer_id: 91, producer_epoch: 0, base_sequence: 5, records: 1}
    steps:
      - send: InitProducerId v5
        body: {TransactionalId: null}
        retry_on: [14, 15, 16]
      - each: {batch: [other, first, second, torn]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - send: CreateTopics v7
        body:
          TimeoutMs: 5000
          Topics: [{Name: $topic.made, NumPartitions: 2, ReplicationFactor: 1}]
      - stop: kill
      - damage: {topic: orders, partition: 0, file: .log, cut: 9}
      - start: true
      - each: {batch: [other, second, third, torn, third]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.made, Partitions: [{PartitionIndex: 1, Timestamp: -1}]}]}
        until: {"Topics[0].Partitions[0].ErrorCode": 0}
      - send: InitProducerId v5
        body: {TransactionalId: null}
        retry_on: [14, 15, 16]
  # A broker with a recovery point need not look at the finished segment. It then takes both batches for repeats, and
  # gives the same offsets as a broker that has cut them and stores them again.
  - name: leaves-no-hole
    shows: A finished segment is damaged. Cut there or not, the batches that are sent again have their old offsets.
    topics:
      orders: {configs: {message.timestamp.after.max.ms: 9000000000000, internal.segment.bytes: 230}}
    batches:
      first: {<<: *young, records: 2}
      damaged: {<<: *young, producer_id: 91, producer_epoch: 0, base_sequence: 0, records: 1}
      later: {<<: *young, producer_id: 92, producer_epoch: 0, base_sequence: 0, records: 2}
    steps:
      - each: {batch: [first, damaged, later]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - stop: kill
      - damage: {topic: orders, partition: 0, file: 00000000000000000000.log, flip: -4}
      - start: true
      - each: {batch: [damaged, later]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - send: Fetch v16
        body:
          <<: *fetch
          Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: 3, PartitionMaxBytes: 65536}]}]
  - name: goes-on-from-the-start
    shows: A log that is cut to before its start offset is empty, and goes on from its start offset.
    topics: {orders: {}}
    batches: {first: 2, torn: 3, new: 1}
    steps:
      - each: {batch: [first, torn]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - send: DeleteRecords v2
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Offset: 4}]}]}
      - {restart: clean, note: "since Kafka stores a start offset only once a minute, and at a clean stop"}
      - &earliest
        send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
      - stop: kill
      - damage: {topic: orders, partition: 0, file: .log, cut: 7}
      - start: true
      - *earliest
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.new}]}]
      - each: {offset: [2, 4]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: <offset>, PartitionMaxBytes: 65536}]}]
