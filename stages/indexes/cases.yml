ladder: indexes-offsets
rules:
  - api: Fetch
    field: Responses.Partitions.Records
    is: at_least
    reason: Kafka stops at the end of a segment. A broker may go on into the next.
shared:
  produce: &produce {Acks: -1, TimeoutMs: 5000}
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 1048576}
cases:
  - name: indexes-offsets
    shows: A batch is indexed once more than index.interval.bytes were written since the last entry.
    topics:
      orders: {configs: {internal.segment.bytes: 900, index.interval.bytes: 172}}
    batches:
      a: {timestamp: 1700000000000}
      b: {timestamp: 1700000000010}
      c: {timestamp: 1700000000020, records: 2}
      d: {timestamp: 1700000000030, records: 3}
      e: {timestamp: 1700000000040}
      f: {timestamp: 1700000000050, records: 2}
      g: {timestamp: 1700000000060}
      h: {timestamp: 1700000000070, records: 3}
      i: {timestamp: 1700000000080}
    steps:
      - each: {batch: [a, b, c, d, e, f, g, h, i]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0, files: [.log, .index, .timeindex]}
  - name: counts-from-the-base-offset
    shows: Entries hold offsets less the segment's base offset, and positions in their own file.
    topics:
      orders: {configs: {internal.segment.bytes: 350, index.interval.bytes: 100}}
    batches:
      a: {timestamp: 1700000000000, records: 2}
      b: {timestamp: 1700000000010, records: 2}
      c: {timestamp: 1700000000020, records: 2}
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
      - disk: {topic: orders, partition: 0}
      - disk: {topic: orders, partition: 0, files: [.index, .timeindex]}
      - each: {offset: [0, 3, 5, 6, 9, 11, 13]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: <offset>, PartitionMaxBytes: 65536}]}]
  - name: keeps-the-greatest-time
    shows: The time index gains an entry only when the greatest timestamp has grown.
    topics:
      orders: {configs: {internal.segment.bytes: 650, index.interval.bytes: 50}}
    batches:
      a: {timestamp: 1700000000100}
      peak: {timestamp: 1700000000500, records: 2, timestamp_deltas: [9, 0]}
      low: {timestamp: 1700000000200}
      equal: {timestamp: 1700000000509}
      higher: {timestamp: 1700000000700}
      lower: {timestamp: 1700000000600}
      next: {timestamp: 1700000000650, records: 3}
    steps:
      - each: {batch: [a, peak, low, equal, higher, lower, next]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0, files: [.log, .index, .timeindex]}
      - each: {time: [1700000000101, 1700000000509, 1700000000510, 1700000000650, 1700000000701, -3]}
        do:
          - send: ListOffsets v7
            body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: <time>}]}]}
  - name: uses-the-usual-interval
    shows: Without a setting the interval is 4,096 bytes. A segment under that has an empty offset index.
    topics:
      orders: {configs: {segment.ms: 1000}}
    batches:
      small: {timestamp: 1700000000000, records: 2}
      large: {timestamp: 1700000002000, value_bytes: 2100}
      last: {timestamp: 1700000002005}
      next: {timestamp: 1700000004000}
    steps:
      - each: {batch: [small, large, large, last, last, next]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0, files: [.log, .index, .timeindex]}
  - name: indexes-a-stored-log
    shows: A segment that was on disk without indexes gets them.
    topics:
      orders: {log: {0: [a, b, c, d]}, configs: {segment.ms: 1000}}
    batches:
      a: {timestamp: 1700000000000, value_bytes: 2100}
      b: {timestamp: 1700000000030, value_bytes: 2100}
      c: {timestamp: 1700000000010, records: 2}
      d: {timestamp: 1700000000020}
      next: {timestamp: 1700000004000}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.next}]}]
      - disk: {topic: orders, partition: 0, files: [.log, .index, .timeindex]}
      - send: Fetch v16
        body:
          <<: *fetch
          Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: 3, PartitionMaxBytes: 65536}]}]
  - name: starts-each-segment-afresh
    shows: A time index owes nothing to the segment before, and is empty if no batch has a time. An interval of 0 indexes every batch but the first.
    topics:
      orders: {configs: {internal.segment.bytes: 180, index.interval.bytes: 0}}
    batches:
      late: {timestamp: 1700000000900}
      early: {timestamp: 1700000000100}
      timeless: {timestamp: -1}
    steps:
      - each: {batch: [late, late, early, early, timeless, timeless, late]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0, files: [.log, .index, .timeindex]}
