ladder: rolls-by-size
rules:
  - api: Fetch
    field: Responses.Partitions.Records
    is: at_least
    reason: Kafka stops at the end of a segment. A broker may go on into the next.
shared:
  produce: &produce {Acks: -1, TimeoutMs: 5000}
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 1048576}
cases:
  - name: rolls-by-size
    shows: A batch that would take a segment past its size starts a new one, named after its offset.
    topics:
      orders: {configs: {internal.segment.bytes: 222}}
    batches: {a: 2, b: 2, c: 3, d: 1, e: 1}
    steps:
      - each: {batch: [a, b, c, d, e]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: reads-every-segment
    shows: A fetch or a search by time finds its batch in whichever segment.
    topics:
      orders: {configs: {internal.segment.bytes: 250}}
    batches:
      a: {timestamp: 1700000000000, records: 2}
      b: {timestamp: 1700000000100, records: 2}
      c: {timestamp: 1700000000200, records: 3}
      d: {timestamp: 1700000000300}
      e: {timestamp: 1700000000400, records: 2}
    steps:
      - each: {batch: [a, b, c, d, e]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - each: {offset: [0, 3, 4, 7, 9, 10]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: <offset>, PartitionMaxBytes: 65536}]}]
      - each: {time: [1700000000201, 1700000000350, -1, -2, -3]}
        do:
          - send: ListOffsets v7
            body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: <time>}]}]}
  - name: rolls-by-time
    shows: A batch more than segment.ms later than a segment's first batch starts a new one.
    topics:
      orders: {configs: {segment.ms: 1000}}
    batches:
      first: {timestamp: 1700000000000, records: 2, timestamp_deltas: [0, 50]}
      at_the_limit: {timestamp: 1700000001050}
      earlier: {timestamp: 1699999995000}
      past_it: {timestamp: 1700000000900, records: 2, timestamp_deltas: [0, 151]}
      next: {timestamp: 1700000002000}
    steps:
      - each: {batch: [first, at_the_limit, earlier, past_it, next]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: rolls-a-stored-log
    shows: The segment that was on disk at the start counts with its size.
    topics:
      orders: {log: {0: [old, older]}, configs: {internal.segment.bytes: 300}}
    batches: {old: 2, older: 1, fits: 1, next: 1}
    steps:
      - each: {batch: [fits, next]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
      - each: {offset: [1, 4]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: <offset>, PartitionMaxBytes: 65536}]}]
  - name: refuses-a-batch-over-a-segment
    shows: A batch larger than a whole segment gets error 18.
    topics:
      orders: {configs: {internal.segment.bytes: 111, segment.bytes: 1048576}}
    batches: {over: 3, exact: 2}
    steps:
      - each: {batch: [over, exact, exact]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: keeps-producers-over-a-roll
    shows: A repeat is known though its batch is in an earlier segment. A batch that got error 18 rolls none, and uses up no sequence.
    topics:
      orders: {configs: {internal.segment.bytes: 200}}
    batches:
      first: {producer_id: 78, producer_epoch: 0, base_sequence: 0, records: 2}
      over: {producer_id: 78, producer_epoch: 0, base_sequence: 2, records: 6}
      second: {producer_id: 78, producer_epoch: 0, base_sequence: 2, records: 1}
      third: {producer_id: 78, producer_epoch: 0, base_sequence: 3, records: 1}
    rules:
      - api: Produce
        field: Responses.PartitionResponses.LogAppendTimeMs
        is: ignored
        reason: For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing.
    steps:
      - each: {batch: [first, over, second, third]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.first}]}]
  - name: measures-from-the-first-batch
    shows: Batches that are each within segment.ms of the one before still roll a segment.
    topics:
      orders: {configs: {segment.ms: 1000}}
    batches:
      a: {timestamp: 1700000000000}
      b: {timestamp: 1700000000600}
      c: {timestamp: 1700000001200}
    steps:
      - each: {batch: [a, b, c]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: measures-nothing-from-no-time
    shows: A segment whose first batch has the time -1 is not taken for one from 1970.
    topics: {orders: {}}
    batches: {timeless: {timestamp: -1}, timed: 1}
    steps:
      - each: {batch: [timeless, timed]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: follows-changed-limits
    shows: A new segment size and a new segment.ms hold for the segment that is active already.
    topics: {orders: {}}
    batches:
      first: {timestamp: 1700000000000}
      later: {timestamp: 1700000002000}
      over: {timestamp: 1700000002000, records: 6}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.first}]}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.orders
              Configs: [{Name: internal.segment.bytes, Value: "200"}, {Name: segment.ms, Value: "1000"}]
      # Kafka describes a change just before its log knows of it. Once it describes a second, the log knows the first.
      - send: DescribeConfigs v4
        until: {Results.Configs.ConfigSource: 1}
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.orders, ConfigurationKeys: [segment.ms]}]}
      - send: IncrementalAlterConfigs v1
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.orders, Configs: [{Name: retention.bytes, Value: "5000"}]}]}
      - send: DescribeConfigs v4
        until: {Results.Configs.ConfigSource: 1}
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.orders, ConfigurationKeys: [retention.bytes]}]}
      - each: {batch: [later, over, later, later]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
