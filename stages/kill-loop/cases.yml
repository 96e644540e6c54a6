settings: {group.share.assignment.interval.ms: 0}
features: {share.version: 1}
cases:
  - name: keeps-all-that-was-acknowledged
    shows: The broker is stopped once and killed three times among busy clients. Records, producers, topics, configs, commits and finished jobs are all as acknowledged.
    # The storm's batches are dated 2100.
    topics: {jobs: {partitions: 2, configs: {internal.segment.bytes: 700, message.timestamp.after.max.ms: 9000000000000}}}
    group_configs: {workers: {share.auto.offset.reset: earliest}}
    steps:
      - send: FindCoordinator v6
        body: {KeyType: 0, CoordinatorKeys: [$group.workers]}
        retry_on: [14, 15, 16]
      # Kafka's first share group takes seconds to start, which a storm would not wait for.
      - send: ShareGroupHeartbeat v1
        body: {GroupId: $group.workers, MemberId: $member.ann, MemberEpoch: 0, SubscribedTopicNames: [$topic.jobs]}
        until: {Assignment.TopicPartitions: {count: 1}}
      - storm: kill-loop
        with:
          restarts: 4
          topics: [$topic.a, $topic.b, $topic.c, $topic.d]
          groups: [$group.a, $group.b, $group.c, $group.d]
          queues: [$group.workers]
  # What follows is what `brokerlab explore --print --stage kill-loop` drew.
  - name: walk-durability
    shows: "Logs and their producers go on over restarts, kills and torn writes."
    alone: true
    settings:
      log.cleaner.min.compaction.lag.ms: 9000000000000
      log.retention.check.interval.ms: 10
      log.initial.task.delay.ms: 0
      log.cleaner.backoff.ms: 50
      log.roll.ms: 500
    rules:
      - api: Produce
        field: "*.BatchIndexErrorMessage"
        is: ignored
        varies: true
        reason: "The text is for people, and Kafka's tells the time."
    topics:
      d:
        partitions: 1
        configs:
          retention.bytes: "7000000"
          index.interval.bytes: "111"
          message.timestamp.before.max.ms: "946080000000"
      b:
        partitions: 2
        log: {1: [b1, b2]}
        configs:
          segment.bytes: "1073741824"
          internal.segment.bytes: "333"
          index.interval.bytes: "111"
          message.timestamp.after.max.ms: "9000000000000"
      z: {}
      a: {seeded: false}
      c: {seeded: false}
    batches:
      b1: {records: 3, value_bytes: 0, timestamp: 1700000000300, timestamp_deltas: [0, 100, 50]}
      b2: {records: 2, value_bytes: 200, key_bytes: -1, timestamp: 1700000000400}
      b3:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 1
        producer_epoch: 3
        base_sequence: 7
      b4:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800900
        producer_id: 4294967297
        producer_epoch: 0
        base_sequence: 0
      b5:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 0
        producer_epoch: 3
        base_sequence: 2147483645
      b6: {records: 5, timestamp: 4102444800300, codec: gzip, key_bytes: 0, value_bytes: 0}
      b7:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 1
        producer_epoch: 0
        base_sequence: 0
      b8: {records: 3, value_bytes: 0, timestamp: 4102444800900, timestamp_deltas: [0, 100, 50]}
      b9:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800900
        producer_id: 1
        producer_epoch: 0
        base_sequence: 2147483645
      b10:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800200
        producer_id: 1
        producer_epoch: 0
        base_sequence: 2147483645
      b11:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 4294967297
        producer_epoch: 0
        base_sequence: 2147483645
      b12:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800200
        producer_id: 0
        producer_epoch: 3
        base_sequence: 0
      b13:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800600
        producer_id: 1
        producer_epoch: 0
        base_sequence: 2147483647
      b14: {records: 2, timestamp: 1700000000800}
      b15: {records: 2, timestamp: 4102444800800}
      b16: {records: 3, value_bytes: 0, timestamp: 4102444800200}
      b17:
        records: 3
        value_bytes: 70
        key_bytes: -1
        timestamp: 1700000000500
        timestamp_deltas: [20000000000000, -100, 50]
        max_timestamp: 1699999995000
      b18: {records: 5, value_bytes: -1, headers: 2, timestamp: 1700000000200}
      b19:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800400
        producer_id: 0
        producer_epoch: 0
        base_sequence: 0
      b20:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000600
        producer_id: 0
        producer_epoch: 4
        base_sequence: 0
      b21:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800600
        producer_id: 1
        producer_epoch: 0
        base_sequence: 0
      b22:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 1
        producer_epoch: 3
        base_sequence: 9
      b23:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800000
        producer_id: 1
        producer_epoch: 0
        base_sequence: 0
      b24:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800000
        producer_id: 1
        producer_epoch: 0
        base_sequence: 2147483647
      b25:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800000
        producer_id: 0
        producer_epoch: 0
        base_sequence: 0
      b26: {records: 3, key_bytes: 2, value_bytes: 0, producer_id: 1, producer_epoch: 3, base_sequence: 9}
      b27: {records: 1, key_bytes: 2, value_bytes: 0, producer_id: 1, producer_epoch: 0, base_sequence: 0}
      b28:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800000
        producer_id: 0
        producer_epoch: 3
        base_sequence: 0
      b29:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800000
        producer_id: 4294967297
        producer_epoch: 0
        base_sequence: 0
      b30: {records: 3, key_bytes: 2, value_bytes: 0, producer_id: 0, producer_epoch: 4, base_sequence: 0}
      b31:
        records: 1
        key_bytes: 2
        value_bytes: 0
        producer_id: 4294967297
        producer_epoch: 0
        base_sequence: 2147483645
      b32:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800200
        producer_id: 1
        producer_epoch: 3
        base_sequence: 0
      b33:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000300
        producer_id: 0
        producer_epoch: 3
        base_sequence: 3
      b34:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000200
        producer_id: 1
        producer_epoch: 0
        base_sequence: 2
      b35: {records: 2, value_bytes: 200, timestamp: 4102444800900}
      b36: {records: 1, value_bytes: 200, timestamp: 1700000000500}
      b37:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 1
        producer_epoch: 2
        base_sequence: 12
      b38:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000500
        producer_id: 1
        producer_epoch: 0
        base_sequence: 0
      b39:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 1
        producer_epoch: 1
        base_sequence: 1
      b40: {records: 2, value_bytes: 0}
      b41:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 1
        producer_epoch: 3
        base_sequence: -1
      b42:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000900
        producer_id: 0
        producer_epoch: 0
        base_sequence: 0
      b43:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000800
        producer_id: 1
        producer_epoch: 3
        base_sequence: 12
      b44:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800100
        producer_id: 1
        producer_epoch: 0
        base_sequence: 2147483647
      b45:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000900
        producer_id: 1
        producer_epoch: 0
        base_sequence: 1
      b46:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800900
        producer_id: 1
        producer_epoch: 0
        base_sequence: 1
      b47:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 1
        producer_epoch: 3
        base_sequence: 12
      b48:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800300
        producer_id: 1
        producer_epoch: 0
        base_sequence: 1
      b49:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 0
        producer_epoch: 0
        base_sequence: 0
      b50:
        records: 1
        timestamp: 4102444800000
        timestamp_deltas: [50]
        producer_id: 1
        producer_epoch: 0
        base_sequence: 3
      b51: {records: 3, value_bytes: -1, timestamp: 1700000000400, timestamp_deltas: [0, 50, 0]}
      b52: {records: 2, value_bytes: 0, timestamp: 4102444800600}
      b53: {records: 2, value_bytes: 200, timestamp: 4102444800000}
      b54: {records: 2, key_bytes: -1, timestamp: 1700000000100}
      b55: {records: 2, value_bytes: 200, timestamp: 4102444800900}
      b56: {records: 3, value_bytes: 200, timestamp: 1700000000700, max_timestamp: 1700000005000}
      b57:
        records: 3
        value_bytes: 0
        timestamp: 4102444800200
        timestamp_deltas: [0, 100, 50]
        codec: framed-snappy
        key_bytes: 0
        last_offset_delta: 3
        flip: -2
      b58:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800600
        producer_id: 1
        producer_epoch: 0
        base_sequence: 2
      b59:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800800
        producer_id: 1
        producer_epoch: 0
        base_sequence: 5
      b60:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000500
        producer_id: 1
        producer_epoch: 4
        base_sequence: 15
      b61:
        records: 3
        value_bytes: -1
        timestamp: 4102444800500
        timestamp_deltas: [0, 100, 50]
        key_bytes: 0
        producer_id: 0
        producer_epoch: 0
        base_sequence: -1
      b62: {records: 1, value_bytes: 0, timestamp: 1700000000800, producer_id: 1, producer_epoch: 3, base_sequence: 15}
      b63: {records: 3, value_bytes: 70, timestamp: 1700000000600, producer_id: 1, producer_epoch: 0, base_sequence: -1}
      b64: {records: 1, value_bytes: 0, timestamp: 1700000000300, codec: framed-snappy, key_bytes: 0}
      b65:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000200
        producer_id: 1
        producer_epoch: 3
        base_sequence: 16
      b66:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000500
        producer_id: 1
        producer_epoch: 3
        base_sequence: 18
      b67:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800200
        producer_id: 4294967297
        producer_epoch: 3
        base_sequence: 0
      b68:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800700
        producer_id: 1
        producer_epoch: 0
        base_sequence: 7
      b69:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800000
        producer_id: 1
        producer_epoch: 0
        base_sequence: 9
      b70:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800200
        producer_id: 1
        producer_epoch: 3
        base_sequence: 2147483645
      b71:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800700
        producer_id: 1
        producer_epoch: 0
        base_sequence: 1
      b72:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 0
        producer_epoch: 4
        base_sequence: 3
      b73: {records: 1, value_bytes: 0, timestamp: 4102444800500}
      b74: {records: 2, headers: 2, timestamp: 4102444800200}
      b75:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 0
        producer_epoch: 4
        base_sequence: 3
      b76:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800800
        producer_id: 1
        producer_epoch: 0
        base_sequence: 10
      b77: {records: 1, key_bytes: 2, value_bytes: 0, producer_id: 1, producer_epoch: 4, base_sequence: 21}
      b78: {records: 1, headers: 2, timestamp: 1700000000800}
      b79: {records: 3, value_bytes: 70, timestamp: 1700000000100, timestamp_deltas: [0, 100, 50]}
      b80:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800600
        producer_id: 4294967297
        producer_epoch: 0
        base_sequence: 3
      b81:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000300
        producer_id: 1
        producer_epoch: 0
        base_sequence: 3
      b82: {records: 1, value_bytes: -1, timestamp: 1700000000800}
      b83: {records: 1, value_bytes: 200, timestamp: 1700000000500}
      b84: {records: 3, timestamp: 4102444800000}
      b85: {records: 2, timestamp: 1700000000900}
      b86: {records: 5, value_bytes: 200, timestamp: 4102444800500}
      b87: {records: 3, timestamp: 4102444800400, timestamp_deltas: [0, 100, 50]}
      b88: {records: 3, timestamp: 4102444800500}
      b89:
        records: 3
        key_bytes: -1
        headers: 2
        timestamp: 4102444800600
        max_timestamp: 4102444800000
        attributes: 32
      b90: {records: 2, timestamp: 1700000000600, timestamp_deltas: [0, -100], cut: 3}
      b91:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000300
        producer_id: 1
        producer_epoch: 1
        base_sequence: 0
      b92:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 1
        producer_epoch: 4
        base_sequence: 21
      b93: {records: 1, value_bytes: 0, key_bytes: -1, timestamp: 1700000000400}
      b94:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 1
        producer_epoch: 3
        base_sequence: -1
      b95:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800300
        producer_id: 0
        producer_epoch: 0
        base_sequence: 0
      b96: {records: 2, key_bytes: 2, value_bytes: 0, producer_id: 0, producer_epoch: 0, base_sequence: 0}
      b97:
        records: 3
        value_bytes: 0
        timestamp: 1700000000200
        max_timestamp: 1700000005000
        producer_id: 1
        producer_epoch: 3
        base_sequence: 18
      b98:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800600
        producer_id: 0
        producer_epoch: 3
        base_sequence: 0
      b99:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 1
        producer_epoch: 1
        base_sequence: 0
      b100:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 1
        producer_epoch: 3
        base_sequence: 7
      b101:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000500
        producer_id: 1
        producer_epoch: 1
        base_sequence: -1
      b102: {records: 1, timestamp: 1700000000400, leader_epoch: -1}
      b103:
        records: 5
        value_bytes: 0
        timestamp: 4102444800800
        codec: snappy
        key_bytes: 0
        producer_id: 0
        producer_epoch: 2
        base_sequence: 2
      b104:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 0
        producer_epoch: 0
        base_sequence: 2
      b105:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800200
        producer_id: 1
        producer_epoch: 0
        base_sequence: 11
      b106:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000300
        producer_id: 1
        producer_epoch: 1
        base_sequence: 1
      b107:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800800
        producer_id: 1
        producer_epoch: 0
        base_sequence: 3
      b108:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000200
        producer_id: 1
        producer_epoch: 3
        base_sequence: 21
      b109:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800900
        producer_id: 0
        producer_epoch: 3
        base_sequence: 0
      b110:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800200
        producer_id: 1
        producer_epoch: 0
        base_sequence: 2147483645
      b111: {records: 5, value_bytes: 200, timestamp: 1700000000300}
      b112:
        records: 1
        value_bytes: 0
        timestamp: 150000000000
        codec: lz4
        key_bytes: 0
        producer_id: 1
        producer_epoch: 3
        base_sequence: 7
      b113:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000600
        producer_id: 1
        producer_epoch: 0
        base_sequence: 1
      b114:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800300
        producer_id: 1
        producer_epoch: 3
        base_sequence: 2147483645
      b115:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800200
        producer_id: 0
        producer_epoch: 3
        base_sequence: 1
      b116: {records: 2, value_bytes: 70, timestamp: 150000000000, timestamp_deltas: [-100, 101]}
      b117: {records: 3, timestamp: 150000000000, producer_id: 0, producer_epoch: 4, base_sequence: 0}
      b118:
        records: 1
        value_bytes: 0
        timestamp: 4102444800600
        codec: framed-snappy
        key_bytes: 0
        timestamp_deltas: [0]
        producer_id: 4294967297
        producer_epoch: 3
        base_sequence: 2
        last_offset_delta: 1
      b119: {records: 5, timestamp: 1700000000400, timestamp_deltas: [-100, 400, -1550000000400, 0, -100]}
      b120:
        records: 3
        value_bytes: 0
        timestamp: 1700000000500
        timestamp_deltas: [0, 100, 50]
        leader_epoch: -1
        producer_id: 1
        producer_epoch: 1
        base_sequence: 4
      b121: {records: 3, value_bytes: -1, key_bytes: -1, headers: 2, timestamp: 4102444800500, leader_epoch: -1}
      b122:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800000
        producer_id: 0
        producer_epoch: 3
        base_sequence: 2
      b123: {records: 1, timestamp: 4102444800200}
      b124: {records: 3, timestamp: 1700000000100, timestamp_deltas: [101, 0, 400]}
      b125:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800600
        producer_id: 1
        producer_epoch: 0
        base_sequence: 14
      b126:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 1
        producer_epoch: 3
        base_sequence: 8
      b127:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 1
        producer_epoch: 3
        base_sequence: 16
      b128:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800500
        producer_id: 1
        producer_epoch: 0
        base_sequence: 5
      b129:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800200
        producer_id: 0
        producer_epoch: 3
        base_sequence: 0
      b130:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800900
        producer_id: 4294967297
        producer_epoch: 2
        base_sequence: 2
      b131:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 4102444800600
        producer_id: 1
        producer_epoch: 1
        base_sequence: 6
      b132:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000300
        producer_id: 1
        producer_epoch: 3
        base_sequence: 9
      b133:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 1
        producer_epoch: 0
        base_sequence: 0
      b134:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000800
        producer_id: 0
        producer_epoch: 4
        base_sequence: 6
      b135:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 1
        producer_epoch: 3
        base_sequence: 22
      b136:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 1
        producer_epoch: 1
        base_sequence: 4
      b137:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000500
        producer_id: 1
        producer_epoch: 0
        base_sequence: 0
      b138: {records: 5, timestamp: 1700000000600}
      b139: {records: 5, timestamp: 1700000000600}
      b140: {records: 2, value_bytes: -1, timestamp: 1700000000400}
      b141: {records: 3, value_bytes: 70, key_bytes: -1, timestamp: 1700000000800, timestamp_deltas: [0, 100, 50]}
      b142: {records: 2, timestamp: 1700000000300}
      b143: {records: 1, timestamp: 1700000000200}
      b144: {records: 3, value_bytes: -1, timestamp: 1700000000800}
      b145: {records: 2, timestamp: 1700000000600}
      b146: {records: 3, value_bytes: -1, timestamp: 1700000000900, timestamp_deltas: [0, 100, 50]}
      b147: {records: 2, key_bytes: 2, value_bytes: 0, producer_id: 0, producer_epoch: 0, base_sequence: 2147483645}
      b148:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 1
        producer_epoch: 3
        base_sequence: 25
      b149:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 1
        producer_epoch: 0
        base_sequence: 1
      b150: {records: 5, value_bytes: 0, timestamp: 1700000000100, codec: snappy, key_bytes: 0, crc: 1}
      b151:
        records: 2
        value_bytes: 0
        timestamp: 1700000000700
        codec: gzip
        key_bytes: 0
        leader_epoch: -1
        producer_id: 1
        producer_epoch: 3
        base_sequence: 16
        base_offset: 5
      b152: {records: 1, value_bytes: 200, timestamp: 1700000000100}
      b153: {records: 3, key_bytes: -1, timestamp: 1700000000900}
      b154: {records: 3, timestamp: 1700000000700}
      b155:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 0
        producer_epoch: 0
        base_sequence: 2147483645
      b156: {records: 2, value_bytes: -1, key_bytes: -1, timestamp: 1700000000500}
      b157: {records: 1, timestamp: 1700000000900}
      b158: {records: 1, timestamp: 1700000000800}
      b159: {records: 1}
      b160: {records: 1}
      b161: {records: 3, value_bytes: 70, timestamp: 1700000000900, timestamp_deltas: [0, 100, 50]}
      b162:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000500
        producer_id: 1
        producer_epoch: 4
        base_sequence: 10
      b163:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000500
        producer_id: 1
        producer_epoch: 3
        base_sequence: 2147483645
      b164:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000900
        producer_id: 1
        producer_epoch: 3
        base_sequence: 27
      b165:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000500
        producer_id: 1
        producer_epoch: 2
        base_sequence: 29
      b166:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000500
        producer_id: 1
        producer_epoch: 4
        base_sequence: 29
      b167:
        records: 3
        timestamp: 1700000000900
        timestamp_deltas: [0, 100, 50]
        codec: snappy
        key_bytes: 0
        value_bytes: 0
      b168: {records: 3, timestamp: 1700000000900, timestamp_deltas: [20000000000000, -100, -100]}
      b169: {records: 1, timestamp: 4102444800000, producer_id: 1, producer_epoch: 3, base_sequence: 2147483645}
      b170:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000600
        producer_id: 1
        producer_epoch: 2
        base_sequence: 7
      b171:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000200
        producer_id: 1
        producer_epoch: 3
        base_sequence: -1
      b172:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000900
        producer_id: 4294967297
        producer_epoch: 0
        base_sequence: 0
      b173:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000200
        producer_id: 4294967297
        producer_epoch: 0
        base_sequence: 7
      b174:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 0
        producer_epoch: 0
        base_sequence: 7
      b175:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000500
        producer_id: 1
        producer_epoch: 3
        base_sequence: 2147483645
      b176:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000600
        producer_id: 1
        producer_epoch: 3
        base_sequence: 29
      b177:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 1
        producer_epoch: 3
        base_sequence: 27
      b178:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000800
        producer_id: 1
        producer_epoch: 1
        base_sequence: 7
      b179: {records: 3, key_bytes: 2, value_bytes: 0, producer_id: 0, producer_epoch: 0, base_sequence: 7}
      b180:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000200
        producer_id: 0
        producer_epoch: 0
        base_sequence: 2147483645
      b181: {records: 2, timestamp: 1700000000700}
      b182: {records: 1, key_bytes: -1, timestamp: 1700000000500}
      b183: {records: 3, value_bytes: 200, timestamp: 1700000000500}
      b184: {records: 1, timestamp: 1700000000700}
      b185: {records: 5}
      b186: {records: 3, value_bytes: 0, key_bytes: -1, timestamp: 1700000000100, timestamp_deltas: [0, 100, 50]}
      b187: {records: 1, timestamp: 1700000000800}
      b188:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000200
        producer_id: 1
        producer_epoch: 3
        base_sequence: 31
      b189: {records: 3, timestamp: 1700000000300}
      b190: {records: 3, timestamp: 1700000000600}
      b191: {records: 1, value_bytes: 200, timestamp: 1700000000600}
      b192:
        records: 3
        headers: 2
        timestamp: 1700000000600
        key_bytes: 0
        timestamp_deltas: [-100, -100, 20000000000000]
      b193:
        records: 3
        value_bytes: -1
        timestamp: 1700000000400
        timestamp_deltas: [0, 100, 50]
        leader_epoch: -1
        flip: -2
      b194: {records: 1, timestamp: 1700000000100}
      b195:
        records: 3
        value_bytes: 0
        timestamp: 1700000000600
        codec: snappy
        key_bytes: 0
        timestamp_deltas: [50, 0, 400]
        max_timestamp: 1700000005000
        last_offset_delta: 3
        flip: -2
      b196:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 1
        producer_epoch: 1
        base_sequence: 10
      b197:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 0
        producer_epoch: 0
        base_sequence: 4
      b198: {records: 3, key_bytes: 2, value_bytes: 0, producer_id: 1, producer_epoch: 3, base_sequence: 31}
      b199: {records: 2, timestamp: 1700000000700}
      b200: {records: 1, timestamp: 1700000000500, codec: lz4, key_bytes: 0, value_bytes: 0}
      b201: {records: 5, value_bytes: -1, timestamp: 1700000000900, max_timestamp: 1700000000000}
      b202: {records: 1, value_bytes: -1, timestamp: 1700000000500, leader_epoch: -1}
      b203: {records: 3, timestamp: 1700000000800, timestamp_deltas: [0, 100, 50]}
      b204: {records: 5, value_bytes: 200, timestamp: 1700000000500}
      b205: {records: 3, value_bytes: 70, timestamp: 1700000000100}
    steps:
      - send: Produce v4
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b3}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b4}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b5}]}
      - send: CreatePartitions v3
        body:
          Topics: [{Name: $topic.d, Count: 2, Assignments: null}, {Name: $topic.b, Count: 3, Assignments: null}]
          TimeoutMs: 30000
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -1}, {PartitionIndex: 1, Timestamp: -1}]}
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: ListOffsets v6
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 1, Timestamp: -1}]}
      - {restart: clean}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b6}]}]
      - {stop: kill}
      - {start: true}
      - send: Produce v13
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{TopicId: $id.d, PartitionData: [{Index: 1, Records: $batch.b7}]}]
      - send: Produce v6
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 2, Records: $batch.b8}]}]
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b9}, {Index: 0, Records: $batch.b10}]}
      - send: IncrementalAlterConfigs v1
        on: third
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.d
              Configs: [{Name: retention.ms, ConfigOperation: 0, Value: "946080000000"}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000013"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000013"}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b11}]}]
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b12}, {Index: 1, Records: $batch.b13}]}
      - send: Produce v9
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b14}]}
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b15}, {Index: 0, Records: $batch.b16}]}
      - send: Produce v10
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b17}, {Index: 1, Records: $batch.b18}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 2, Records: $batch.b19}, {Index: 0, Records: $batch.b21}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b20}]}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b22}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - Name: $topic.b
              PartitionData:
                - {Index: 0, Records: $batch.b23}
                - {Index: 1, Records: $batch.b24}
                - {Index: 2, Records: $batch.b25}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b26}, {Index: 1, Records: $batch.b27}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b28}, {Index: 1, Records: $batch.b29}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b30}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b31}]}]
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: ListOffsets v8
        on: second
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -5}]}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 2, Timestamp: -3}, {PartitionIndex: 2, Timestamp: -5}]}
      - send: Produce v6
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 2, Records: $batch.b32}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b33}, {Index: 1, Records: $batch.b34}]}
      - {disk: {topic: b, partition: 2}}
      - send: Produce v5
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b35}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b36}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b37}, {Index: 1, Records: $batch.b38}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v10
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b39}]}]
      - {stop: kill}
      - {damage: {topic: b, partition: 1, file: ".index", remove: true}}
      - {damage: {topic: b, partition: 1, file: ".timeindex", remove: true}}
      - {damage: {topic: b, partition: 1, file: ".log", append: "00"}}
      - {start: true}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b40}]}]
      - send: Produce v4
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b41}, {Index: 1, Records: $batch.b42}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b43}]}]
      - send: Produce v4
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b44}, {Index: 0, Records: $batch.b46}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b45}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 1, Offset: 0}]}], TimeoutMs: 30000}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b47}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b48}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b49}]}]
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: DeleteRecords v2
        body:
          Topics:
            - {Name: $topic.a, Partitions: [{PartitionIndex: 1, Offset: 0}]}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 1, Offset: -2}]}
          TimeoutMs: 30000
      - send: Produce v3
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b50}, {Index: 0, Records: $batch.b51}]}
      - send: Produce v13
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - TopicId: $id.b
              PartitionData:
                - {Index: 1, Records: $batch.b52}
                - {Index: 0, Records: $batch.b53}
                - {Index: 2, Records: $batch.b55}
            - {TopicId: $id.d, PartitionData: [{Index: 0, Records: $batch.b54}]}
      - send: Produce v9
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b56}]}
            - {Name: $topic.b, PartitionData: [{Index: 2, Records: $batch.b57}]}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b58}]}]
      - send: Produce v13
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{TopicId: $id.b, PartitionData: [{Index: 0, Records: $batch.b59}]}]
      - send: Produce v6
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b60}]}]
      - send: Produce v7
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 2, Records: $batch.b61}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b62}, {Index: 1, Records: $batch.b63}]}
      - {stop: kill}
      - {damage: {topic: d, partition: 1, file: ".log", cut: 701}}
      - {damage: {topic: b, partition: 2, file: ".log", flip: -28}}
      - {start: true}
      - send: Produce v11
        on: second
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b64}]}]
        as: unanswered1
      - send: DescribeTopicPartitions v0
        on: second
        body: {Topics: [{Name: $topic.d}]}
        note: its reply shows that the Produce is done
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b65}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b66}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 2, Records: $batch.b67}, {Index: 0, Records: $batch.b68}]}
      - send: Produce v6
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - Name: $topic.b
              PartitionData:
                - {Index: 0, Records: $batch.b69}
                - {Index: 2, Records: $batch.b70}
                - {Index: 1, Records: $batch.b71}
      - send: Produce v3
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b72}]}]
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b73}, {Index: 1, Records: $batch.b74}]}
      - send: Produce v4
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b75}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b76}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b77}]}]
      - send: Produce v4
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b78}]}]
      - send: Produce v5
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b79}]}]
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b80}]}]
      - send: Produce v9
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b81}]}]
      - send: Produce v3
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b82}]}]
      - send: Produce v4
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b83}, {Index: 1, Records: $batch.b85}]}
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b84}]}
      - send: Produce v3
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - Name: $topic.b
              PartitionData:
                - {Index: 3, Records: $batch.b86}
                - {Index: 2, Records: $batch.b87}
                - {Index: 0, Records: $batch.b88}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b89}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b90}]}
      - send: Produce v13
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {TopicId: $id.d, PartitionData: [{Index: 1, Records: $batch.b91}, {Index: 0, Records: $batch.b92}]}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b93}]}]
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b94}]}]
      - send: CreatePartitions v3
        on: second
        body:
          Topics:
            - {Name: $topic.b, Count: 3, Assignments: null}
            - {Name: $topic.d, Count: 3, Assignments: [{BrokerIds: [$broker.id]}]}
          TimeoutMs: 30000
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: DeleteRecords v0
        on: third
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 2, Offset: -2}]}], TimeoutMs: 30000}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 2, Records: $batch.b95}]}
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b96}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v7
        on: third
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b97}]}]
        as: unanswered2
      - send: DescribeTopicPartitions v0
        on: third
        body: {Topics: [{Name: $topic.d}]}
        note: its reply shows that the Produce is done
      - send: Produce v3
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b98}]}]
      - send: Produce v7
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b99}]}]
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b100}, {Index: 1, Records: $batch.b101}]}
      - send: ListOffsets v7
        on: second
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.d
              Partitions: [{PartitionIndex: 0, Timestamp: 1700000000702}, {PartitionIndex: 3, Timestamp: -1}]
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -4}]}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b102}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b103}]}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b104}]}]
      - send: Produce v7
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b105}, {Index: 1, Records: $batch.b107}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b106}, {Index: 0, Records: $batch.b108}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b109}, {Index: 1, Records: $batch.b110}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.b
              Partitions: [{PartitionIndex: 1, Timestamp: 4102444800752}, {PartitionIndex: 0, Timestamp: -2}]
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -3}]}
      - send: ListOffsets v10
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 2, Timestamp: 4102444801050}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000100}]}
            - {Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000152}]}
      - send: Produce v6
        on: third
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b111}, {Index: 2, Records: $batch.b112}]}
      - {disconnect: third}
      - send: ListOffsets v1
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.d, Partitions: [{PartitionIndex: 1, Timestamp: -2}, {PartitionIndex: 2, Timestamp: -2}]}
            - Name: $topic.b
              Partitions: [{PartitionIndex: 3, Timestamp: -2}, {PartitionIndex: 0, Timestamp: 4102444800401}]
      - send: Produce v3
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b113}]}
            - {Name: $topic.b, PartitionData: [{Index: 2, Records: $batch.b114}, {Index: 1, Records: $batch.b115}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v4
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b116}]}]
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b117}]}
            - {Name: $topic.b, PartitionData: [{Index: 2, Records: $batch.b118}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b119}]}
      - send: Produce v4
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b120}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b121}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b122}]}]
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b123}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b124}]}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b125}]}]
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b126}, {Index: 0, Records: $batch.b127}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b128}]}]
      - send: Produce v3
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b129}, {Index: 2, Records: $batch.b130}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v10
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b131}]}]
      - send: Produce v5
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b132}]}]
      - {send: DeleteTopics v5, body: {TopicNames: [$topic.b], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: CreateTopics v7
        body: {Topics: [{Name: $topic.b, NumPartitions: 2, ReplicationFactor: 1}], TimeoutMs: 30000}
        bind: {id1: "Topics[Name=$topic.b].TopicId"}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}, {PartitionIndex: 1, Timestamp: -1}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b133}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b134}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b135}]}]
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b136}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b137}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b138}, {Index: 1, Records: $batch.b139}]}
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b140}]}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b141}, {Index: 1, Records: $batch.b142}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b143}]}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b144}, {Index: 3, Records: $batch.b145}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b146}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b147}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b148}]}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b149}]}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.b
              Configs: [{Name: cleanup.policy, ConfigOperation: 0, Value: delete}]
            - ResourceType: 2
              ResourceName: $topic.d
              Configs: [{Name: cleanup.policy, ConfigOperation: 0, Value: "compact,delete"}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000119"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000119"}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b150}, {Index: 0, Records: $batch.b152}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b151}]}
      - send: Produce v5
        body:
          Acks: 2
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b153}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b154}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b155}]}]
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b156}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b157}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b158}, {Index: 0, Records: $batch.b161}]}
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b159}, {Index: 0, Records: $batch.b160}]}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b162}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b163}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b164}]}
      - send: Produce v12
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b165}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b166}]}]
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b167}, {Index: 1, Records: $batch.b168}]}
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b169}]}
      - send: Produce v8
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b170}, {Index: 2, Records: $batch.b171}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b172}]}
      - send: Produce v7
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b173}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b174}]}
      - send: Produce v9
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b175}]}]
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b176}]}]
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b177}]}]
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b178}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b179}, {Index: 1, Records: $batch.b180}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b181}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b182}]}
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b183}]}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b184}, {Index: 1, Records: $batch.b185}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b186}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b187}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b188}]}]
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - Name: $topic.d
              PartitionData:
                - {Index: 0, Records: $batch.b189}
                - {Index: 1, Records: $batch.b190}
                - {Index: 3, Records: $batch.b191}
      - send: Produce v4
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b192}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b193}]}
      - send: Produce v5
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b194}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b195}]}
      - send: Produce v9
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b196}]}]
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b197}, {Index: 0, Records: $batch.b198}]}
      - send: Produce v4
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b199}]}]
      - send: IncrementalAlterConfigs v1
        on: second
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.b
              Configs: [{Name: retention.ms, ConfigOperation: 0, Value: "946080000000"}]
            - ResourceType: 2
              ResourceName: $topic.d
              Configs: [{Name: retention.ms, ConfigOperation: 0, Value: "-1"}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000147"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000147"}
      - send: Produce v9
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b200}, {Index: 2, Records: $batch.b201}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b202}]}
      - {disconnect: main}
      - {restart: clean}
      - {send: InitProducerId v5, on: third, body: {TransactionalId: null}, retry_on: [14, 15, 16]}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}, {PartitionIndex: 1, Timestamp: -1}]}
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -2}, {PartitionIndex: 1, Timestamp: -2}]}
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, Timestamp: -2}
                - {PartitionIndex: 1, Timestamp: -2}
                - {PartitionIndex: 2, Timestamp: -2}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -3}, {PartitionIndex: 1, Timestamp: -3}]}
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, Timestamp: -3}
                - {PartitionIndex: 1, Timestamp: -3}
                - {PartitionIndex: 2, Timestamp: -3}
      - send: Produce v3
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b203}]}]
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b204}]}
            - {Name: $topic.b, PartitionData: [{Index: 2, Records: $batch.b205}]}
      - send: Fetch v16
        body:
          MaxBytes: 1048576
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {Partition: 0, FetchOffset: 9, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
            - TopicId: $id.d
              Partitions:
                - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 1, PartitionMaxBytes: 1048576}
                - {Partition: 2, FetchOffset: 10, PartitionMaxBytes: 1048576}
      - send: Fetch v16
        body:
          MaxBytes: 1048576
          Topics:
            - {TopicId: $bound.id1, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - TopicId: $id.d
              Partitions:
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}
        rules:
          - field: Responses.Partitions.Records
            is: at_least
            reason: Kafka stops at the end of a segment. A broker may go on into the next.
      - {disk: {topic: b, partition: 0, files: [".log", ".index", ".timeindex"]}}
      - {disk: {topic: b, partition: 1}}
      - {disk: {topic: d, partition: 0}}
      - {disk: {topic: d, partition: 1, files: [".log", ".index", ".timeindex"]}}
      - {disk: {topic: d, partition: 2, files: [".log", ".index", ".timeindex"]}}
