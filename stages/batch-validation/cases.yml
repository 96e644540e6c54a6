ladder: checks-the-crc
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
  - name: checks-the-crc
    shows: A batch with one changed byte gets error 2, and takes no offsets.
    topics: {orders: {}}
    batches:
      in_value: {records: 2, flip: -3}
      in_header: {records: 2, flip: 34}
      in_crc: {flip: 18}
      good: 2
    steps:
      - each: {batch: [in_value, in_header, in_crc, good]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: checks-the-header
    shows: A wrong magic, base offset, count or last offset delta, or the control bit, gets error 87.
    topics: {orders: {}}
    batches:
      magic: {magic: 1}
      placed: {base_offset: 5}
      negative: {base_offset: -1}
      empty: {record_count: 0, last_offset_delta: -1}
      short_delta: {records: 3, last_offset_delta: 1}
      long_delta: {records: 2, last_offset_delta: 7}
      control: {attributes: 32}
      good: 1
    steps:
      - each: {batch: [magic, placed, negative, empty, short_delta, long_delta, control, good]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: counts-the-records
    shows: A header that agrees with itself but not with the records after it gets error 87.
    topics: {orders: {}}
    batches:
      too_few: {records: 2, record_count: 3, last_offset_delta: 2}
      too_many: {records: 3, record_count: 2, last_offset_delta: 1}
      cut_short: {records: 2, cut_payload: 4}
      good: {records: 3, headers: 2, key_bytes: -1}
    steps:
      - each: {batch: [too_few, too_many, cut_short, good]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: takes-one-whole-batch
    shows: No batch, part of one, or two get error 87.
    topics: {orders: {}}
    batches: {part: {records: 2, cut: 5}, first: 1, second: 1}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: ""}]}]
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.part}]}]
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: [$batch.first, $batch.second]}]}]
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.second}]}]
      - disk: {topic: orders, partition: 0}
  - name: limits-the-size
    shows: A batch of exactly max.message.bytes is stored, and one a byte larger gets error 10.
    topics:
      orders: {configs: {max.message.bytes: 100}}
    batches: {over: {value_bytes: 27}, exact: {value_bytes: 26}}
    steps:
      - each: {batch: [over, exact]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: fails-one-partition-alone
    shows: A bad batch does not keep the request's other batches from being stored.
    topics: {orders: {partitions: 3}}
    batches: {bad: {flip: -2}, one: 1, two: 2}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData:
            - Name: $topic.orders
              PartitionData:
                - {Index: 0, Records: $batch.one}
                - {Index: 1, Records: $batch.bad}
                - {Index: 2, Records: $batch.two}
      - each: {p: 0..2}
        do:
          - disk: {topic: orders, partition: <p>}
  - name: bounds-the-timestamps
    shows: A record from too far in the future or the past gets the batch error 32, and is named.
    topics:
      orders: {}
      recent: {configs: {message.timestamp.before.max.ms: 86400000}}
    batches:
      future: {records: 3, timestamp_deltas: [0, 2500000000000, 1]}
      old: 2
    steps:
      - each: {batch: [future, old]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.recent, PartitionData: [{Index: 0, Records: $batch.old}]}]
      - disk: {topic: orders, partition: 0}
      - disk: {topic: recent, partition: 0}
  - name: corrects-the-max-timestamp
    shows: A wrong MaxTimestamp, or a producer's bit 0x08, is no error. The batch is stored corrected, with a new CRC.
    topics: {orders: {}}
    batches:
      low: {records: 3, timestamp_deltas: [0, 90, 40], max_timestamp: 1700000000040}
      high: {records: 2, max_timestamp: 1700000000777}
      flagged: {attributes: 8}
    steps:
      - each: {batch: [low, high, flagged]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
      - each: {time: [1700000000050, 1700000000091]}
        do:
          - send: ListOffsets v7
            body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: <time>}]}]}
  - name: stamps-the-append-time
    shows: Under LogAppendTime the broker's clock goes into the batch and the reply.
    topics:
      orders: {configs: {message.timestamp.type: LogAppendTime}}
    batches: {stamped: 2}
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
      - send: Fetch v16
        body:
          <<: *fetch
          Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 65536}]}]
  - name: wants-keys-for-compaction
    shows: A compacted topic refuses records without keys, with error 87, and names them.
    topics:
      orders: {configs: {cleanup.policy: compact}}
    batches: {keyless: {records: 2, key_bytes: -1}, tombstone: {value_bytes: -1}}
    steps:
      - each: {batch: [keyless, tombstone]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: tells-an-empty-key-from-none
    shows: A topic that is both compacted and deleted wants keys too. A key of no bytes is a key.
    topics:
      orders: {configs: {cleanup.policy: "compact,delete"}}
    batches: {keyless: {key_bytes: -1}, empty: {key_bytes: 0}}
    steps:
      - each: {batch: [keyless, empty]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
  - name: allows-a-record-without-a-time
    shows: The time -1 is not too old for any topic.
    topics:
      orders: {configs: {message.timestamp.before.max.ms: 86400000}}
    batches: {timeless: {timestamp: -1}}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.timeless}]}]
  - name: goes-by-the-append-time
    shows: Under LogAppendTime a record from the future is stored, and a search does not go by the producer's times.
    topics:
      orders: {configs: {message.timestamp.type: LogAppendTime}}
    batches: {old: 2, future: {timestamp: 4200000000000}}
    rules:
      - &clock
        api: Produce
        field: Responses.PartitionResponses.LogAppendTimeMs
        is: chosen
        except: [-1]
        min: 1700000001000
        varies: true
        reason: It is the broker's clock, in milliseconds since 1970.
      - {<<: *clock, api: ListOffsets, field: Topics.Partitions.Timestamp}
    steps:
      - each: {batch: [old, future]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - send: ListOffsets v8
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: 1700000001000}]}]}
  - name: follows-a-changed-limit
    shows: A new max.message.bytes holds for a partition that has been written to already.
    topics: {orders: {}}
    batches: {large: {value_bytes: 60}}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.large}]}]
      # Kafka describes a change just before its log knows of it. Once it describes a second, the log knows the first.
      - each: {key: [max.message.bytes, retention.bytes]}
        do:
          - send: IncrementalAlterConfigs v1
            body: {Resources: [{ResourceType: 2, ResourceName: $topic.orders, Configs: [{Name: <key>, Value: "100"}]}]}
          - send: DescribeConfigs v4
            until: {Results.Configs.ConfigSource: 1}
            body: {Resources: [{ResourceType: 2, ResourceName: $topic.orders, ConfigurationKeys: [<key>]}]}
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.large}]}]
  - name: checks-in-order
    shows: A damaged batch gets error 10 if it is too large, and error 2 if the damage is in its count.
    topics:
      orders: {configs: {max.message.bytes: 100}}
    batches: {large: {value_bytes: 27, flip: -3}, miscounted: {flip: 60}}
    steps:
      - each: {batch: [large, miscounted]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
  - name: blames-the-times-first
    shows: One record without a key and another with a bad time get error 32. A record with both faults gets 87.
    topics:
      orders: {configs: {cleanup.policy: compact}}
    batches: {both: {key_bytes: -1, timestamp: 4200000000000}}
    steps:
      # The records of a $batch all have keys of one size, so this one is written out.
      - send: Produce v11
        note: the first record has no key, and the second is from 2103
        body:
          <<: *produce
          TopicData:
            - Name: $topic.orders
              PartitionData:
                - Index: 0
                  Records: "00000000000000000000004800000000026145ec4b0000000000010000018bcfe56800000003d1e3821000ffffffffffffffffffffffffffff000000020e000000010276001c0080a0e5b9c2910102026b027600"
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.both}]}]
  - name: checks-only-keys-under-append-time
    shows: Under LogAppendTime no record is too old, but a compacted topic still wants keys.
    topics:
      orders:
        configs: {message.timestamp.type: LogAppendTime, cleanup.policy: compact, message.timestamp.before.max.ms: 86400000}
    batches: {keyless: {key_bytes: -1}, old: 1}
    rules: [{<<: *clock, when: {ErrorCode: 0}}]
    steps:
      - each: {batch: [keyless, old]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
