ladder: counts-inside
rules:
  - api: Produce
    field: Responses.PartitionResponses.RecordErrors.BatchIndexErrorMessage
    is: ignored
    varies: true
    reason: The text is for people, and a broker may word it as it likes.
shared:
  produce: &produce {Acks: -1, TimeoutMs: 5000}
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 1048576}
cases:
  - name: stores-as-sent
    shows: A batch in any codec is stored and served as it was sent.
    topics: {orders: {}}
    batches:
      gzip: {codec: gzip, records: 2}
      snappy: {codec: snappy, records: 3}
      framed_snappy: {codec: framed-snappy, records: 4}
      lz4: {codec: lz4, records: 5}
      zstd: {codec: zstd, records: 6}
    steps:
      - each: {batch: [gzip, snappy, framed_snappy, lz4, zstd]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
      - each: {offset: [0, 6]}
        do:
          - send: Fetch v16
            body:
              <<: *fetch
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: <offset>, PartitionMaxBytes: 65536}]}]
  - name: counts-inside
    shows: In any codec, a batch with fewer records than its header claims gets error 87. So does one with more.
    topics: {orders: {}}
    batches:
      gzip: {codec: gzip, records: 2, record_count: 3, last_offset_delta: 2}
      snappy: {codec: snappy, records: 2, record_count: 3, last_offset_delta: 2}
      framed_snappy: {codec: framed-snappy, records: 2, record_count: 3, last_offset_delta: 2}
      lz4: {codec: lz4, records: 2, record_count: 3, last_offset_delta: 2}
      zstd: {codec: zstd, records: 2, record_count: 3, last_offset_delta: 2}
      surplus: {codec: gzip, records: 3, record_count: 2, last_offset_delta: 1}
      good: {codec: lz4, records: 2}
    steps:
      - each: {batch: [gzip, snappy, framed_snappy, lz4, zstd, surplus, good]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: checks-timestamps-inside
    shows: A compressed record from the far future gets error 32, whatever the header says.
    topics: {orders: {}}
    batches:
      future: {codec: zstd, records: 3, timestamp_deltas: [0, 1, 2500000000000], max_timestamp: 1700000000001}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.future}]}]
      - disk: {topic: orders, partition: 0}
  - name: corrects-the-max-timestamp
    shows: The header's MaxTimestamp and CRC are corrected, and the compressed bytes stay.
    topics: {orders: {}}
    batches:
      low: {codec: gzip, records: 3, timestamp_deltas: [0, 90, 40], max_timestamp: 1700000000040}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.low}]}]
      - disk: {topic: orders, partition: 0}
  - name: finds-a-time-inside
    shows: ListOffsets finds the record, not just the batch, in every codec.
    topics: {orders: {}}
    batches:
      gzip: {codec: gzip, records: 3, timestamp: 1700000000000, timestamp_deltas: [0, 10, 20]}
      snappy: {codec: snappy, records: 3, timestamp: 1700000000100, timestamp_deltas: [0, 10, 20]}
      framed_snappy: {codec: framed-snappy, records: 3, timestamp: 1700000000200, timestamp_deltas: [0, 10, 20]}
      lz4: {codec: lz4, records: 3, timestamp: 1700000000300, timestamp_deltas: [0, 10, 20]}
      zstd: {codec: zstd, records: 3, timestamp: 1700000000400, timestamp_deltas: [0, 10, 20]}
    steps:
      - each: {batch: [gzip, snappy, framed_snappy, lz4, zstd]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - each: {time: [1700000000015, 1700000000105, 1700000000215, 1700000000305, 1700000000415]}
        do:
          - send: ListOffsets v7
            body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: <time>}]}]}
  - name: refuses-what-does-not-inflate
    shows: A payload that is cut short, under a right CRC, is refused and not stored.
    topics: {orders: {}}
    batches:
      gzip: {codec: gzip, records: 3, cut_payload: 20}
      lz4: {codec: lz4, records: 3, cut_payload: 20}
      good: {codec: gzip}
    rules:
      - api: Produce
        field: Responses.PartitionResponses.ErrorCode
        is: one_of
        values: [-1, 2, 87]
        reason: Kafka's code depends on what the codec's library throws. Each tells the producer that the batch is bad.
    steps:
      - each: {batch: [gzip, lz4, good]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: keeps-zstd-from-old-versions
    shows: zstd gets error 76 before Produce v7.
    topics: {orders: {}}
    batches: {zstd: {codec: zstd, records: 2}, gzip: {codec: gzip}}
    steps:
      - send: Produce v6
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.zstd}]}]
      - send: Produce v6
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.gzip}]}]
      - send: Produce v7
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.zstd}]}]
      - disk: {topic: orders, partition: 0}
  - name: stamps-a-compressed-batch
    shows: Under LogAppendTime a batch keeps its codec and its compressed bytes.
    topics:
      orders: {configs: {message.timestamp.type: LogAppendTime}}
    batches: {stamped: {codec: gzip, records: 2}}
    rules:
      - api: Produce
        field: Responses.PartitionResponses.LogAppendTimeMs
        is: chosen
        except: [-1]
        min: 1700000001000
        varies: true
        reason: It is the broker's clock, in milliseconds since 1970.
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.stamped}]}]
        bind: {time: "Responses[0].PartitionResponses[0].LogAppendTimeMs"}
      - disk: {topic: orders, partition: 0}
  - name: joins-snappy-blocks
    shows: The Java client cuts 40 KB of records into two blocks of snappy, and both are read.
    topics: {orders: {}}
    batches: {large: {codec: framed-snappy, records: 2, value_bytes: 20000}}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.large}]}]
  - name: checks-keys-inside
    shows: A compacted topic refuses compressed records without keys, and names them.
    topics:
      orders: {configs: {cleanup.policy: compact}}
    batches: {keyless: {codec: gzip, records: 2, key_bytes: -1}, keyed: {codec: gzip}}
    steps:
      - each: {batch: [keyless, keyed]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
  - name: limits-the-compressed-size
    shows: A batch that inflates to more than max.message.bytes is stored, if it was sent in less.
    topics:
      orders: {configs: {max.message.bytes: 1800}}
    batches: {fits: {codec: gzip, value_bytes: 2000}}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.fits}]}]
