# The cases are what `brokerlab explore --print --stage long-walk --steps 200` drew.
cases:
  - name: walk-records
    shows: "Appends and reads on a few partitions, while some fetches wait."
    alone: true
    topics:
      c: {partitions: 3, log: {2: [b1, b3], 1: [b2]}}
      a: {partitions: 3, log: {2: [b4, b5, b7], 0: [b6]}}
      b: {partitions: 1}
      d: {seeded: false}
    batches:
      b1: {records: 2, value_bytes: 0, timestamp: 1700000000400}
      b2: {records: 1, timestamp: 1700000000900}
      b3: {records: 1, value_bytes: 200, headers: 2, timestamp: 1700000000900}
      b4: {records: 1, value_bytes: -1, timestamp: 1700000000700}
      b5: {records: 2, key_bytes: -1}
      b6: {records: 1, value_bytes: -1, timestamp: 1700000000300}
      b7: {records: 5, value_bytes: 0, timestamp: 1700000000200}
      b8: {records: 5, value_bytes: 70, timestamp: 1700000000400}
      b9: {records: 2, timestamp: 1700000000100}
      b10: {records: 2, timestamp: 1700000000500}
      b11: {records: 5, timestamp: 1700000000900}
      b12: {records: 3, timestamp: 1700000000400, timestamp_deltas: [0, 100, 50]}
      b13: {records: 5, timestamp: 1700000000800}
      b14: {records: 1, value_bytes: 200, headers: 2, timestamp: 1700000000400}
      b15: {records: 1, key_bytes: -1, timestamp: 1700000000100}
      b16: {records: 3, timestamp: 1700000000900}
      b17: {records: 5, timestamp: 1700000000100}
      b18: {records: 1, value_bytes: 200, headers: 2, timestamp: 1700000000400}
      b19: {records: 1, timestamp: 1700000000400}
      b20: {records: 5, value_bytes: 70, timestamp: 1700000000200}
      b21: {records: 1, value_bytes: 200, timestamp: 1700000000400}
      b22: {records: 2, timestamp: 1700000000600}
      b23: {records: 2, value_bytes: 200}
      b24: {records: 5, value_bytes: 200, headers: 2, timestamp: 1700000000900}
      b25: {records: 3, key_bytes: -1, timestamp: 1700000000400, timestamp_deltas: [0, 100, 50]}
      b26: {records: 3, timestamp: 1700000000200, timestamp_deltas: [0, 100, 50]}
      b27: {records: 3, key_bytes: -1, timestamp: 1700000000300}
      b28: {records: 5, value_bytes: 70, key_bytes: -1, timestamp: 1700000000200}
      b29: {records: 2, timestamp: 1700000000700}
      b30: {records: 3, value_bytes: 200, timestamp: 1700000000500}
      b31: {records: 2, value_bytes: -1, timestamp: 1700000000600}
      b32: {records: 2, value_bytes: 0, key_bytes: -1, timestamp: 1700000000200}
      b33: {records: 3, value_bytes: 200, timestamp: 1700000000600}
      b34: {records: 2, timestamp: 1700000000300}
      b35: {records: 5, timestamp: 1700000000200}
      b36: {records: 3, value_bytes: 70, timestamp: 1700000000800}
      b37: {records: 3, value_bytes: 0, timestamp: 1700000000700, timestamp_deltas: [0, 100, 50]}
      b38: {records: 1, timestamp: 1700000000500}
      b39: {records: 2, value_bytes: 70, headers: 2, timestamp: 1700000000400}
      b40: {records: 3, timestamp: 1700000000300}
      b41: {records: 5, timestamp: 1700000000700}
      b42: {records: 1, value_bytes: -1, key_bytes: -1, timestamp: 1700000000900}
      b43: {records: 3, value_bytes: 0, timestamp: 1700000000600}
      b44: {records: 1, value_bytes: -1, timestamp: 1700000000300}
      b45: {records: 3, timestamp: 1700000000100}
      b46: {records: 2, value_bytes: -1, timestamp: 1700000000500}
      b47: {records: 2, value_bytes: -1, key_bytes: -1, timestamp: 1700000000100}
      b48: {records: 5, timestamp: 1700000000800}
      b49: {records: 5, value_bytes: -1, timestamp: 1700000000900}
      b50: {records: 5, value_bytes: -1, timestamp: 1700000000300}
      b51: {records: 1, value_bytes: 0, timestamp: 1700000000500}
      b52: {records: 5, timestamp: 1700000000200}
      b53: {records: 1, value_bytes: 0, timestamp: 1700000000300}
      b54: {records: 3, value_bytes: 0, timestamp: 1700000000300, timestamp_deltas: [0, 100, 50]}
      b55: {records: 5, value_bytes: 70, timestamp: 1700000000100}
      b56: {records: 2, value_bytes: 70, key_bytes: -1, headers: 2, timestamp: 1700000000300}
      b57: {records: 3, value_bytes: 200, timestamp: 1700000000200}
      b58: {records: 3, timestamp: 1700000000300, timestamp_deltas: [0, 100, 50]}
      b59: {records: 2, timestamp: 1700000000700}
      b60: {records: 5, timestamp: 1700000000300}
      b61: {records: 1, value_bytes: -1, headers: 2, timestamp: 1700000000100}
      b62: {records: 3, value_bytes: 0, key_bytes: -1, timestamp: 1700000000900, timestamp_deltas: [0, 100, 50]}
      b63: {records: 1, timestamp: 1700000000100}
      b64: {records: 1, value_bytes: -1, key_bytes: -1, timestamp: 1700000000500}
      b65: {records: 1, timestamp: 1700000000500}
      b66: {records: 1, timestamp: 1700000000700}
      b67: {records: 2, timestamp: 1700000000700}
      b68: {records: 3, value_bytes: 70, timestamp: 1700000000300}
      b69: {records: 3, value_bytes: -1, timestamp_deltas: [0, 100, 50]}
      b70: {records: 3, key_bytes: -1, timestamp: 1700000000700}
      b71: {records: 1, timestamp: 1700000000900}
      b72: {records: 5, value_bytes: 200, headers: 2, timestamp: 1700000000100}
      b73: {records: 2, timestamp: 1700000000100}
      b74: {records: 5, value_bytes: 200, timestamp: 1700000000700}
      b75: {records: 5, value_bytes: -1, timestamp: 1700000000500}
      b76: {records: 5, headers: 2, timestamp: 1700000000100}
      b77: {records: 1, timestamp: 1700000000500}
      b78: {records: 5, value_bytes: 70, timestamp: 1700000000400}
      b79: {records: 2, timestamp: 1700000000200}
      b80: {records: 1, value_bytes: 200, headers: 2, timestamp: 1700000000700}
      b81: {records: 3, value_bytes: 200, timestamp: 1700000000200}
      b82: {records: 5, value_bytes: 0, timestamp: 1700000000100}
      b83: {records: 2, value_bytes: 70, timestamp: 1700000000900}
      b84: {records: 2, value_bytes: 70, timestamp: 1700000000700}
      b85: {records: 3}
      b86: {records: 3, value_bytes: -1, timestamp: 1700000000900, timestamp_deltas: [0, 100, 50]}
      b87: {records: 1, timestamp: 1700000000500}
      b88: {records: 2, value_bytes: 0, key_bytes: -1, timestamp: 1700000000600}
      b89: {records: 1, key_bytes: -1, timestamp: 1700000000800}
      b90: {records: 3, timestamp_deltas: [0, 100, 50]}
      b91: {records: 3, value_bytes: 0, key_bytes: -1, timestamp_deltas: [0, 100, 50]}
      b92: {records: 3, timestamp: 1700000000100}
      b93: {records: 5, value_bytes: 200, headers: 2}
      b94: {records: 5, value_bytes: 70, timestamp: 1700000000300}
      b95: {records: 2, timestamp: 1700000000800}
      b96: {records: 5, value_bytes: 0, timestamp: 1700000000400}
      b97: {records: 3, headers: 2, timestamp: 1700000000200}
      b98: {records: 5, value_bytes: 70, timestamp: 1700000000100}
      b99: {records: 2, value_bytes: -1}
      b100: {records: 1, timestamp: 1700000000400}
      b101: {records: 1, key_bytes: -1, timestamp: 1700000000600}
      b102: {records: 5, value_bytes: 200, timestamp: 1700000000100}
      b103: {records: 2, value_bytes: -1, timestamp: 1700000000800}
      b104: {records: 1, timestamp: 1700000000200}
      b105: {records: 3, key_bytes: -1, timestamp: 1700000000400}
      b106: {records: 5, value_bytes: 0, timestamp: 1700000000500}
      b107: {records: 2, timestamp: 1700000000400}
      b108: {records: 1, key_bytes: -1, timestamp: 1700000000900}
      b109: {records: 2, value_bytes: 70, key_bytes: -1, timestamp: 1700000000900}
      b110: {records: 1, timestamp: 1700000000500}
      b111: {records: 1, value_bytes: 0, timestamp: 1700000000700}
      b112: {records: 2, key_bytes: -1, timestamp: 1700000000200}
      b113: {records: 5, key_bytes: -1, headers: 2, timestamp: 1700000000200}
      b114: {records: 5, timestamp: 1700000000600}
      b115: {records: 5, value_bytes: -1, timestamp: 1700000000800}
      b116: {records: 5, key_bytes: -1, timestamp: 1700000000900}
      b117: {records: 2, value_bytes: 200, timestamp: 1700000000600}
      b118: {records: 1, timestamp: 1700000000800}
      b119: {records: 1, value_bytes: 70, timestamp: 1700000000300}
      b120: {records: 5, timestamp: 1700000000300}
      b121: {records: 2, timestamp: 1700000000100}
      b122: {records: 2, value_bytes: 70, timestamp: 1700000000800}
      b123: {records: 3, timestamp: 1700000000600}
      b124: {records: 1, key_bytes: -1, timestamp: 1700000000200}
      b125: {records: 2, value_bytes: 70, key_bytes: -1, timestamp: 1700000000100}
      b126: {records: 5, value_bytes: 200, headers: 2, timestamp: 1700000000100}
      b127: {records: 3, timestamp: 1700000000100}
      b128: {records: 3, timestamp: 1700000000800}
      b129: {records: 5, value_bytes: 70, timestamp: 1700000000200}
      b130: {records: 1, timestamp: 1700000000300}
      b131: {records: 1, timestamp: 1700000000700}
      b132: {records: 3, timestamp: 1700000000200}
      b133: {records: 3, timestamp: 1700000000600}
    steps:
      - send: ListOffsets v10
        on: second
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -3}]}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -4}]}
      - send: Fetch v16
        body:
          MaxBytes: 0
          Topics:
            - {TopicId: $id.d, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.a, Partitions: [{Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
      - send: Produce v11
        on: third
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b8}]}]
        as: unanswered1
      - send: DescribeTopicPartitions v0
        on: third
        body: {Topics: [{Name: $topic.b}]}
        note: its reply shows that the Produce is done
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -4}]}]}
      - send: Fetch v5
        on: third
        body:
          MaxBytes: 1048576
          Topics:
            - Topic: $topic.c
              Partitions:
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 0}
            - {Topic: $topic.a, Partitions: [{Partition: 2, FetchOffset: -1, PartitionMaxBytes: 1048576}]}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b9}]}
            - {Name: $topic.c, PartitionData: [{Index: 1, Records: $batch.b10}]}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: -3}]}
            - Name: $topic.a
              Partitions: [{PartitionIndex: 3, Timestamp: 1700000001050}, {PartitionIndex: 0, Timestamp: -5}]
      - send: ListOffsets v7
        on: third
        body: {ReplicaId: -1, Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -3}]}]}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -4}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 1, Timestamp: 1700000000502}]}
      - send: ListOffsets v7
        on: second
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000302}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: 0}]}
      - send: ListOffsets v8
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.a, Partitions: [{PartitionIndex: 2, Timestamp: -2}]}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000051}]}
            - {Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -5}]}
      - send: ListOffsets v8
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: -4}]}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000102}]}
      - send: Fetch v6
        on: second
        body:
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.d, Partitions: [{Partition: 0, FetchOffset: -1, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.a, Partitions: [{Partition: 0, FetchOffset: -1, PartitionMaxBytes: 73}]}
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b11}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b12}]}
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b13}]}
      - send: Fetch v11
        body:
          MaxBytes: 385
          Topics:
            - Topic: $topic.c
              Partitions:
                - {Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}
            - {Topic: $topic.b, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
      - send: Fetch v16
        body:
          MaxBytes: 299
          Topics: [{TopicId: $id.a, Partitions: [{Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}]}]
      - send: ListOffsets v2
        body: {ReplicaId: -1, Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -4}]}]}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: 0}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 2, Timestamp: -5}]}
      - send: Fetch v14
        on: third
        body:
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.b, Partitions: [{Partition: 0, FetchOffset: 7, PartitionMaxBytes: 1}]}
            - {TopicId: $id.a, Partitions: [{Partition: 2, FetchOffset: 1, PartitionMaxBytes: 1048576}]}
      - send: Fetch v5
        body:
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.b, Partitions: [{Partition: 0, FetchOffset: 5, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.a, Partitions: [{Partition: 0, FetchOffset: 1, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
      - send: ListOffsets v11
        on: third
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -3}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 2, Timestamp: -5}]}
      - send: Produce v5
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b14}]}]
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b15}, {Index: 3, Records: $batch.b16}]}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}
            - Name: $topic.c
              Partitions: [{PartitionIndex: 1, Timestamp: -1}, {PartitionIndex: 0, Timestamp: 1700000000150}]
            - {Name: $topic.a, Partitions: [{PartitionIndex: 1, Timestamp: 1700000000150}]}
      - send: Fetch v13
        body:
          MaxBytes: 1048576
          Topics: [{TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 155}]}]
      - send: Produce v11
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b17}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b18}]}
      - send: Fetch v16
        on: third
        body:
          MaxBytes: 1048576
          Topics: [{TopicId: $id.c, Partitions: [{Partition: 1, FetchOffset: 3, PartitionMaxBytes: 1048576}]}]
      - send: ListOffsets v3
        body: {ReplicaId: -1, Topics: [{Name: $topic.c, Partitions: [{PartitionIndex: 2, Timestamp: -4}]}]}
      - send: Fetch v16
        on: second
        body:
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.d, Partitions: [{Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - TopicId: $id.c
              Partitions:
                - {Partition: 1, FetchOffset: 1, PartitionMaxBytes: 1048576}
                - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}
            - {TopicId: $id.a, Partitions: [{Partition: 2, FetchOffset: 8, PartitionMaxBytes: 0}]}
      - send: Fetch v16
        body:
          MaxBytes: 1048576
          Topics: [{TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 5, PartitionMaxBytes: 0}]}]
      - send: Produce v12
        on: third
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b19}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b20}]}
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b21}]}
        as: unanswered2
      - send: DescribeTopicPartitions v0
        on: third
        body: {Topics: [{Name: $topic.c}]}
        note: its reply shows that the Produce is done
      - send: Produce v4
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 1, Records: $batch.b22}]}
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b23}, {Index: 3, Records: $batch.b24}]}
      - send: ListOffsets v5
        on: second
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 1, Timestamp: -2}
                - {PartitionIndex: 0, Timestamp: 1700000000050}
                - {PartitionIndex: 1, Timestamp: -5}
      - send: ListOffsets v8
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -3}]}
            - Name: $topic.a
              Partitions: [{PartitionIndex: 1, Timestamp: 1700000000002}, {PartitionIndex: 0, Timestamp: -5}]
      - send: ListOffsets v10
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions: [{PartitionIndex: 3, Timestamp: 1700000000201}, {PartitionIndex: 0, Timestamp: -2}]
      - send: Produce v7
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - Name: $topic.a
              PartitionData:
                - {Index: 2, Records: $batch.b25}
                - {Index: 0, Records: $batch.b26}
                - {Index: 1, Records: $batch.b27}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.c, PartitionData: [{Index: 1, Records: $batch.b28}]}]
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b29}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b30}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b31}]}
      - send: Produce v3
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b32}]}]
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 2, Records: $batch.b33}, {Index: 0, Records: $batch.b34}]}
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b35}]}
      - send: ListOffsets v6
        body: {ReplicaId: -1, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
      - send: Produce v9
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b36}, {Index: 1, Records: $batch.b37}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b38}]}
      - send: ListOffsets v11
        on: third
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -3}]}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}
      - send: Produce v10
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b39}]}]
      - send: Fetch v16
        body:
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: -1, PartitionMaxBytes: 1048576}]}
      - send: Fetch v4
        on: second
        body:
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: -1, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.a, Partitions: [{Partition: 3, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.b, Partitions: [{Partition: 0, FetchOffset: 1, PartitionMaxBytes: 1}]}
      - send: Fetch v17
        on: reader1
        body:
          MaxWaitMs: 300000
          MinBytes: 86
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 8, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 13, PartitionMaxBytes: 1048576}]}
        as: reader1
      - {await: reader1, listen_ms: 10}
      - {await: reader1, listen_ms: 10}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.c, Partitions: [{PartitionIndex: 2, Timestamp: 1700000000050}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000452}]}
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b40}, {Index: 0, Records: $batch.b41}]}
      - {await: reader1, listen_ms: 5000}
      - send: Produce v13
        on: third
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {TopicId: $id.b, PartitionData: [{Index: 0, Records: $batch.b42}]}
            - {TopicId: $id.c, PartitionData: [{Index: 2, Records: $batch.b43}]}
        as: unanswered3
      - send: DescribeTopicPartitions v0
        on: third
        body: {Topics: [{Name: $topic.b}]}
        note: its reply shows that the Produce is done
      - send: Produce v4
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b44}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b45}]}
            - {Name: $topic.c, PartitionData: [{Index: 2, Records: $batch.b46}]}
      - send: ListOffsets v6
        on: third
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.a, Partitions: [{PartitionIndex: 1, Timestamp: -5}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000050}]}
      - send: ListOffsets v1
        on: second
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000502}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -3}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 2, Timestamp: -5}]}
      - send: Fetch v10
        on: second
        body:
          MaxBytes: 87
          Topics: [{Topic: $topic.c, Partitions: [{Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}]}]
      - send: Fetch v16
        on: second
        body:
          MaxBytes: 1048576
          Topics:
            - TopicId: $id.a
              Partitions:
                - {Partition: 0, FetchOffset: -1, PartitionMaxBytes: 1048576}
                - {Partition: 2, FetchOffset: 13, PartitionMaxBytes: 1048576}
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b47}]}
            - {Name: $topic.c, PartitionData: [{Index: 1, Records: $batch.b48}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b49}]}
      - send: Fetch v16
        body:
          MaxBytes: 1048576
          Topics:
            - TopicId: $id.c
              Partitions:
                - {Partition: 1, FetchOffset: 7, PartitionMaxBytes: 641}
                - {Partition: 3, FetchOffset: 0, PartitionMaxBytes: 1048576}
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b50}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b51}, {Index: 1, Records: $batch.b52}]}
      - send: ListOffsets v7
        on: second
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.a, Partitions: [{PartitionIndex: 2, Timestamp: 1700000001152}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}
      - send: Produce v11
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b53}, {Index: 0, Records: $batch.b54}]}
      - send: Fetch v7
        on: third
        body:
          MaxBytes: 1048576
          Topics:
            - Topic: $topic.c
              Partitions:
                - {Partition: 0, FetchOffset: -1, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 16, PartitionMaxBytes: 186}
            - {Topic: $topic.b, Partitions: [{Partition: 0, FetchOffset: 27, PartitionMaxBytes: 1048576}]}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 1, Timestamp: 1700000000351}]}
      - send: ListOffsets v7
        on: second
        body: {ReplicaId: -1, Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 1, Timestamp: 1700000000650}]}]}
      - send: ListOffsets v5
        on: second
        body: {ReplicaId: -1, Topics: [{Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b55}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b56}]}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b57}]}
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b58}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b59}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000450}]}]}
      - send: ListOffsets v7
        on: second
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.a, Partitions: [{PartitionIndex: 2, Timestamp: -2}, {PartitionIndex: 3, Timestamp: -3}]}
            - Name: $topic.c
              Partitions: [{PartitionIndex: 2, Timestamp: 1700000000601}, {PartitionIndex: 0, Timestamp: 1700000000001}]
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions: [{PartitionIndex: 0, Timestamp: -1}, {PartitionIndex: 0, Timestamp: 1700000000150}]
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: -5}]}
      - send: Fetch v16
        on: second
        body:
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 27, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.b, Partitions: [{Partition: 0, FetchOffset: 5, PartitionMaxBytes: 1048576}]}
      - send: ListOffsets v7
        on: second
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -4}]}
            - {Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -3}]}
      - send: Fetch v8
        body:
          MaxBytes: 1048576
          Topics:
            - Topic: $topic.a
              Partitions:
                - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 16, PartitionMaxBytes: 1048576}
            - {Topic: $topic.b, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 0}]}
      - send: ListOffsets v7
        on: second
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000401}]}
            - {Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000102}]}
      - send: Fetch v16
        body:
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.b, Partitions: [{Partition: 0, FetchOffset: 25, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.a, Partitions: [{Partition: 1, FetchOffset: 7, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
      - send: ListOffsets v1
        on: third
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.c
              Partitions: [{PartitionIndex: 2, Timestamp: 1700000000250}, {PartitionIndex: 1, Timestamp: 1700000000052}]
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: 0}]}
      - send: Produce v11
        on: second
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b60}, {Index: 1, Records: $batch.b61}]}
            - {Name: $topic.c, PartitionData: [{Index: 1, Records: $batch.b62}]}
        as: unanswered4
      - send: DescribeTopicPartitions v0
        on: second
        body: {Topics: [{Name: $topic.a}]}
        note: its reply shows that the Produce is done
      - send: Produce v11
        on: second
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b63}, {Index: 0, Records: $batch.b64}]}
            - {Name: $topic.c, PartitionData: [{Index: 2, Records: $batch.b65}]}
        as: unanswered5
      - send: DescribeTopicPartitions v0
        on: second
        body: {Topics: [{Name: $topic.a}]}
        note: its reply shows that the Produce is done
      - send: Fetch v6
        body:
          MaxBytes: 1048576
          Topics:
            - Topic: $topic.a
              Partitions:
                - {Partition: 0, FetchOffset: 17, PartitionMaxBytes: 1048576}
                - {Partition: 2, FetchOffset: -1, PartitionMaxBytes: 1048576}
      - send: Fetch v12
        body:
          MaxBytes: 1801
          Topics:
            - {Topic: $topic.c, Partitions: [{Partition: 3, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.a, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
      - send: Fetch v16
        on: reader2
        body:
          MaxWaitMs: 300000
          MinBytes: 87
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 27, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.b, Partitions: [{Partition: 0, FetchOffset: 34, PartitionMaxBytes: 1048576}]}
        as: reader2
      - {await: reader2, listen_ms: 10}
      - {reset: reader2}
      - send: ListOffsets v7
        on: second
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.c, Partitions: [{PartitionIndex: 2, Timestamp: -2}]}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: 1700000001101}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: 0}]}
      - send: ListOffsets v7
        on: third
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -4}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 2, Timestamp: -5}]}
      - send: Fetch v8
        on: reader3
        body:
          MaxWaitMs: 300000
          MinBytes: 273
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.b, Partitions: [{Partition: 0, FetchOffset: 34, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.a, Partitions: [{Partition: 2, FetchOffset: 21, PartitionMaxBytes: 1048576}]}
        as: reader3
      - {await: reader3, listen_ms: 10}
      - send: Fetch v4
        body:
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.c, Partitions: [{Partition: 2, FetchOffset: 6, PartitionMaxBytes: 1048576}]}
            - Topic: $topic.a
              Partitions:
                - {Partition: 0, FetchOffset: 2, PartitionMaxBytes: 0}
                - {Partition: 1, FetchOffset: 23, PartitionMaxBytes: 1048576}
            - {Topic: $topic.b, Partitions: [{Partition: 0, FetchOffset: 1, PartitionMaxBytes: 1048576}]}
      - send: Fetch v5
        body:
          MaxBytes: 1048576
          Topics: [{Topic: $topic.a, Partitions: [{Partition: 2, FetchOffset: 11, PartitionMaxBytes: 1048576}]}]
      - send: Fetch v11
        on: second
        body:
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.a, Partitions: [{Partition: 0, FetchOffset: 17, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.b, Partitions: [{Partition: 0, FetchOffset: -1, PartitionMaxBytes: 1}]}
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 1, Records: $batch.b66}, {Index: 2, Records: $batch.b68}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b67}]}
      - {await: reader3, listen_ms: 5000}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 2, Records: $batch.b69}]}
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b70}]}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.a, Partitions: [{PartitionIndex: 1, Timestamp: -3}, {PartitionIndex: 0, Timestamp: -3}]}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000050}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000152}]}
      - send: ListOffsets v7
        on: third
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.c
              Partitions: [{PartitionIndex: 0, Timestamp: 1700000001152}, {PartitionIndex: 1, Timestamp: 1700000000800}]
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b71}, {Index: 1, Records: $batch.b72}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b73}]}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -4}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}
            - Name: $topic.a
              Partitions: [{PartitionIndex: 0, Timestamp: -5}, {PartitionIndex: 1, Timestamp: 1700000000202}]
      - send: Produce v11
        on: third
        body:
          Acks: 2
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 2, Records: $batch.b74}]}
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b75}]}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 1, Records: $batch.b76}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b77}]}
      - send: Produce v13
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{TopicId: $id.a, PartitionData: [{Index: 1, Records: $batch.b78}]}]
      - send: Fetch v8
        on: second
        body:
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.b, Partitions: [{Partition: 0, FetchOffset: 38, PartitionMaxBytes: 1}]}
            - {Topic: $topic.d, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.c, Partitions: [{Partition: 1, FetchOffset: 30, PartitionMaxBytes: 1048576}]}
      - send: ListOffsets v7
        on: second
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: 0}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 2, Timestamp: -1}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}
      - send: ListOffsets v2
        body: {ReplicaId: -1, Topics: [{Name: $topic.c, Partitions: [{PartitionIndex: 2, Timestamp: -4}]}]}
      - send: Fetch v16
        on: second
        body:
          MaxBytes: 1710
          Topics:
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.a, Partitions: [{Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 2, Timestamp: -4}]}]}
      - send: ListOffsets v7
        on: second
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 3, Timestamp: -3}
                - {PartitionIndex: 1, Timestamp: 1700000000652}
                - {PartitionIndex: 2, Timestamp: -3}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000202}]}
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b79}, {Index: 0, Records: $batch.b80}]}
      - send: Fetch v18
        body:
          MaxBytes: 1048576
          Topics: [{TopicId: $id.a, Partitions: [{Partition: 1, FetchOffset: 0, PartitionMaxBytes: 185}]}]
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 2, Records: $batch.b81}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b82}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b83}]}
      - send: ListOffsets v10
        on: third
        body: {ReplicaId: -1, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000651}]}]}
      - send: ListOffsets v9
        body: {ReplicaId: -1, Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 2, Timestamp: 1700000000802}]}]}
      - send: Fetch v16
        on: reader4
        body:
          MaxWaitMs: 300000
          MinBytes: 311
          MaxBytes: 1048576
          Topics: [{TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 15, PartitionMaxBytes: 1048576}]}]
        as: reader4
      - {await: reader4, listen_ms: 10}
      - send: ListOffsets v6
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000900}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 1, Timestamp: -5}]}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -5}]}
      - send: ListOffsets v7
        on: third
        body: {ReplicaId: -1, Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 1, Timestamp: 1700000001151}]}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b84}]}]
      - {reset: reader4}
      - send: Fetch v16
        body:
          MaxBytes: 1048576
          Topics: [{TopicId: $id.d, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}]
      - send: Fetch v16
        on: reader5
        body:
          MaxWaitMs: 300000
          MinBytes: 696
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.b, Partitions: [{Partition: 0, FetchOffset: 40, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.c, Partitions: [{Partition: 1, FetchOffset: 28, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 30, PartitionMaxBytes: 1048576}]}
        as: reader5
      - {await: reader5, listen_ms: 10}
      - send: Produce v3
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b85}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b86}]}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b87}]}]
      - send: Fetch v16
        on: reader6
        body:
          MaxWaitMs: 300000
          MinBytes: 1
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.a, Partitions: [{Partition: 1, FetchOffset: 41, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.b, Partitions: [{Partition: 0, FetchOffset: 41, PartitionMaxBytes: 1048576}]}
        as: reader6
      - {await: reader6, listen_ms: 10}
      - send: Produce v6
        on: third
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b88}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b89}]}
        as: unanswered6
      - send: DescribeTopicPartitions v0
        on: third
        body: {Topics: [{Name: $topic.a}]}
        note: its reply shows that the Produce is done
      - {await: reader6, listen_ms: 5000}
      - send: Produce v9
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b90}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b91}]}
      - send: Fetch v15
        on: reader7
        body:
          MaxWaitMs: 300000
          MinBytes: 1
          MaxBytes: 1048576
          Topics: [{TopicId: $id.b, Partitions: [{Partition: 0, FetchOffset: 45, PartitionMaxBytes: 1048576}]}]
        as: reader7
      - {await: reader7, listen_ms: 10}
      - send: Fetch v10
        on: third
        body:
          MaxBytes: 1048576
          Topics:
            - Topic: $topic.a
              Partitions:
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 0, FetchOffset: 7, PartitionMaxBytes: 1048576}
      - send: ListOffsets v2
        on: third
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.a, Partitions: [{PartitionIndex: 2, Timestamp: 1700000000750}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 2, Timestamp: 1700000001052}]}
      - send: Produce v8
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b92}, {Index: 1, Records: $batch.b93}]}
      - {await: reader5, listen_ms: 5000}
      - send: Produce v10
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b94}, {Index: 0, Records: $batch.b97}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b95}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b96}]}
      - {await: reader7, listen_ms: 5000}
      - send: Fetch v16
        on: reader8
        body:
          MaxWaitMs: 300000
          MinBytes: 400
          MaxBytes: 1048576
          Topics:
            - TopicId: $id.c
              Partitions:
                - {Partition: 0, FetchOffset: 19, PartitionMaxBytes: 1048576}
                - {Partition: 2, FetchOffset: 21, PartitionMaxBytes: 1048576}
            - {TopicId: $id.a, Partitions: [{Partition: 2, FetchOffset: 24, PartitionMaxBytes: 1048576}]}
        as: reader8
      - {await: reader8, listen_ms: 10}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b98}]}
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b99}]}
            - {Name: $topic.c, PartitionData: [{Index: 3, Records: $batch.b100}]}
      - send: Produce v5
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 3, Records: $batch.b101}, {Index: 2, Records: $batch.b102}]}
      - {await: reader8, listen_ms: 5000}
      - send: ListOffsets v7
        on: third
        body: {ReplicaId: -1, Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
      - send: Fetch v16
        on: reader9
        body:
          MaxWaitMs: 300000
          MinBytes: 400
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.b, Partitions: [{Partition: 0, FetchOffset: 53, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 38, PartitionMaxBytes: 1048576}]}
        as: reader9
      - {await: reader9, listen_ms: 10}
      - send: Fetch v16
        on: reader10
        body:
          MaxWaitMs: 300000
          MinBytes: 487
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.c, Partitions: [{Partition: 1, FetchOffset: 29, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.b, Partitions: [{Partition: 0, FetchOffset: 52, PartitionMaxBytes: 1048576}]}
        as: reader10
      - {await: reader10, listen_ms: 10}
      - send: ListOffsets v11
        on: second
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -3}]}
            - Name: $topic.a
              Partitions: [{PartitionIndex: 1, Timestamp: 1700000000402}, {PartitionIndex: 0, Timestamp: 0}]
      - send: Fetch v5
        on: reader11
        body:
          MaxWaitMs: 300000
          MinBytes: 383
          MaxBytes: 1048576
          Topics: [{Topic: $topic.c, Partitions: [{Partition: 1, FetchOffset: 28, PartitionMaxBytes: 1048576}]}]
        as: reader11
      - {await: reader11, listen_ms: 10}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 2, Records: $batch.b103}]}
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b104}, {Index: 0, Records: $batch.b105}]}
      - send: Fetch v6
        on: second
        body:
          MaxBytes: 1048576
          Topics: [{Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 20, PartitionMaxBytes: 1048576}]}]
      - send: Produce v13
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {TopicId: $id.a, PartitionData: [{Index: 0, Records: $batch.b106}, {Index: 2, Records: $batch.b107}]}
      - send: Produce v5
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b108}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b109}]}
      - {await: reader9, listen_ms: 5000}
      - {await: reader10, listen_ms: 5000}
      - send: ListOffsets v9
        on: second
        body: {ReplicaId: -1, Topics: [{Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000151}]}]}
      - send: Fetch v16
        body:
          MaxBytes: 1048576
          Topics: [{TopicId: $id.c, Partitions: [{Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}]}]
      - send: Fetch v15
        body:
          MaxBytes: 1048576
          Topics:
            - TopicId: $id.c
              Partitions:
                - {Partition: 2, FetchOffset: 3, PartitionMaxBytes: 1048576}
                - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 273}
            - {TopicId: $id.d, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.a, Partitions: [{Partition: 1, FetchOffset: 52, PartitionMaxBytes: 0}]}
      - send: ListOffsets v4
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions: [{PartitionIndex: 2, Timestamp: 1700000000751}, {PartitionIndex: 1, Timestamp: 1700000000700}]
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - Name: $topic.a
              PartitionData:
                - {Index: 1, Records: $batch.b110}
                - {Index: 0, Records: $batch.b111}
                - {Index: 2, Records: $batch.b112}
      - send: ListOffsets v8
        body: {ReplicaId: -1, Topics: [{Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000352}]}]}
      - send: Fetch v16
        on: third
        body:
          MaxBytes: 1048576
          Topics:
            - TopicId: $id.a
              Partitions:
                - {Partition: 0, FetchOffset: 14, PartitionMaxBytes: 311}
                - {Partition: 2, FetchOffset: 36, PartitionMaxBytes: 0}
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 4, PartitionMaxBytes: 1048576}]}
      - send: Fetch v4
        on: reader12
        body:
          MaxWaitMs: 300000
          MinBytes: 474
          MaxBytes: 1048576
          Topics: [{Topic: $topic.a, Partitions: [{Partition: 0, FetchOffset: 46, PartitionMaxBytes: 1048576}]}]
        as: reader12
      - {await: reader12, listen_ms: 10}
      - send: Produce v3
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b113}, {Index: 0, Records: $batch.b115}]}
            - {Name: $topic.c, PartitionData: [{Index: 3, Records: $batch.b114}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b116}]}
      - {disconnect: main}
      - send: ListOffsets v2
        body: {ReplicaId: -1, Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 2, Timestamp: -3}]}]}
      - send: ListOffsets v11
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.c, Partitions: [{PartitionIndex: 2, Timestamp: -5}, {PartitionIndex: 2, Timestamp: -3}]}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000300}]}
      - send: ListOffsets v8
        on: third
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -4}]}]}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000152}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 1, Timestamp: 0}]}
      - {reset: reader12}
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b117}]}
            - {Name: $topic.c, PartitionData: [{Index: 1, Records: $batch.b118}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b119}]}
      - {await: reader11, listen_ms: 10}
      - send: Fetch v4
        on: reader13
        body:
          MaxWaitMs: 300000
          MinBytes: 232
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.a, Partitions: [{Partition: 0, FetchOffset: 52, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 19, PartitionMaxBytes: 1048576}]}
        as: reader13
      - {await: reader13, listen_ms: 10}
      - send: Fetch v17
        on: third
        body:
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 23, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 13, PartitionMaxBytes: 1048576}]}
      - send: Produce v8
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b120}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b121}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b122}]}
      - {await: reader13, listen_ms: 5000}
      - send: Fetch v16
        on: reader14
        body:
          MaxWaitMs: 300000
          MinBytes: 200
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.a, Partitions: [{Partition: 1, FetchOffset: 57, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 19, PartitionMaxBytes: 1048576}]}
        as: reader14
      - {await: reader14, listen_ms: 10}
      - send: ListOffsets v7
        on: third
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 2, Timestamp: 1700000000851}
                - {PartitionIndex: 1, Timestamp: -3}
                - {PartitionIndex: 3, Timestamp: -3}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: 0}]}
      - send: ListOffsets v6
        on: second
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.c, Partitions: [{PartitionIndex: 3, Timestamp: 1700000000700}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -3}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: 1700000001102}]}
      - send: Produce v11
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b123}]}
            - {Name: $topic.c, PartitionData: [{Index: 1, Records: $batch.b124}, {Index: 2, Records: $batch.b125}]}
        as: unanswered7
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.b}]}
        note: its reply shows that the Produce is done
      - {await: reader11, listen_ms: 5000}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b126}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b127}]}
      - {await: reader14, listen_ms: 5000}
      - send: Produce v3
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b128}]}
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b129}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b130}]}
      - send: Produce v3
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b131}, {Index: 1, Records: $batch.b132}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b133}]}
        as: unanswered8
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.a}]}
        note: its reply shows that the Produce is done
      - send: Fetch v16
        on: reader15
        body:
          MaxWaitMs: 300000
          MinBytes: 200
          MaxBytes: 1048576
          Topics: [{TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 56, PartitionMaxBytes: 1048576}]}]
        as: reader15
      - {await: reader15, listen_ms: 10}
      - send: Fetch v16
        body:
          MaxBytes: 1048576
          Topics:
            - TopicId: $id.a
              Partitions:
                - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}
            - {TopicId: $id.b, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - TopicId: $id.c
              Partitions:
                - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}
      - {disk: {topic: a, partition: 1}}
      - {disk: {topic: b, partition: 0}}
  - name: walk-sessions
    shows: "Three fetch sessions follow a few partitions, while those grow, go and come back."
    alone: true
    topics:
      c: {partitions: 1, log: {0: [b1, b2, b3]}}
      d: {partitions: 3, log: {0: [b4], 1: [b5]}}
      a: {partitions: 2, log: {0: [b6]}, configs: {retention.bytes: "5000000000"}}
      b: {seeded: false}
    batches:
      b1: {records: 1, value_bytes: -1, headers: 2, timestamp: 1700000000600}
      b2: {records: 5, timestamp: 1700000000600}
      b3: {records: 2, key_bytes: -1, headers: 2, timestamp: 1700000000800}
      b4: {records: 5, value_bytes: 0, headers: 2, timestamp: 1700000000200}
      b5: {records: 2, value_bytes: 0, timestamp: 1700000000400}
      b6: {records: 1, value_bytes: 70, key_bytes: -1, timestamp: 1700000000400}
      b7: {records: 5, timestamp: 1700000000600}
      b8: {records: 2, value_bytes: 0, timestamp: 1700000000800}
      b9: {records: 2, value_bytes: -1, key_bytes: -1}
      b10: {records: 5, timestamp: 1700000000300}
      b11: {records: 2, timestamp: 1700000000200}
      b12: {records: 3, value_bytes: 70, timestamp: 1700000000400, timestamp_deltas: [0, 100, 50]}
      b13: {records: 2, value_bytes: 200, key_bytes: -1, timestamp: 1700000000300}
      b14: {records: 3, timestamp: 1700000000100}
      b15: {records: 3, timestamp: 1700000000700}
      b16: {records: 3, value_bytes: -1, timestamp: 1700000000700}
      b17: {records: 1, value_bytes: 0, timestamp: 1700000000700}
      b18: {records: 5, key_bytes: -1, headers: 2, timestamp: 1700000000100}
      b19: {records: 5, value_bytes: 200, timestamp: 1700000000700}
      b20: {records: 1}
      b21: {records: 3, value_bytes: -1, key_bytes: -1, timestamp: 1700000000500, timestamp_deltas: [0, 100, 50]}
      b22: {records: 1, value_bytes: -1, key_bytes: -1, timestamp: 1700000000400}
      b23: {records: 1, value_bytes: 70, timestamp: 1700000000700}
      b24: {records: 3, value_bytes: 0, timestamp: 1700000000900, timestamp_deltas: [0, 100, 50]}
      b25: {records: 5, key_bytes: -1, headers: 2, timestamp: 1700000000400}
      b26: {records: 3, timestamp: 1700000000700}
      b27: {records: 2, value_bytes: -1, timestamp: 1700000000200}
      b28: {records: 1, timestamp: 1700000000400}
      b29: {records: 5, timestamp: 1700000000500}
      b30: {records: 3, value_bytes: 200, timestamp: 1700000000800, timestamp_deltas: [0, 100, 50]}
      b31: {records: 1, value_bytes: 200, timestamp: 1700000000800}
      b32: {records: 2, value_bytes: -1, key_bytes: -1}
      b33: {records: 2, value_bytes: 0, timestamp: 1700000000300}
      b34: {records: 1, timestamp: 1700000000100}
      b35: {records: 1, headers: 2, timestamp: 1700000000400}
      b36: {records: 2, timestamp: 1700000000200}
      b37: {records: 5, timestamp: 1700000000100}
      b38: {records: 5, timestamp: 1700000000600}
      b39: {records: 5, timestamp: 1700000000200}
      b40: {records: 2, value_bytes: 70, key_bytes: -1, timestamp: 1700000000400}
      b41: {records: 3, value_bytes: 200}
      b42: {records: 2, timestamp: 1700000000400}
      b43: {records: 3, timestamp: 1700000000300}
      b44: {records: 3, value_bytes: 0, key_bytes: -1, timestamp: 1700000000700}
      b45: {records: 3, headers: 2}
      b46: {records: 1, timestamp: 1700000000200}
      b47: {records: 2, key_bytes: -1}
      b48: {records: 2, key_bytes: -1, timestamp: 1700000000300}
      b49: {records: 1, timestamp: 1700000000600}
      b50: {records: 1, timestamp: 1700000000100}
      b51: {records: 3, value_bytes: 0, timestamp: 1700000000100, timestamp_deltas: [0, 100, 50]}
      b52: {records: 2, value_bytes: 70, timestamp: 1700000000300}
      b53: {records: 1, value_bytes: 70, timestamp: 1700000000900}
      b54: {records: 5, timestamp: 1700000000600}
      b55: {records: 5, timestamp: 1700000000200}
      b56: {records: 3, timestamp: 1700000000600, timestamp_deltas: [0, 100, 50]}
      b57: {records: 2, value_bytes: 200, timestamp: 1700000000700}
      b58: {records: 5, value_bytes: 70, key_bytes: -1, timestamp: 1700000000200}
      b59: {records: 5, timestamp: 1700000000700}
      b60: {records: 5, value_bytes: -1, key_bytes: -1, timestamp: 1700000000100}
      b61: {records: 3, value_bytes: -1, timestamp: 1700000000200, timestamp_deltas: [0, 100, 50]}
      b62: {records: 2}
      b63: {records: 3, value_bytes: 200, timestamp: 1700000000800, timestamp_deltas: [0, 100, 50]}
      b64: {records: 2, timestamp: 1700000000900}
      b65: {records: 1, value_bytes: 200, timestamp: 1700000000200}
      b66: {records: 2, timestamp: 1700000000800}
      b67: {records: 2, value_bytes: 200, key_bytes: -1, timestamp: 1700000000900}
      b68: {records: 1, timestamp: 1700000000600}
      b69: {records: 3, timestamp: 1700000000500, timestamp_deltas: [0, 100, 50]}
      b70: {records: 3, headers: 2, timestamp: 1700000000100}
      b71: {records: 3, timestamp: 1700000000400}
      b72: {records: 3, value_bytes: 200, timestamp: 1700000000400}
      b73: {records: 1, timestamp: 1700000000700}
      b74: {records: 3, timestamp: 1700000000600, timestamp_deltas: [0, 100, 50]}
      b75: {records: 2, value_bytes: 0}
      b76: {records: 1, value_bytes: -1, timestamp: 1700000000200}
      b77: {records: 1, value_bytes: 200, timestamp: 1700000000100}
      b78: {records: 1, value_bytes: 70, key_bytes: -1, timestamp: 1700000000200}
      b79: {records: 1, value_bytes: -1, key_bytes: -1, timestamp: 1700000000200}
      b80: {records: 3, value_bytes: 0, key_bytes: -1, timestamp: 1700000000300, timestamp_deltas: [0, 100, 50]}
      b81: {records: 1, value_bytes: -1, headers: 2, timestamp: 1700000000600}
      b82: {records: 5}
      b83: {records: 3, headers: 2, timestamp: 1700000000500, timestamp_deltas: [0, 100, 50]}
      b84: {records: 1, timestamp: 1700000000100}
      b85: {records: 5, value_bytes: 70, timestamp: 1700000000100}
      b86: {records: 5, value_bytes: 200}
      b87: {records: 2, value_bytes: 70, timestamp: 1700000000800}
      b88: {records: 1, timestamp: 1700000000800}
      b89: {records: 1, timestamp: 1700000000900}
      b90: {records: 2, value_bytes: 70, key_bytes: -1, timestamp: 1700000000400}
      b91: {records: 2, value_bytes: 200, timestamp: 1700000000600}
      b92: {records: 5, timestamp: 1700000000600}
      b93: {records: 3, value_bytes: 70, timestamp: 1700000000600, timestamp_deltas: [0, 100, 50]}
      b94: {records: 2, headers: 2, timestamp: 1700000000300}
      b95: {records: 5, value_bytes: 0, timestamp: 1700000000400}
      b96: {records: 2, headers: 2, timestamp: 1700000000800}
      b97: {records: 3, key_bytes: -1, timestamp: 1700000000300}
      b98: {records: 3, value_bytes: 70, timestamp: 1700000000300}
      b99: {records: 3, key_bytes: -1, timestamp: 1700000000200}
      b100: {records: 2, value_bytes: 0, key_bytes: -1, timestamp: 1700000000100}
      b101: {records: 3, timestamp: 1700000000200, timestamp_deltas: [0, 100, 50]}
      b102: {records: 1, value_bytes: 0, timestamp: 1700000000800}
      b103: {records: 2, timestamp: 1700000000100}
      b104: {records: 5, headers: 2, timestamp: 1700000000200}
      b105: {records: 2, timestamp: 1700000000100}
      b106: {records: 2, value_bytes: -1, key_bytes: -1, headers: 2, timestamp: 1700000000900}
      b107: {records: 3, value_bytes: 200, timestamp: 1700000000100}
      b108: {records: 2, value_bytes: 70, key_bytes: -1, timestamp: 1700000000700}
      b109: {records: 2, value_bytes: 70}
      b110: {records: 1, timestamp: 1700000000500}
    steps:
      - send: Produce v12
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b7}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b8}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b9}]}
      - send: Produce v10
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b10}]}]
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b11}]}]
      - send: Produce v3
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b12}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b13}]}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b14}]}
            - {Name: $topic.d, PartitionData: [{Index: 3, Records: $batch.b15}]}
      - send: Fetch v12
        body:
          SessionId: 0
          SessionEpoch: 0
          MaxBytes: 1048576
          Topics: [{Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 2, PartitionMaxBytes: 1}]}]
        bind: {session1: SessionId}
      - send: Fetch v12
        on: reader1
        body:
          SessionId: $bound.session1
          SessionEpoch: 1
          MaxBytes: 1048576
          Topics: [{Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 15, PartitionMaxBytes: 1048576}]}]
          MaxWaitMs: 300000
          MinBytes: 1
        as: reader1
      - {await: reader1, listen_ms: 10}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b16}]}]
      - {await: reader1, listen_ms: 5000}
      - send: Fetch v16
        body:
          SessionId: $bound.session1
          SessionEpoch: 0
          MaxBytes: 1048576
          Topics: [{TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 19, PartitionMaxBytes: 200}]}]
        bind: {session2: SessionId}
      - {send: Fetch v16, on: third, body: {SessionId: $bound.session2, SessionEpoch: 1, MaxBytes: 1048576, Topics: []}}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b17}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b18}]}]
      - send: Fetch v16
        on: second
        body:
          SessionId: $bound.session2
          SessionEpoch: 2
          MaxBytes: 1
          Topics:
            - {TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 1, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 1, PartitionMaxBytes: 1048576}]}
      - send: Produce v6
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 3, Records: $batch.b19}, {Index: 1, Records: $batch.b21}]}
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b20}]}
      - send: CreatePartitions v1
        on: third
        body:
          Topics: [{Name: $topic.a, Count: 4, Assignments: [{BrokerIds: [$broker.id]}, {BrokerIds: [$broker.id]}]}]
          TimeoutMs: 30000
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
                - {PartitionIndex: 3, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: Fetch v16
        on: second
        body: {SessionId: $bound.session2, SessionEpoch: 3, MaxBytes: 1048576, Topics: []}
      - {send: Fetch v15, body: {SessionId: $bound.session2, SessionEpoch: 4, MaxBytes: 1, Topics: []}}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b22}]}]
      - send: Fetch v16
        on: second
        body:
          SessionId: 0
          SessionEpoch: 0
          MaxBytes: 1
          Topics:
            - {TopicId: $id.d, Partitions: [{Partition: 0, FetchOffset: 3, PartitionMaxBytes: 200}]}
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 19, PartitionMaxBytes: 1}]}
            - {TopicId: $id.a, Partitions: [{Partition: 4, FetchOffset: 1, PartitionMaxBytes: 1048576}]}
        bind: {session3: SessionId}
      - send: Fetch v16
        on: third
        body:
          SessionId: $bound.session3
          SessionEpoch: 1
          MaxBytes: 1
          Topics: [{TopicId: $id.d, Partitions: [{Partition: 0, FetchOffset: 6, PartitionMaxBytes: 1048576}]}]
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [1]}]
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b23}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b24}]}
            - {Name: $topic.d, PartitionData: [{Index: 3, Records: $batch.b25}]}
      - send: Fetch v16
        body:
          SessionId: $bound.session2
          SessionEpoch: 5
          MaxBytes: 1
          Topics: [{TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 200}]}]
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b26}]}
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b27}]}
      - send: Fetch v12
        body:
          SessionId: 0
          SessionEpoch: 0
          MaxBytes: 1
          Topics:
            - Topic: $topic.c
              Partitions:
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 0, FetchOffset: 22, PartitionMaxBytes: 1048576}
            - {Topic: $topic.a, Partitions: [{Partition: 0, FetchOffset: 1, PartitionMaxBytes: 1048576}]}
        bind: {session4: SessionId}
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b28}]}
            - {Name: $topic.a, PartitionData: [{Index: 4, Records: $batch.b29}]}
      - send: Fetch v16
        on: second
        body: {SessionId: $bound.session3, SessionEpoch: 2, MaxBytes: 1048576, Topics: []}
      - send: Fetch v12
        on: second
        body:
          SessionId: $bound.session4
          SessionEpoch: 1
          MaxBytes: 1048576
          Topics: [{Topic: $topic.a, Partitions: [{Partition: 0, FetchOffset: 10, PartitionMaxBytes: 200}]}]
      - send: Fetch v16
        on: reader2
        body:
          SessionId: $bound.session2
          SessionEpoch: 6
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 10, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 22, PartitionMaxBytes: 1048576}]}
          MaxWaitMs: 300000
          MinBytes: 1
        as: reader2
      - {await: reader2, listen_ms: 10}
      - send: Produce v7
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b30}]}]
      - {await: reader2, listen_ms: 5000}
      - send: Fetch v12
        on: reader3
        body:
          SessionId: $bound.session4
          SessionEpoch: 2
          MaxBytes: 1048576
          Topics: [{Topic: $topic.a, Partitions: [{Partition: 0, FetchOffset: 13, PartitionMaxBytes: 1048576}]}]
          ForgottenTopicsData: [{Topic: $topic.c, Partitions: [1]}]
          MaxWaitMs: 300000
          MinBytes: 1
        as: reader3
      - {await: reader3, listen_ms: 10}
      - send: Produce v9
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b31}]}]
      - {await: reader3, listen_ms: 5000}
      - {send: Fetch v14, on: second, body: {SessionId: $bound.session3, SessionEpoch: 3, MaxBytes: 1, Topics: []}}
      - send: Fetch v12
        on: third
        body:
          SessionId: $bound.session4
          SessionEpoch: 3
          MaxBytes: 1048576
          Topics:
            - Topic: $topic.c
              Partitions:
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 0, FetchOffset: 11, PartitionMaxBytes: 1}
          ForgottenTopicsData: [{Topic: $topic.c, Partitions: [0]}]
      - send: Fetch v16
        on: second
        body: {SessionId: $bound.session2, SessionEpoch: 7, MaxBytes: 1048576, Topics: []}
      - {send: Fetch v16, on: second, body: {SessionId: $bound.session2, SessionEpoch: 8, MaxBytes: 1, Topics: []}}
      - send: Fetch v16
        on: third
        body:
          SessionId: $bound.session2
          SessionEpoch: 9
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.d, Partitions: [{Partition: 0, FetchOffset: 13, PartitionMaxBytes: 1}]}
            - {TopicId: $id.b, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1}]}
      - send: Fetch v16
        on: reader4
        body:
          SessionId: $bound.session2
          SessionEpoch: 10
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 13, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 23, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.d, Partitions: [{Partition: 0, FetchOffset: 15, PartitionMaxBytes: 1048576}]}
          ForgottenTopicsData: [{TopicId: $id.b, Partitions: [0]}]
          MaxWaitMs: 300000
          MinBytes: 1
        as: reader4
      - {await: reader4, listen_ms: 10}
      - send: Fetch v17
        on: second
        body: {SessionId: $bound.session3, SessionEpoch: 4, MaxBytes: 1048576, Topics: []}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b32}]}
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b33}]}
      - {await: reader4, listen_ms: 5000}
      - {send: Fetch v11, on: third, body: {SessionId: $bound.session4, SessionEpoch: 4, MaxBytes: 1048576, Topics: []}}
      - send: Fetch v13
        body:
          SessionId: $bound.session3
          SessionEpoch: 5
          MaxBytes: 1
          Topics:
            - {TopicId: $id.d, Partitions: [{Partition: 1, FetchOffset: 8, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 13, PartitionMaxBytes: 200}]}
      - send: Fetch v16
        on: second
        body:
          SessionId: $bound.session2
          SessionEpoch: 11
          MaxBytes: 1048576
          Topics: []
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: Produce v11
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b34}, {Index: 0, Records: $batch.b35}]}
      - send: Fetch v16
        body:
          SessionId: $bound.session2
          SessionEpoch: 12
          MaxBytes: 1
          Topics: [{TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 23, PartitionMaxBytes: 200}]}]
      - send: Fetch v14
        body:
          SessionId: $bound.session2
          SessionEpoch: 13
          MaxBytes: 1
          Topics:
            - TopicId: $id.c
              Partitions:
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 0, FetchOffset: 23, PartitionMaxBytes: 200}
      - send: CreatePartitions v3
        body:
          Topics:
            - {Name: $topic.d, Count: 3, Assignments: null}
            - {Name: $topic.a, Count: 6, Assignments: null}
            - {Name: $topic.c, Count: 2, Assignments: null}
          TimeoutMs: 30000
          ValidateOnly: true
      - {send: Fetch v16, body: {SessionId: $bound.session2, SessionEpoch: 14, MaxBytes: 1048576, Topics: []}}
      - send: Produce v9
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b36}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b37}]}
      - send: Fetch v13
        body:
          SessionId: $bound.session2
          SessionEpoch: 0
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.a, Partitions: [{Partition: 4, FetchOffset: 1, PartitionMaxBytes: 200}]}
            - {TopicId: $id.d, Partitions: [{Partition: 0, FetchOffset: 5, PartitionMaxBytes: 1}]}
        bind: {session5: SessionId}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b38}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b39}]}
      - send: Fetch v12
        body:
          SessionId: $bound.session4
          SessionEpoch: 5
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 33, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.d, Partitions: [{Partition: 0, FetchOffset: 16, PartitionMaxBytes: 200}]}
      - send: Produce v6
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b40}]}]
      - {send: Fetch v16, body: {SessionId: $bound.session5, SessionEpoch: 1, MaxBytes: 1048576, Topics: []}}
      - {send: Fetch v16, body: {SessionId: $bound.session3, SessionEpoch: 6, MaxBytes: 1048576, Topics: []}}
      - send: Fetch v16
        on: second
        body: {SessionId: $bound.session3, SessionEpoch: 7, MaxBytes: 1048576, Topics: []}
      - send: Produce v9
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b41}]}]
      - {send: Fetch v16, on: third, body: {SessionId: $bound.session5, SessionEpoch: 2, MaxBytes: 1048576, Topics: []}}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 3, Records: $batch.b42}]}
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b43}]}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b44}]}]
      - send: Fetch v17
        body:
          SessionId: $bound.session5
          SessionEpoch: 3
          MaxBytes: 1048576
          Topics:
            - TopicId: $id.a
              Partitions:
                - {Partition: 3, FetchOffset: 2, PartitionMaxBytes: 1048576}
                - {Partition: 0, FetchOffset: 20, PartitionMaxBytes: 1}
      - {send: Fetch v16, on: third, body: {SessionId: $bound.session3, SessionEpoch: 8, MaxBytes: 1048576, Topics: []}}
      - send: CreateTopics v3
        body:
          Topics:
            - Name: $topic.c
              NumPartitions: 1
              ReplicationFactor: 1
              Configs: [{Name: message.timestamp.type, Value: CreateTime}]
          TimeoutMs: 30000
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b45}]}]
      - {send: Fetch v17, on: third, body: {SessionId: $bound.session5, SessionEpoch: 4, MaxBytes: 1048576, Topics: []}}
      - {send: Fetch v16, on: third, body: {SessionId: $bound.session5, SessionEpoch: 5, MaxBytes: 1048576, Topics: []}}
      - {send: Fetch v12, body: {SessionId: $bound.session4, SessionEpoch: 6, MaxBytes: 1, Topics: []}}
      - {send: Fetch v12, body: {SessionId: $bound.session4, SessionEpoch: 7, MaxBytes: 1048576, Topics: []}}
      - {send: Fetch v12, body: {SessionId: $bound.session4, SessionEpoch: 8, MaxBytes: 1048576, Topics: []}}
      - {send: Fetch v16, on: third, body: {SessionId: $bound.session3, SessionEpoch: 9, MaxBytes: 1, Topics: []}}
      - send: Produce v4
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b46}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b47}]}
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b48}]}
      - send: Fetch v12
        body:
          SessionId: $bound.session5
          SessionEpoch: 0
          MaxBytes: 1
          Topics: [{Topic: $topic.c, Partitions: [{Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1}]}]
        bind: {session6: SessionId}
      - send: Fetch v8
        body:
          SessionId: $bound.session6
          SessionEpoch: 1
          MaxBytes: 1048576
          Topics: [{Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 40, PartitionMaxBytes: 1048576}]}]
      - {send: Fetch v14, body: {SessionId: $bound.session3, SessionEpoch: 10, MaxBytes: 1, Topics: []}}
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b49}]}]
      - send: Fetch v16
        body:
          SessionId: $bound.session6
          SessionEpoch: 3
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 41, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.d, Partitions: [{Partition: 0, FetchOffset: 21, PartitionMaxBytes: 1048576}]}
      - send: Fetch v12
        body:
          SessionId: $bound.session6
          SessionEpoch: 2
          MaxBytes: 1
          Topics: [{Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 41, PartitionMaxBytes: 1048576}]}]
      - {send: CreatePartitions v3, body: {Topics: [{Name: $topic.d, Count: 3, Assignments: null}], TimeoutMs: 30000}}
      - send: Fetch v12
        body:
          SessionId: $bound.session6
          SessionEpoch: 3
          MaxBytes: 1
          Topics: [{Topic: $topic.d, Partitions: [{Partition: 2, FetchOffset: 9, PartitionMaxBytes: 1048576}]}]
      - {send: Fetch v10, on: third, body: {SessionId: $bound.session6, SessionEpoch: 4, MaxBytes: 1048576, Topics: []}}
      - {send: Fetch v18, body: {SessionId: $bound.session3, SessionEpoch: 11, MaxBytes: 1048576, Topics: []}}
      - send: Produce v11
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b50}]}]
      - send: Produce v4
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b51}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b52}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b53}]}
      - send: Fetch v12
        body:
          SessionId: $bound.session6
          SessionEpoch: 5
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.c, Partitions: [{Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.d, Partitions: [{Partition: 2, FetchOffset: 6, PartitionMaxBytes: 1048576}]}
      - {send: Fetch v12, on: third, body: {SessionId: $bound.session6, SessionEpoch: 6, MaxBytes: 1, Topics: []}}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b54}, {Index: 1, Records: $batch.b55}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b56}]}
      - send: Fetch v7
        body:
          SessionId: $bound.session6
          SessionEpoch: 7
          MaxBytes: 1048576
          Topics: [{Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 48, PartitionMaxBytes: 1048576}]}]
      - send: Fetch v15
        on: reader5
        body:
          SessionId: $bound.session3
          SessionEpoch: 12
          MaxBytes: 1048576
          Topics:
            - TopicId: $id.d
              Partitions:
                - {Partition: 0, FetchOffset: 22, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 13, PartitionMaxBytes: 1048576}
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 47, PartitionMaxBytes: 1048576}]}
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [4]}]
          MaxWaitMs: 300000
          MinBytes: 1
        as: reader5
      - {await: reader5, listen_ms: 10}
      - send: Fetch v11
        body:
          SessionId: $bound.session6
          SessionEpoch: 8
          MaxBytes: 1
          Topics: [{Topic: $topic.d, Partitions: [{Partition: 1, FetchOffset: 4, PartitionMaxBytes: 200}]}]
      - send: CreatePartitions v3
        on: second
        body:
          Topics:
            - {Name: $topic.a, Count: 6, Assignments: [{BrokerIds: [$broker.id]}, {BrokerIds: [$broker.id]}]}
            - {Name: $topic.c, Count: 1, Assignments: null}
          TimeoutMs: 30000
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
                - {PartitionIndex: 3, Timestamp: -1}
                - {PartitionIndex: 4, Timestamp: -1}
                - {PartitionIndex: 5, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: Fetch v7
        on: third
        body:
          SessionId: $bound.session6
          SessionEpoch: 0
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.a, Partitions: [{Partition: 1, FetchOffset: 3, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 1, PartitionMaxBytes: 1}]}
            - {Topic: $topic.d, Partitions: [{Partition: 0, FetchOffset: 22, PartitionMaxBytes: 200}]}
        bind: {session7: SessionId}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b57}, {Index: 2, Records: $batch.b58}]}
      - {await: reader5, listen_ms: 5000}
      - send: Produce v10
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b59}]}]
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 6, Records: $batch.b60}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b61}]}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b62}]}
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b63}]}
      - send: Fetch v16
        body:
          SessionId: $bound.session3
          SessionEpoch: 14
          MaxBytes: 1048576
          Topics: [{TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 57, PartitionMaxBytes: 1048576}]}]
      - send: Fetch v12
        on: second
        body:
          SessionId: $bound.session7
          SessionEpoch: 1
          MaxBytes: 1
          Topics: []
          ForgottenTopicsData: [{Topic: $topic.d, Partitions: [2]}]
      - send: Produce v12
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b64}, {Index: 2, Records: $batch.b65}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b66}]}
      - send: Fetch v12
        body:
          SessionId: $bound.session7
          SessionEpoch: 2
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.a, Partitions: [{Partition: 0, FetchOffset: 19, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 2, PartitionMaxBytes: 200}]}
      - send: Fetch v12
        body:
          SessionId: $bound.session7
          SessionEpoch: 3
          MaxBytes: 1048576
          Topics: [{Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 59, PartitionMaxBytes: 1}]}]
      - {send: Fetch v16, body: {SessionId: $bound.session3, SessionEpoch: 13, MaxBytes: 1, Topics: []}}
      - send: Fetch v7
        on: second
        body:
          SessionId: $bound.session4
          SessionEpoch: 9
          MaxBytes: 1048576
          Topics: [{Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 53, PartitionMaxBytes: 1048576}]}]
      - send: Fetch v11
        body:
          SessionId: $bound.session7
          SessionEpoch: 4
          MaxBytes: 1048576
          Topics: []
          ForgottenTopicsData: [{Topic: $topic.c, Partitions: [0]}]
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b67}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b68}, {Index: 3, Records: $batch.b70}]}
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b69}]}
      - {send: Fetch v16, body: {SessionId: $bound.session3, SessionEpoch: 14, MaxBytes: 1, Topics: []}}
      - send: Produce v6
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b71}, {Index: 0, Records: $batch.b72}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b73}]}
      - send: Fetch v7
        body:
          SessionId: $bound.session7
          SessionEpoch: 0
          MaxBytes: 1048576
          Topics:
            - Topic: $topic.a
              Partitions:
                - {Partition: 1, FetchOffset: 5, PartitionMaxBytes: 1048576}
                - {Partition: 5, FetchOffset: 1, PartitionMaxBytes: 1048576}
            - Topic: $topic.d
              Partitions:
                - {Partition: 1, FetchOffset: 20, PartitionMaxBytes: 1048576}
                - {Partition: 2, FetchOffset: 8, PartitionMaxBytes: 1048576}
        bind: {session8: SessionId}
      - {send: Fetch v11, body: {SessionId: $bound.session4, SessionEpoch: 10, MaxBytes: 1, Topics: []}}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b74}]}]
      - send: Fetch v12
        body:
          SessionId: $bound.session4
          SessionEpoch: 11
          MaxBytes: 1
          Topics:
            - {Topic: $topic.a, Partitions: [{Partition: 0, FetchOffset: 26, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 2, PartitionMaxBytes: 200}]}
      - send: Fetch v12
        on: reader6
        body:
          SessionId: $bound.session8
          SessionEpoch: 1
          MaxBytes: 1048576
          Topics:
            - Topic: $topic.a
              Partitions:
                - {Partition: 1, FetchOffset: 13, PartitionMaxBytes: 1048576}
                - {Partition: 5, FetchOffset: 0, PartitionMaxBytes: 1048576}
            - {Topic: $topic.d, Partitions: [{Partition: 2, FetchOffset: 15, PartitionMaxBytes: 1048576}]}
          MaxWaitMs: 300000
          MinBytes: 1
        as: reader6
      - {await: reader6, listen_ms: 10}
      - send: Produce v4
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b75}]}]
      - send: Produce v3
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 5, Records: $batch.b76}]}]
      - {await: reader6, listen_ms: 5000}
      - send: Fetch v16
        on: third
        body: {SessionId: $bound.session3, SessionEpoch: 15, MaxBytes: 1048576, Topics: []}
      - send: Fetch v12
        on: third
        body:
          SessionId: $bound.session4
          SessionEpoch: 12
          MaxBytes: 1048576
          Topics: [{Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 63, PartitionMaxBytes: 1}]}]
      - send: Fetch v16
        on: second
        body:
          SessionId: $bound.session3
          SessionEpoch: 16
          MaxBytes: 1
          Topics: [{TopicId: $id.c, Partitions: [{Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1}]}]
          ForgottenTopicsData: [{TopicId: $id.d, Partitions: [0]}]
      - send: Fetch v11
        on: reader7
        body:
          SessionId: $bound.session8
          SessionEpoch: 2
          MaxBytes: 1048576
          Topics: [{Topic: $topic.a, Partitions: [{Partition: 5, FetchOffset: 1, PartitionMaxBytes: 1048576}]}]
          MaxWaitMs: 300000
          MinBytes: 200
        as: reader7
      - {await: reader7, listen_ms: 10}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b77}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b78}]}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b79}]}
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b80}]}
      - {send: Fetch v8, on: third, body: {SessionId: $bound.session4, SessionEpoch: 13, MaxBytes: 1048576, Topics: []}}
      - send: Fetch v9
        on: second
        body:
          SessionId: $bound.session4
          SessionEpoch: 14
          MaxBytes: 1048576
          Topics: []
          ForgottenTopicsData: [{Topic: $topic.b, Partitions: [0]}]
      - send: Fetch v16
        on: second
        body:
          SessionId: $bound.session3
          SessionEpoch: 17
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 21, PartitionMaxBytes: 200}]}
            - {TopicId: $id.d, Partitions: [{Partition: 1, FetchOffset: 21, PartitionMaxBytes: 1}]}
      - send: Fetch v17
        on: third
        body:
          SessionId: $bound.session3
          SessionEpoch: 18
          MaxBytes: 1
          Topics: [{TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 65, PartitionMaxBytes: 1048576}]}]
      - send: Fetch v16
        on: third
        body: {SessionId: $bound.session3, SessionEpoch: 19, MaxBytes: 1048576, Topics: []}
      - send: Fetch v15
        body:
          SessionId: $bound.session3
          SessionEpoch: 20
          MaxBytes: 1
          Topics:
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 65, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
      - send: Produce v4
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b81}]}
            - {Name: $topic.a, PartitionData: [{Index: 6, Records: $batch.b82}]}
      - {send: Fetch v16, body: {SessionId: $bound.session3, SessionEpoch: 21, MaxBytes: 1048576, Topics: []}}
      - send: Fetch v12
        on: reader8
        body:
          SessionId: $bound.session4
          SessionEpoch: 15
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.d, Partitions: [{Partition: 0, FetchOffset: 29, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 65, PartitionMaxBytes: 1048576}]}
          ForgottenTopicsData: [{Topic: $topic.c, Partitions: [1]}]
          MaxWaitMs: 300000
          MinBytes: 1
        as: reader8
      - {await: reader8, listen_ms: 10}
      - send: Produce v13
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {TopicId: $id.d, PartitionData: [{Index: 3, Records: $batch.b83}, {Index: 1, Records: $batch.b85}]}
            - {TopicId: $id.c, PartitionData: [{Index: 0, Records: $batch.b84}]}
      - {await: reader7, listen_ms: 5000}
      - {await: reader8, listen_ms: 5000}
      - send: Fetch v8
        on: third
        body:
          SessionId: $bound.session8
          SessionEpoch: 3
          MaxBytes: 1048576
          Topics: [{Topic: $topic.a, Partitions: [{Partition: 6, FetchOffset: 0, PartitionMaxBytes: 1048576}]}]
      - {send: Fetch v9, body: {SessionId: $bound.session8, SessionEpoch: 4, MaxBytes: 1048576, Topics: []}}
      - {send: Fetch v16, body: {SessionId: $bound.session3, SessionEpoch: 22, MaxBytes: 1048576, Topics: []}}
      - send: Fetch v11
        body:
          SessionId: $bound.session8
          SessionEpoch: 5
          MaxBytes: 1048576
          Topics: []
          ForgottenTopicsData: [{Topic: $topic.c, Partitions: [0]}]
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b86}]}]
      - send: Fetch v12
        body:
          SessionId: $bound.session8
          SessionEpoch: 6
          MaxBytes: 1
          Topics:
            - {Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 72, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.d, Partitions: [{Partition: 0, FetchOffset: 17, PartitionMaxBytes: 1048576}]}
      - send: Fetch v16
        body:
          SessionId: $bound.session8
          SessionEpoch: 0
          MaxBytes: 1
          Topics:
            - {TopicId: $id.d, Partitions: [{Partition: 2, FetchOffset: 19, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 1, PartitionMaxBytes: 1048576}]}
        bind: {session9: SessionId}
      - send: Fetch v16
        on: third
        body:
          SessionId: $bound.session9
          SessionEpoch: 1
          MaxBytes: 1
          Topics: []
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - {send: Fetch v16, body: {SessionId: $bound.session3, SessionEpoch: 23, MaxBytes: 1048576, Topics: []}}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b87}]}
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b88}, {Index: 0, Records: $batch.b89}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b90}]}
      - send: Fetch v16
        body:
          SessionId: $bound.session3
          SessionEpoch: 24
          MaxBytes: 1048576
          Topics: []
          ForgottenTopicsData: [{TopicId: $id.c, Partitions: [0]}]
      - send: Fetch v15
        on: third
        body:
          SessionId: $bound.session9
          SessionEpoch: 2
          MaxBytes: 1048576
          Topics: []
          ForgottenTopicsData: [{TopicId: $id.d, Partitions: [0]}]
      - send: Fetch v12
        on: reader9
        body:
          SessionId: $bound.session4
          SessionEpoch: 16
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.a, Partitions: [{Partition: 0, FetchOffset: 27, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 71, PartitionMaxBytes: 1048576}]}
          MaxWaitMs: 300000
          MinBytes: 200
        as: reader9
      - {await: reader9, listen_ms: 10}
      - send: Fetch v16
        on: reader10
        body:
          SessionId: $bound.session9
          SessionEpoch: 3
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.d, Partitions: [{Partition: 2, FetchOffset: 20, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 71, PartitionMaxBytes: 1048576}]}
          MaxWaitMs: 300000
          MinBytes: 1
        as: reader10
      - {await: reader10, listen_ms: 10}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 3, Records: $batch.b91}]}
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b92}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b93}]}
      - {await: reader9, listen_ms: 5000}
      - {await: reader10, listen_ms: 5000}
      - {send: Fetch v12, body: {SessionId: $bound.session4, SessionEpoch: 17, MaxBytes: 1, Topics: []}}
      - send: Fetch v12
        body:
          SessionId: $bound.session4
          SessionEpoch: 18
          MaxBytes: 1048576
          Topics: []
          ForgottenTopicsData: [{Topic: $topic.d, Partitions: [2]}]
      - send: Fetch v14
        body:
          SessionId: $bound.session9
          SessionEpoch: 4
          MaxBytes: 1
          Topics:
            - {TopicId: $id.d, Partitions: [{Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.a, Partitions: [{Partition: 1, FetchOffset: 14, PartitionMaxBytes: 1048576}]}
      - send: Fetch v16
        body:
          SessionId: $bound.session9
          SessionEpoch: 5
          MaxBytes: 1048576
          Topics: [{TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1}]}]
      - send: Fetch v16
        body:
          SessionId: $bound.session3
          SessionEpoch: 25
          MaxBytes: 1048576
          Topics: []
          ForgottenTopicsData: [{TopicId: $id.d, Partitions: [1]}]
      - send: Produce v11
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b94}]}
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b95}]}
      - send: Fetch v16
        on: third
        body:
          SessionId: $bound.session9
          SessionEpoch: 6
          MaxBytes: 1
          Topics: [{TopicId: $id.a, Partitions: [{Partition: 5, FetchOffset: 1, PartitionMaxBytes: 200}]}]
      - send: Fetch v16
        body:
          SessionId: 0
          SessionEpoch: 0
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.c, Partitions: [{Partition: 0, FetchOffset: 75, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.a, Partitions: [{Partition: 2, FetchOffset: 15, PartitionMaxBytes: 1048576}]}
        bind: {session10: SessionId}
      - send: Fetch v9
        on: third
        body:
          SessionId: $bound.session4
          SessionEpoch: 19
          MaxBytes: 1
          Topics:
            - Topic: $topic.c
              Partitions:
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 0, FetchOffset: 74, PartitionMaxBytes: 1}
          ForgottenTopicsData: [{Topic: $topic.c, Partitions: [0]}]
      - send: Fetch v16
        body:
          SessionId: $bound.session10
          SessionEpoch: 1
          MaxBytes: 1048576
          Topics: []
          ForgottenTopicsData: [{TopicId: $id.c, Partitions: [0]}]
      - {send: CreatePartitions v3, body: {Topics: [{Name: $topic.c, Count: 1, Assignments: null}], TimeoutMs: 30000}}
      - send: Fetch v16
        on: second
        body: {SessionId: $bound.session10, SessionEpoch: 2, MaxBytes: 1048576, Topics: []}
      - send: Fetch v16
        on: reader11
        body:
          SessionId: $bound.session10
          SessionEpoch: 3
          MaxBytes: 1048576
          Topics: [{TopicId: $id.a, Partitions: [{Partition: 2, FetchOffset: 14, PartitionMaxBytes: 1048576}]}]
          MaxWaitMs: 300000
          MinBytes: 1
        as: reader11
      - {await: reader11, listen_ms: 10}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b96}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b97}]}
      - send: Produce v6
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b98}]}]
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b99}]}]
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b100}]}
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b101}]}
      - {await: reader11, listen_ms: 5000}
      - send: Fetch v13
        on: second
        body: {SessionId: $bound.session3, SessionEpoch: 26, MaxBytes: 1048576, Topics: []}
      - send: Produce v9
        body:
          Acks: 2
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b102}]}
            - {Name: $topic.a, PartitionData: [{Index: 5, Records: $batch.b103}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b104}]}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b105}]}]
      - send: Fetch v16
        on: reader12
        body:
          SessionId: $bound.session10
          SessionEpoch: 4
          MaxBytes: 1048576
          Topics: [{TopicId: $id.a, Partitions: [{Partition: 2, FetchOffset: 17, PartitionMaxBytes: 1048576}]}]
          MaxWaitMs: 300000
          MinBytes: 200
        as: reader12
      - {await: reader12, listen_ms: 10}
      - send: Fetch v12
        body:
          SessionId: $bound.session4
          SessionEpoch: 20
          MaxBytes: 1
          Topics: []
          ForgottenTopicsData: [{Topic: $topic.a, Partitions: [1]}]
      - {send: Fetch v12, body: {SessionId: $bound.session4, SessionEpoch: 21, MaxBytes: 1, Topics: []}}
      - send: CreatePartitions v3
        on: second
        body:
          Topics:
            - {Name: $topic.c, Count: 3, Assignments: [{BrokerIds: [$broker.id]}, {BrokerIds: [$broker.id]}]}
            - {Name: $topic.d, Count: 5, Assignments: null}
          TimeoutMs: 30000
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
                - {PartitionIndex: 3, Timestamp: -1}
                - {PartitionIndex: 4, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b106}]}]
      - send: Fetch v16
        body:
          SessionId: $bound.session3
          SessionEpoch: 27
          MaxBytes: 1
          Topics: [{TopicId: $id.d, Partitions: [{Partition: 0, FetchOffset: 24, PartitionMaxBytes: 200}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b107}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b108}, {Index: 2, Records: $batch.b110}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b109}]}
      - {await: reader12, listen_ms: 5000}
      - send: Fetch v16
        on: second
        body:
          SessionId: $bound.session10
          SessionEpoch: 5
          MaxBytes: 1
          Topics: [{TopicId: $id.d, Partitions: [{Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1}]}]
      - send: Fetch v16
        on: reader13
        body:
          SessionId: $bound.session10
          SessionEpoch: 6
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.a, Partitions: [{Partition: 2, FetchOffset: 20, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.d, Partitions: [{Partition: 2, FetchOffset: 23, PartitionMaxBytes: 1048576}]}
          MaxWaitMs: 300000
          MinBytes: 1
        as: reader13
      - {await: reader13, listen_ms: 10}
      - send: Fetch v9
        on: second
        body:
          SessionId: $bound.session4
          SessionEpoch: 22
          MaxBytes: 1048576
          Topics: []
          ForgottenTopicsData: [{Topic: $topic.a, Partitions: [0]}]
      - send: Fetch v12
        on: third
        body:
          SessionId: $bound.session4
          SessionEpoch: 23
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.c, Partitions: [{Partition: 0, FetchOffset: 86, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.d, Partitions: [{Partition: 4, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
      - send: Fetch v15
        body:
          SessionId: $bound.session3
          SessionEpoch: 28
          MaxBytes: 1048576
          Topics:
            - TopicId: $id.c
              Partitions:
                - {Partition: 3, FetchOffset: 0, PartitionMaxBytes: 200}
                - {Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}
  - name: walk-storage
    shows: "Good, bad and repeated batches go to logs that roll, are cut at the front, and change their limits."
    alone: true
    settings:
      log.cleaner.min.compaction.lag.ms: 9000000000000
      log.retention.check.interval.ms: 10
      log.initial.task.delay.ms: 0
      log.cleaner.backoff.ms: 50
      message.max.bytes: 186
      log.roll.ms: 500
    rules:
      - api: Produce
        field: "*.BatchIndexErrorMessage"
        is: ignored
        varies: true
        reason: "The text is for people, and Kafka's tells the time."
    topics:
      a:
        partitions: 1
        log: {0: [b1]}
        configs: {message.timestamp.type: CreateTime, internal.segment.bytes: "222", index.interval.bytes: "86"}
        name: log
      d:
        partitions: 2
        configs: {max.message.bytes: "1048588", internal.segment.bytes: "222", index.interval.bytes: "200"}
        name: log-1-0
      z: {name: zero}
      b: {seeded: false, name: log1}
      c: {seeded: false, name: log-1}
    batches:
      b1: {records: 1, value_bytes: 0, timestamp: 1700000000700}
      b2: {records: 3, value_bytes: 70}
      b3: {records: 2, key_bytes: -1, timestamp: 1700000000300}
      b4:
        records: 1
        value_bytes: 200
        timestamp: 1700000000300
        timestamp_deltas: [-1550000000300]
        max_timestamp: 1699999995000
      b5: {records: 2, timestamp: 1700000000100, timestamp_deltas: [-100, 101]}
      b6: {records: 1, timestamp: 1700000000900, timestamp_deltas: [50]}
      b7: {records: 5, timestamp: 150000000000}
      b8:
        records: 5
        timestamp: 150000000000
        max_timestamp: 1700000000000
        producer_id: 1
        producer_epoch: 0
        base_sequence: 0
      b9:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 0
        producer_epoch: 0
        base_sequence: 0
      b10:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 4294967297
        producer_epoch: 0
        base_sequence: 7
      b11: {records: 3, value_bytes: 70, timestamp: 1700000000100, timestamp_deltas: [0, 100, 50]}
      b12: {records: 5, value_bytes: 70, timestamp: 1700000000800}
      b13: {records: 5, value_bytes: -1, timestamp: 1700000000400}
      b14: {records: 2, value_bytes: 0, timestamp: 1700000000400, codec: snappy, key_bytes: 0}
      b15:
        records: 3
        value_bytes: 0
        headers: 2
        timestamp: 150000000000
        key_bytes: -1
        timestamp_deltas: [50, 101, -150000000001]
      b16: {records: 5, value_bytes: -1, timestamp: 1700000000500}
      b17: {records: 5, timestamp: 1700000000800}
      b18: {records: 1, value_bytes: -1, timestamp: 1700000000800}
      b19: {records: 3, value_bytes: 0, key_bytes: -1, timestamp: 1700000000400, timestamp_deltas: [0, 100, 50]}
      b20: {records: 2, timestamp: 1700000000100}
      b21: {records: 1, value_bytes: 70, timestamp: 1700000000100, timestamp_deltas: [101]}
      b22:
        records: 3
        timestamp: 150000000000
        codec: snappy
        key_bytes: -1
        value_bytes: 0
        timestamp_deltas: [0, -100, -150000000001]
      b23:
        records: 2
        value_bytes: 70
        headers: 2
        timestamp: 1700000000400
        timestamp_deltas: [-1550000000400, -1700000000401]
        producer_id: 1
        producer_epoch: 0
        base_sequence: 2147483645
      b24:
        records: 1
        value_bytes: 0
        timestamp: 1700000000900
        codec: gzip
        key_bytes: 0
        timestamp_deltas: [101]
        max_timestamp: 1700000000000
        producer_id: 1
        producer_epoch: 0
        base_sequence: 0
      b25: {records: 2, value_bytes: 70, headers: 2, timestamp: 1700000000200}
      b26: {records: 2, value_bytes: 70, headers: 2, timestamp: 1700000000300}
      b27: {records: 2, value_bytes: 200, key_bytes: -1, headers: 2, timestamp: 1700000000400}
      b28: {records: 2, value_bytes: -1, timestamp: 1700000000800}
      b29: {records: 2, timestamp: 150000000000, codec: snappy, key_bytes: 0, value_bytes: 0, base_offset: 5}
      b30:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 0
        producer_epoch: 3
        base_sequence: 0
      b31:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000600
        producer_id: 0
        producer_epoch: 0
        base_sequence: 2
      b32:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000900
        producer_id: 1
        producer_epoch: 1
        base_sequence: 0
      b33:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 1
        producer_epoch: 0
        base_sequence: 5
      b34:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 4294967297
        producer_epoch: 0
        base_sequence: 0
      b35:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000600
        producer_id: 1
        producer_epoch: 0
        base_sequence: 0
      b36:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000500
        producer_id: 1
        producer_epoch: 1
        base_sequence: 2
      b37: {records: 3, producer_id: 0, producer_epoch: 0, base_sequence: 4}
      b38:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 4294967297
        producer_epoch: 3
        base_sequence: 0
      b39:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 1
        producer_epoch: 1
        base_sequence: 2
      b40:
        records: 2
        value_bytes: 0
        timestamp: 4102444800000
        codec: framed-snappy
        key_bytes: 0
        producer_id: 1
        producer_epoch: 1
        base_sequence: 0
      b41: {records: 2, timestamp: 1700000000900}
      b42: {records: 1, key_bytes: -1, timestamp: 4102444800000}
      b43: {records: 2, key_bytes: 0}
      b44: {records: 3, timestamp: 1700000000600}
      b45: {records: 5, value_bytes: -1, key_bytes: -1, timestamp: 1700000000300}
      b46:
        records: 2
        value_bytes: 0
        codec: snappy
        key_bytes: 0
        producer_id: 0
        producer_epoch: 3
        base_sequence: 0
      b47: {records: 5, headers: 2, timestamp: 150000000000, timestamp_deltas: [400, 101, 50, 50, 0]}
      b48:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000300
        producer_id: 1
        producer_epoch: 0
        base_sequence: 2
      b49:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000500
        producer_id: 0
        producer_epoch: 3
        base_sequence: 0
      b50: {records: 3, headers: 2, timestamp: 1700000000600}
      b51: {records: 2, value_bytes: 200, timestamp: 1700000000100}
      b52:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000600
        producer_id: 0
        producer_epoch: 3
        base_sequence: 2
      b53:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 0
        producer_epoch: 3
        base_sequence: 0
      b54: {records: 3, value_bytes: 70, timestamp: 1700000000600, timestamp_deltas: [0, 100, 50]}
      b55:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000300
        producer_id: 1
        producer_epoch: 0
        base_sequence: 0
      b56: {records: 2, key_bytes: 2, value_bytes: 0, producer_id: 1, producer_epoch: 0, base_sequence: 6}
      b57: {records: 5, value_bytes: -1, timestamp: 1700000000900}
      b58: {records: 2, timestamp: 1700000000400}
      b59: {records: 1, value_bytes: 0, timestamp: 1700000000300, codec: zstd, key_bytes: 0}
      b60: {records: 1, value_bytes: 0, headers: 2, timestamp: 1700000000600}
      b61: {records: 3, timestamp: 1700000000100}
      b62:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000900
        producer_id: 1
        producer_epoch: 0
        base_sequence: 8
      b63: {records: 5, value_bytes: -1, timestamp: 1700000000200}
      b64:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 0
        producer_epoch: 4
        base_sequence: 2
      b65:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 0
        producer_epoch: 0
        base_sequence: 2147483645
      b66:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000600
        producer_id: 0
        producer_epoch: 1
        base_sequence: 7
      b67: {records: 3, value_bytes: 70}
      b68:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000200
        producer_id: 0
        producer_epoch: 3
        base_sequence: 0
      b69:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000600
        producer_id: 0
        producer_epoch: 0
        base_sequence: 2
      b70:
        records: 3
        value_bytes: -1
        timestamp: 150000000000
        timestamp_deltas: [0, 100, 50]
        key_bytes: 0
        leader_epoch: -1
      b71:
        records: 2
        value_bytes: 200
        key_bytes: -1
        timestamp: 1700000000600
        producer_id: 1
        producer_epoch: 0
        base_sequence: 4
      b72: {records: 2, timestamp: 1700000000100}
      b73: {records: 1, timestamp: 4102444800000, timestamp_deltas: [50]}
      b74: {records: 2, timestamp: 1700000000200}
      b75: {records: 1, key_bytes: -1, timestamp: 1700000000100}
      b76: {records: 2}
      b77:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 4294967297
        producer_epoch: 0
        base_sequence: 1
      b78: {records: 3, value_bytes: 70, timestamp: 1700000000500}
      b79:
        records: 1
        value_bytes: 0
        timestamp: 1700000000300
        codec: framed-snappy
        key_bytes: 0
        timestamp_deltas: [101]
        max_timestamp: 1699999995000
      b80: {records: 5, timestamp: 1700000000200}
      b81: {records: 5, headers: 2, timestamp: 1700000000200}
      b82: {records: 5, value_bytes: 0, timestamp: 1700000000100}
      b83: {records: 3, value_bytes: 0, headers: 2}
      b84: {records: 5, key_bytes: -1, timestamp: 1700000000900}
      b85: {records: 1, timestamp: 1700000000300}
      b86:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000900
        producer_id: 1
        producer_epoch: 0
        base_sequence: 4
      b87: {records: 3, value_bytes: 0, timestamp: 1700000000400}
      b88: {records: 5, value_bytes: 70, timestamp: 1700000000100}
      b89: {records: 3, headers: 2, timestamp: 1700000000500, producer_id: 1, producer_epoch: 0, base_sequence: 10}
      b90: {records: 3, key_bytes: 2, value_bytes: 0, producer_id: 1, producer_epoch: 1, base_sequence: 0}
      b91:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000300
        producer_id: 1
        producer_epoch: 0
        base_sequence: 0
      b92:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000800
        producer_id: 4294967297
        producer_epoch: 0
        base_sequence: 0
      b93: {records: 3, value_bytes: 0, timestamp_deltas: [0, 100, 50]}
      b94: {records: 5, timestamp: 1700000000800}
      b95: {records: 1, value_bytes: 200, timestamp: 1700000000800}
      b96: {records: 3}
      b97: {records: 3, value_bytes: 70, timestamp: 1700000000800}
      b98: {records: 3, timestamp: 1700000000700}
      b99: {records: 1, value_bytes: 70, timestamp: 1700000000600}
      b100:
        records: 2
        timestamp: 1700000000200
        codec: snappy
        key_bytes: 0
        value_bytes: 0
        leader_epoch: -1
        producer_id: 4294967297
        producer_epoch: 3
        base_sequence: 2
        record_count: 3
        last_offset_delta: 2
      b101:
        records: 1
        value_bytes: 0
        timestamp: 1700000000500
        codec: lz4
        key_bytes: -1
        timestamp_deltas: [50]
        last_offset_delta: 1
      b102:
        records: 3
        value_bytes: 0
        timestamp: 1700000000100
        codec: framed-snappy
        key_bytes: 0
        producer_id: 1
        producer_epoch: 0
        base_sequence: 10
        cut: 3
      b103:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000400
        producer_id: 0
        producer_epoch: 3
        base_sequence: 0
      b104: {records: 1, timestamp: 1700000000900}
      b105: {records: 5, key_bytes: -1, timestamp: 1700000000700}
      b106:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000200
        producer_id: 0
        producer_epoch: 3
        base_sequence: 0
      b107:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 0
        producer_epoch: 0
        base_sequence: 7
      b108:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000600
        producer_id: 4294967297
        producer_epoch: 0
        base_sequence: 3
      b109: {records: 1, key_bytes: 2, value_bytes: 0, producer_id: 1, producer_epoch: 0, base_sequence: 1}
      b110:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000200
        producer_id: 1
        producer_epoch: 0
        base_sequence: 0
      b111:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 1
        producer_epoch: 0
        base_sequence: 10
      b112: {records: 1, timestamp: 1700000000900}
      b113: {records: 5, value_bytes: 200, timestamp: 1700000000500}
      b114: {records: 5, value_bytes: 200, timestamp: 1700000000800}
      b115:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 1
        producer_epoch: 0
        base_sequence: 13
      b116:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000300
        producer_id: 1
        producer_epoch: 0
        base_sequence: 16
      b117:
        records: 1
        timestamp: 1700000000700
        timestamp_deltas: [-100]
        max_timestamp: 1700000000000
        record_count: 0
        last_offset_delta: -1
      b118: {records: 5, timestamp: 1700000000900}
      b119:
        records: 3
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000100
        producer_id: 4294967297
        producer_epoch: 0
        base_sequence: 4
      b120:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000200
        producer_id: 1
        producer_epoch: 0
        base_sequence: 17
      b121:
        records: 2
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000700
        producer_id: 1
        producer_epoch: 1
        base_sequence: 3
      b122: {records: 2, key_bytes: 2, value_bytes: 0, producer_id: 1, producer_epoch: 3, base_sequence: -1}
      b123: {records: 2, timestamp: 1700000000800}
      b124:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000300
        producer_id: 0
        producer_epoch: 3
        base_sequence: -1
      b125: {records: 1, headers: 2, timestamp: 1700000000700, producer_id: 1, producer_epoch: 0, base_sequence: 2}
      b126: {records: 2, timestamp: 1700000000200, producer_id: 1, producer_epoch: 1, base_sequence: 5}
      b127: {records: 3, value_bytes: 200, timestamp: 1700000000200, timestamp_deltas: [50, 50, 0]}
      b128: {records: 1, timestamp: 4102444800000, timestamp_deltas: [101]}
      b129:
        records: 1
        timestamp: 1700000000700
        codec: snappy
        key_bytes: -1
        value_bytes: 0
        producer_id: 4294967297
        producer_epoch: 2
        base_sequence: 2
        base_offset: 5
      b130:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000200
        producer_id: 0
        producer_epoch: 0
        base_sequence: 0
      b131:
        records: 5
        timestamp: 1700000000400
        codec: snappy
        key_bytes: 0
        value_bytes: 0
        max_timestamp: 1700000000000
      b132:
        records: 2
        key_bytes: -1
        timestamp: 1700000000700
        producer_id: 1
        producer_epoch: 0
        base_sequence: 3
        last_offset_delta: 2
        flip: -2
      b133: {records: 2, key_bytes: -1}
      b134:
        records: 2
        value_bytes: 0
        codec: snappy
        key_bytes: 0
        timestamp_deltas: [-100, 20000000000000]
        producer_id: 0
        producer_epoch: 0
        base_sequence: 9
      b135: {records: 2, timestamp: 1700000000900, key_bytes: -1, timestamp_deltas: [50, 400], flip: 18}
      b136: {records: 5, timestamp: 1700000000900}
      b137: {records: 1, timestamp: 1700000000700}
      b138: {records: 1, timestamp: 1700000000100}
      b139: {records: 3, timestamp: 1700000000400}
      b140: {records: 3, key_bytes: -1, timestamp: 1700000000900, timestamp_deltas: [0, 100, 50]}
      b141: {records: 5, timestamp: 150000000000, last_offset_delta: 5, flip: -2}
      b142:
        records: 2
        value_bytes: 0
        timestamp: 1700000000400
        codec: lz4
        key_bytes: 0
        producer_id: 1
        producer_epoch: 0
        base_sequence: 7
      b143: {records: 3, value_bytes: -1, timestamp: 150000000000, timestamp_deltas: [0, 100, 50], attributes: 32}
      b144:
        records: 3
        headers: 2
        timestamp: 1700000000900
        timestamp_deltas: [0, 100, 50]
        producer_id: 1
        producer_epoch: 1
        base_sequence: 5
        cut_payload: 2
      b145:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000800
        producer_id: 0
        producer_epoch: 3
        base_sequence: 0
      b146:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000900
        producer_id: 1
        producer_epoch: 1
        base_sequence: 5
      b147:
        records: 1
        key_bytes: 2
        value_bytes: 0
        timestamp: 1700000000600
        producer_id: 0
        producer_epoch: 0
        base_sequence: 0
      b148: {records: 1, key_bytes: 2, value_bytes: 0, producer_id: 0, producer_epoch: 3, base_sequence: 0}
      b149: {records: 1, key_bytes: 2, value_bytes: 0, producer_id: 0, producer_epoch: 0, base_sequence: 0}
      b150: {records: 1, key_bytes: 2, value_bytes: 0, producer_id: 0, producer_epoch: 0, base_sequence: 0}
      b151: {records: 3, key_bytes: 2, value_bytes: 0, producer_id: 4294967297, producer_epoch: 0, base_sequence: 3}
      b152: {records: 2, key_bytes: 2, value_bytes: 0, producer_id: 1, producer_epoch: 0, base_sequence: 7}
      b153: {records: 1, key_bytes: 2, value_bytes: 0, producer_id: 1, producer_epoch: 0, base_sequence: 2}
    steps:
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b2}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b3}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b4}, {Index: 0, Records: $batch.b6}]}
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b5}]}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.d
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "222"}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000003"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000003"}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b7}]}]
      - send: Produce v11
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b8}]}]
      - send: Fetch v17
        on: reader1
        body:
          MaxWaitMs: 300000
          MinBytes: 1
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 13, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.d, Partitions: [{Partition: 0, FetchOffset: 1, PartitionMaxBytes: 1048576}]}
        as: reader1
      - {await: reader1, listen_ms: 10}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b9}, {Index: 1, Records: $batch.b10}]}
      - {await: reader1, listen_ms: 5000}
      - send: Produce v13
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {TopicId: $id.c, PartitionData: [{Index: 0, Records: $batch.b11}]}
            - {TopicId: $id.d, PartitionData: [{Index: 0, Records: $batch.b12}]}
      - send: Produce v6
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b13}]}]
      - send: Produce v7
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b14}, {Index: 1, Records: $batch.b15}]}
      - {disk: {topic: d, partition: 0, files: [".log", ".index", ".timeindex"]}}
      - send: Produce v4
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b16}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b17}, {Index: 0, Records: $batch.b18}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=1].Offset": {at_least: 6}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Offset: 6}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b19}]}]
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=0].Offset": {at_least: 3}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 3}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v3
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b20}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b21}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b22}]}
      - send: Fetch v4
        on: reader2
        body:
          MaxWaitMs: 300000
          MinBytes: 1
          MaxBytes: 1048576
          Topics:
            - Topic: $topic.d
              Partitions:
                - {Partition: 1, FetchOffset: 14, PartitionMaxBytes: 1048576}
                - {Partition: 0, FetchOffset: 12, PartitionMaxBytes: 1048576}
        as: reader2
      - {await: reader2, listen_ms: 10}
      - send: Produce v10
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b23}]}]
      - send: Metadata v12
        body: {Topics: [{Name: $topic.a}], AllowAutoTopicCreation: false}
        bind: {epoch1: "Topics[Name=$topic.a].Partitions[PartitionIndex=0].LeaderEpoch"}
      - send: OffsetForLeaderEpoch v4
        on: third
        body:
          ReplicaId: -1
          Topics:
            - {Topic: $topic.a, Partitions: [{Partition: 0, CurrentLeaderEpoch: "$bound.epoch1+1", LeaderEpoch: -1}]}
            - {Topic: $topic.b, Partitions: [{Partition: 0, CurrentLeaderEpoch: -1, LeaderEpoch: 0}]}
      - {disconnect: reader2}
      - send: Produce v13
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{TopicId: $id.d, PartitionData: [{Index: 1, Records: $batch.b24}]}]
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=1].Offset": {at_least: 9}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Offset: 9}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b25}, {Index: 0, Records: $batch.b27}]}
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b26}]}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b28}]}]
      - send: Produce v7
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b29}]}]
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 6}]}], TimeoutMs: 30000}
      - send: Produce v5
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b30}, {Index: 0, Records: $batch.b31}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b32}, {Index: 0, Records: $batch.b34}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b33}]}
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=1].Offset": {at_least: 14}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Offset: 14}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v6
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b35}]}]
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=0].Offset": {at_least: 12}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 12}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b36}]}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.d
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "111"}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000044"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000044"}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b37}]}]
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=0].Offset": {at_least: 15}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 15}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v5
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b38}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b39}]}
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=1].Offset": {at_least: 17}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Offset: 17}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Metadata v12
        body: {Topics: [{Name: $topic.d}, {Name: $topic.a}], AllowAutoTopicCreation: false}
        bind:
          epoch2: "Topics[Name=$topic.d].Partitions[PartitionIndex=1].LeaderEpoch"
          epoch3: "Topics[Name=$topic.a].Partitions[PartitionIndex=0].LeaderEpoch"
      - send: OffsetForLeaderEpoch v4
        body:
          ReplicaId: -1
          Topics:
            - Topic: $topic.d
              Partitions: [{Partition: 1, CurrentLeaderEpoch: $bound.epoch2, LeaderEpoch: "$bound.epoch2+1"}]
            - {Topic: $topic.a, Partitions: [{Partition: 0, CurrentLeaderEpoch: "$bound.epoch3+1", LeaderEpoch: -1}]}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b40}]}]
      - send: Produce v5
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b41}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b42}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b43}]}
      - {disconnect: main}
      - send: Produce v4
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b44}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b45}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=0].Offset": {at_least: 20}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 20}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b46}, {Index: 0, Records: $batch.b47}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - {send: CreatePartitions v0, body: {Topics: [{Name: $topic.d, Count: 1, Assignments: null}], TimeoutMs: 30000}}
      - send: Metadata v12
        body: {Topics: [{Name: $topic.d}], AllowAutoTopicCreation: false}
        bind: {epoch4: "Topics[Name=$topic.d].Partitions[PartitionIndex=0].LeaderEpoch"}
      - send: OffsetForLeaderEpoch v4
        on: second
        body:
          ReplicaId: -1
          Topics:
            - Topic: $topic.d
              Partitions: [{Partition: 0, CurrentLeaderEpoch: $bound.epoch4, LeaderEpoch: $bound.epoch4}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b48}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b49}]}
      - send: Metadata v12
        body: {Topics: [{Name: $topic.d}, {Name: $topic.a}], AllowAutoTopicCreation: false}
        bind:
          epoch5: "Topics[Name=$topic.d].Partitions[PartitionIndex=1].LeaderEpoch"
          epoch6: "Topics[Name=$topic.d].Partitions[PartitionIndex=0].LeaderEpoch"
          epoch7: "Topics[Name=$topic.a].Partitions[PartitionIndex=0].LeaderEpoch"
      - send: OffsetForLeaderEpoch v4
        body:
          ReplicaId: -1
          Topics:
            - Topic: $topic.d
              Partitions:
                - {Partition: 1, CurrentLeaderEpoch: "$bound.epoch5+1", LeaderEpoch: -1}
                - {Partition: 0, CurrentLeaderEpoch: -1, LeaderEpoch: $bound.epoch6}
            - {Topic: $topic.b, Partitions: [{Partition: 0, CurrentLeaderEpoch: -1, LeaderEpoch: 0}]}
            - {Topic: $topic.a, Partitions: [{Partition: 0, CurrentLeaderEpoch: -1, LeaderEpoch: "$bound.epoch7+1"}]}
      - send: Produce v10
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b50}, {Index: 1, Records: $batch.b51}]}
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=0].Offset": {at_least: 25}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 25}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b52}]}]
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=1].Offset": {at_least: 22}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Offset: 22}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Fetch v16
        on: reader3
        body:
          MaxWaitMs: 300000
          MinBytes: 1
          MaxBytes: 1048576
          Topics: [{TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 31, PartitionMaxBytes: 1048576}]}]
        as: reader3
      - {await: reader3, listen_ms: 10}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b53}]}]
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - {disk: {topic: d, partition: 0}}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b54}]}]
      - send: Fetch v16
        on: reader4
        body:
          MaxWaitMs: 300000
          MinBytes: 1
          MaxBytes: 1048576
          Topics: [{TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 31, PartitionMaxBytes: 1048576}]}]
        as: reader4
      - {await: reader4, listen_ms: 10}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b55}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b56}]}
      - {await: reader3, listen_ms: 5000}
      - {await: reader4, listen_ms: 5000}
      - send: Produce v11
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b57}, {Index: 0, Records: $batch.b58}]}
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}, {PartitionIndex: 1, Timestamp: -2}]}
        until:
          "Topics[Name=$topic.d].Partitions[PartitionIndex=0].Offset": {at_least: 28}
          "Topics[Name=$topic.d].Partitions[PartitionIndex=1].Offset": {at_least: 24}
      - send: DeleteRecords v2
        body:
          Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 28}, {PartitionIndex: 1, Offset: 24}]}]
          TimeoutMs: 30000
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Fetch v16
        on: reader5
        body:
          MaxWaitMs: 300000
          MinBytes: 1
          MaxBytes: 1048576
          Topics: [{TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 33, PartitionMaxBytes: 1048576}]}]
        as: reader5
      - {await: reader5, listen_ms: 10}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b59}]}]
      - send: Metadata v12
        body: {Topics: [{Name: $topic.d}], AllowAutoTopicCreation: false}
        bind:
          epoch8: "Topics[Name=$topic.d].Partitions[PartitionIndex=0].LeaderEpoch"
          epoch9: "Topics[Name=$topic.d].Partitions[PartitionIndex=1].LeaderEpoch"
      - send: OffsetForLeaderEpoch v4
        body:
          ReplicaId: -1
          Topics:
            - Topic: $topic.d
              Partitions:
                - {Partition: 0, CurrentLeaderEpoch: "$bound.epoch8+1", LeaderEpoch: $bound.epoch8}
                - {Partition: 1, CurrentLeaderEpoch: $bound.epoch9, LeaderEpoch: $bound.epoch9}
      - send: Metadata v12
        body: {Topics: [{Name: $topic.d}], AllowAutoTopicCreation: false}
        bind: {epoch10: "Topics[Name=$topic.d].Partitions[PartitionIndex=0].LeaderEpoch"}
      - send: OffsetForLeaderEpoch v2
        on: third
        body:
          ReplicaId: -1
          Topics:
            - Topic: $topic.d
              Partitions: [{Partition: 0, CurrentLeaderEpoch: $bound.epoch10, LeaderEpoch: $bound.epoch10}]
      - send: Produce v8
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b60}]}]
      - send: CreatePartitions v3
        on: third
        body:
          Topics: [{Name: $topic.a, Count: 1, Assignments: null}, {Name: $topic.d, Count: 4, Assignments: null}]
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
                - {PartitionIndex: 3, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: DeleteRecords v2
        body:
          Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 3, Offset: 0}, {PartitionIndex: 0, Offset: 29}]}]
          TimeoutMs: 30000
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b61}]}]
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=1].Offset": {at_least: 33}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Offset: 33}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b62}]}]
      - {await: reader5, listen_ms: 5000}
      - send: Produce v6
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b63}]}]
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=0].Offset": {at_least: 31}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 31}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b64}]}
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b65}, {Index: 0, Records: $batch.b66}]}
      - send: Produce v12
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b67}]}]
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b68}, {Index: 0, Records: $batch.b69}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v12
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b70}]}]
      - send: Produce v6
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b71}]}]
      - send: Produce v11
        on: third
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b72}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b73}, {Index: 4, Records: $batch.b74}]}
      - {disconnect: third}
      - send: Produce v8
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b75}, {Index: 0, Records: $batch.b76}]}
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=0].Offset": {at_least: 39}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 39}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v8
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b77}]}]
      - send: Produce v7
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b78}, {Index: 3, Records: $batch.b79}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 4, Records: $batch.b80}, {Index: 0, Records: $batch.b82}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b81}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b83}]}
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=0].Offset": {at_least: 44}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 44}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b84}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b85}]}
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=0].Offset": {at_least: 49}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 49}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v12
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b86}]}]
      - send: Metadata v12
        body: {Topics: [{Name: $topic.d}], AllowAutoTopicCreation: false}
        bind:
          epoch11: "Topics[Name=$topic.d].Partitions[PartitionIndex=2].LeaderEpoch"
          epoch12: "Topics[Name=$topic.d].Partitions[PartitionIndex=0].LeaderEpoch"
      - send: OffsetForLeaderEpoch v2
        body:
          ReplicaId: -1
          Topics:
            - Topic: $topic.d
              Partitions:
                - {Partition: 2, CurrentLeaderEpoch: -1, LeaderEpoch: $bound.epoch11}
                - {Partition: 0, CurrentLeaderEpoch: -1, LeaderEpoch: "$bound.epoch12+1"}
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b87}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b88}]}
      - send: Fetch v16
        on: reader6
        body:
          MaxWaitMs: 300000
          MinBytes: 1
          MaxBytes: 1048576
          Topics:
            - {TopicId: $id.a, Partitions: [{Partition: 0, FetchOffset: 41, PartitionMaxBytes: 1048576}]}
            - {TopicId: $id.d, Partitions: [{Partition: 0, FetchOffset: 56, PartitionMaxBytes: 1048576}]}
        as: reader6
      - {await: reader6, listen_ms: 10}
      - send: Produce v4
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b89}]}]
      - send: OffsetForLeaderEpoch v3
        on: second
        body:
          ReplicaId: -1
          Topics:
            - Topic: $topic.b
              Partitions:
                - {Partition: 0, CurrentLeaderEpoch: -1, LeaderEpoch: 0}
                - {Partition: 1, CurrentLeaderEpoch: -1, LeaderEpoch: 0}
      - send: DeleteRecords v2
        body:
          Topics:
            - {Name: $topic.d, Partitions: [{PartitionIndex: 1, Offset: 34}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0, Offset: 2}]}
          TimeoutMs: 30000
      - {disconnect: reader6}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b90}]}]
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=0].Offset": {at_least: 54}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 54}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - {disk: {topic: d, partition: 0}}
      - send: Produce v12
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b91}, {Index: 3, Records: $batch.b92}]}
      - send: Produce v13
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {TopicId: $id.d, PartitionData: [{Index: 1, Records: $batch.b93}]}
            - {TopicId: $id.a, PartitionData: [{Index: 0, Records: $batch.b94}]}
            - {TopicId: $id.c, PartitionData: [{Index: 0, Records: $batch.b95}]}
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b96}]}]
      - send: Produce v12
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b97}, {Index: 2, Records: $batch.b98}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b99}]}
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 2, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=2].Offset": {at_least: 4}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 2, Offset: 4}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v3
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b100}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b101}]}
      - {disconnect: main}
      - send: Produce v11
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b102}]}]
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b103}]}]
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v13
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {TopicId: $id.a, PartitionData: [{Index: 0, Records: $batch.b104}]}
            - {TopicId: $id.d, PartitionData: [{Index: 1, Records: $batch.b105}]}
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=1].Offset": {at_least: 40}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Offset: 40}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v12
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b106}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b107}]}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - {disk: {topic: a, partition: 0}}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 3, Records: $batch.b108}]}]
      - send: Produce v6
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b109}, {Index: 0, Records: $batch.b110}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b111}]}
      - {disk: {topic: d, partition: 1}}
      - send: Produce v4
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b112}, {Index: 1, Records: $batch.b113}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b114}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=0].Offset": {at_least: 59}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 59}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v3
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b115}]}]
      - send: Produce v9
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b116}]}]
      - send: Produce v11
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 3, Records: $batch.b117}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b118}]}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b119}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b120}]}
      - send: Produce v3
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b121}, {Index: 3, Records: $batch.b122}]}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=0].Offset": {at_least: 62}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 62}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b123}]}]
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=0].Offset": {at_least: 65}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Offset: 65}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b124}]}]
      - send: Produce v4
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b125}, {Index: 1, Records: $batch.b126}]}
        as: unanswered1
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.d}]}
        note: its reply shows that the Produce is done
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=1].Offset": {at_least: 45}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 1, Offset: 45}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: Produce v6
        on: second
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b127}]}]
      - {disconnect: second}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 3, Records: $batch.b128}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b129}]}
      - send: Produce v11
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b130}]}]
        rules:
          - field: Responses.PartitionResponses.LogStartOffset
            is: ignored
            varies: true
            reason: "The old segment may go before the reply is written, or after."
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 2, Timestamp: -2}]}]}
        until: {"Topics[Name=$topic.d].Partitions[PartitionIndex=2].Offset": {at_least: 8}}
      - send: DeleteRecords v2
        body: {Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 2, Offset: 8}]}], TimeoutMs: 30000}
        note: "this changes nothing, but waits for a deletion that is under way"
      - send: CreatePartitions v3
        body:
          Topics: [{Name: $topic.d, Count: 6, Assignments: null}, {Name: $topic.a, Count: 1, Assignments: null}]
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
                - {PartitionIndex: 3, Timestamp: -1}
                - {PartitionIndex: 4, Timestamp: -1}
                - {PartitionIndex: 5, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.d
              Configs: [{Name: retention.bytes, ConfigOperation: 1, Value: null}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000182"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000182"}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b131}]}]
      - {send: DeleteTopics v5, body: {TopicNames: [$topic.a], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: CreateTopics v7
        body: {Topics: [{Name: $topic.a, NumPartitions: 3, ReplicationFactor: 1}], TimeoutMs: 30000}
        bind: {id1: "Topics[Name=$topic.a].TopicId"}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: CreatePartitions v3
        on: third
        body: {Topics: [{Name: $topic.c, Count: 1, Assignments: null}], TimeoutMs: 30000}
      - send: Produce v6
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b132}, {Index: 1, Records: $batch.b133}]}
      - send: Produce v11
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b134}]}]
      - send: Produce v6
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b135}]}]
      - send: Produce v7
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 6, Records: $batch.b136}, {Index: 0, Records: $batch.b139}]}
            - {Name: $topic.a, PartitionData: [{Index: 2, Records: $batch.b137}, {Index: 0, Records: $batch.b138}]}
      - send: Produce v13
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {TopicId: $id.b, PartitionData: [{Index: 0, Records: $batch.b140}]}
            - {TopicId: $id.d, PartitionData: [{Index: 0, Records: $batch.b141}, {Index: 5, Records: $batch.b142}]}
      - send: Produce v13
        body:
          Acks: 0
          TimeoutMs: 30000
          TopicData:
            - {TopicId: $bound.id1, PartitionData: [{Index: 1, Records: $batch.b143}]}
            - {TopicId: $id.d, PartitionData: [{Index: 0, Records: $batch.b144}]}
      - {disconnect: main}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b145}, {Index: 2, Records: $batch.b147}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b146}]}
      - send: Fetch v12
        on: reader7
        body:
          MaxWaitMs: 300000
          MinBytes: 1
          MaxBytes: 1048576
          Topics: [{Topic: $topic.d, Partitions: [{Partition: 0, FetchOffset: 73, PartitionMaxBytes: 1048576}]}]
        as: reader7
      - {await: reader7, listen_ms: 10}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b148}, {Index: 2, Records: $batch.b149}]}
            - Name: $topic.d
              PartitionData:
                - {Index: 2, Records: $batch.b150}
                - {Index: 3, Records: $batch.b151}
                - {Index: 5, Records: $batch.b152}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b153}]}]
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: ignored
            varies: true
            reason: "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
                - {PartitionIndex: 3, Timestamp: -1}
                - {PartitionIndex: 4, Timestamp: -1}
                - {PartitionIndex: 5, Timestamp: -1}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, Timestamp: -2}
                - {PartitionIndex: 1, Timestamp: -2}
                - {PartitionIndex: 2, Timestamp: -2}
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, Timestamp: -2}
                - {PartitionIndex: 1, Timestamp: -2}
                - {PartitionIndex: 2, Timestamp: -2}
                - {PartitionIndex: 3, Timestamp: -2}
                - {PartitionIndex: 4, Timestamp: -2}
                - {PartitionIndex: 5, Timestamp: -2}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, Timestamp: -3}
                - {PartitionIndex: 1, Timestamp: -3}
                - {PartitionIndex: 2, Timestamp: -3}
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, Timestamp: -3}
                - {PartitionIndex: 1, Timestamp: -3}
                - {PartitionIndex: 2, Timestamp: -3}
                - {PartitionIndex: 3, Timestamp: -3}
                - {PartitionIndex: 4, Timestamp: -3}
                - {PartitionIndex: 5, Timestamp: -3}
      - send: Fetch v16
        body:
          MaxBytes: 1048576
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}
            - TopicId: $id.d
              Partitions:
                - {Partition: 0, FetchOffset: 69, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 45, PartitionMaxBytes: 1048576}
                - {Partition: 2, FetchOffset: 10, PartitionMaxBytes: 1048576}
                - {Partition: 3, FetchOffset: 4, PartitionMaxBytes: 1048576}
                - {Partition: 4, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 5, FetchOffset: 0, PartitionMaxBytes: 1048576}
      - send: Fetch v16
        body:
          MaxBytes: 1048576
          Topics:
            - TopicId: $id.d
              Partitions:
                - {Partition: 0, FetchOffset: 65, PartitionMaxBytes: 1048576}
                - {Partition: 2, FetchOffset: 8, PartitionMaxBytes: 1048576}
                - {Partition: 3, FetchOffset: 0, PartitionMaxBytes: 1048576}
        rules:
          - field: Responses.Partitions.Records
            is: at_least
            reason: Kafka stops at the end of a segment. A broker may go on into the next.
      - {disk: {topic: a, partition: 0}}
      - {disk: {topic: a, partition: 1}}
      - {disk: {topic: a, partition: 2}}
      - {disk: {topic: d, partition: 0, files: [".log", ".index", ".timeindex"]}}
      - {disk: {topic: d, partition: 1}}
      - {disk: {topic: d, partition: 2, files: [".log", ".index", ".timeindex"]}}
      - {disk: {topic: d, partition: 3, files: [".log", ".index", ".timeindex"]}}
      - {disk: {topic: d, partition: 5}}
  - name: walk-topics
    shows: "A few topics are described, used, changed, deleted and made again."
    alone: true
    settings: {num.partitions: 2, log.roll.ms: 86400000}
    rules:
      - api: DescribeConfigs
        field: [Results.Configs.Value, Results.Configs.Synonyms.Value]
        is: one_of
        values: ["delete,compact", "compact,delete"]
        reason: "The order of a list's items means nothing."
    topics:
      c: {partitions: 12, name: log_a}
      d: {partitions: 2, name: log-0}
      z: {name: zero}
      a: {seeded: false, name: log.a}
      b: {seeded: false, name: log}
    batches:
      b1: {records: 5, value_bytes: 70, timestamp: 1700000000200}
      b2: {records: 5, timestamp: 1700000000300}
      b3: {records: 5, timestamp: 1700000000100}
      b4: {records: 3, headers: 2, timestamp: 1700000000500}
      b5: {records: 3, value_bytes: 0, headers: 2, timestamp: 1700000000300}
      b6: {records: 5, timestamp: 1700000000500}
      b7: {records: 5, value_bytes: 200, timestamp: 1700000000500}
      b8: {records: 5, timestamp: 1700000000700}
      b9: {records: 3, headers: 2, timestamp: 1700000000200}
      b10: {records: 5, value_bytes: 200, key_bytes: -1, timestamp: 1700000000200}
      b11: {records: 2, key_bytes: -1, headers: 2, timestamp: 1700000000600}
      b12: {records: 3, timestamp: 1700000000400, timestamp_deltas: [0, 100, 50]}
      b13: {records: 1, value_bytes: 0, key_bytes: -1}
      b14: {records: 5, value_bytes: -1, timestamp: 1700000000900}
      b15: {records: 1, timestamp: 1700000000400}
      b16: {records: 5, value_bytes: 0, timestamp: 1700000000900}
      b17: {records: 5, timestamp: 1700000000700}
      b18: {records: 3, timestamp: 1700000000300}
      b19: {records: 2, timestamp: 1700000000600}
      b20: {records: 5, value_bytes: 70, timestamp: 1700000000200}
      b21: {records: 1, timestamp: 1700000000500}
      b22: {records: 5, value_bytes: 200, timestamp: 1700000000600}
      b23: {records: 5, value_bytes: 0, key_bytes: -1, timestamp: 1700000000400}
      b24: {records: 2, value_bytes: 0, headers: 2, timestamp: 1700000000200}
      b25: {records: 3, timestamp: 1700000000300}
      b26: {records: 5, value_bytes: 70, timestamp: 1700000000900}
      b27: {records: 3, timestamp: 1700000000300}
      b28: {records: 5, value_bytes: 0, timestamp: 1700000000300}
      b29: {records: 2, value_bytes: -1, timestamp: 1700000000400}
      b30: {records: 1, timestamp: 1700000000700}
      b31: {records: 3, value_bytes: 70, timestamp: 1700000000600, timestamp_deltas: [0, 100, 50]}
      b32: {records: 2, value_bytes: 0, timestamp: 1700000000100}
      b33: {records: 5, value_bytes: -1, timestamp: 1700000000800}
      b34: {records: 3, value_bytes: 70, timestamp: 1700000000100}
      b35: {records: 2, timestamp: 1700000000100}
      b36: {records: 3, timestamp: 1700000000900}
      b37: {records: 3, timestamp: 1700000000400}
      b38: {records: 2, timestamp: 1700000000300}
      b39: {records: 5, value_bytes: 200, timestamp: 1700000000300}
      b40: {records: 1, timestamp: 1700000000100}
      b41: {records: 5, value_bytes: -1, timestamp: 1700000000500}
      b42: {records: 1, value_bytes: 70, timestamp: 1700000000700}
      b43: {records: 2, value_bytes: 200, timestamp: 1700000000700}
      b44: {records: 1, value_bytes: 0, timestamp: 1700000000200}
      b45: {records: 5, timestamp: 1700000000100}
      b46: {records: 2, value_bytes: 70, headers: 2}
    steps:
      - send: CreateTopics v7
        on: second
        body:
          Topics:
            - Name: $topic.d
              NumPartitions: 12
              ReplicationFactor: -1
              Configs: [{Name: message.timestamp.type, Value: CreateTime}]
            - {Name: $topic.b, NumPartitions: 1, ReplicationFactor: 1}
          TimeoutMs: 30000
          ValidateOnly: true
        rules:
          - {field: Topics.TopicId, is: ignored, varies: true, reason: "A dry run creates no topic, so any id will do."}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.c, PartitionData: [{Index: 2, Records: $batch.b1}, {Index: 11, Records: $batch.b2}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b3}]}
      - {send: DeleteTopics v5, body: {TopicNames: [$topic.b, $topic.c], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: Fetch v7
        on: reader1
        body:
          MaxWaitMs: 300000
          MinBytes: 1
          MaxBytes: 1048576
          Topics: [{Topic: $topic.d, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}]
        as: reader1
      - {await: reader1, listen_ms: 10}
      - {send: DescribeTopicPartitions v0, on: second, body: {Topics: [{Name: $topic.a}]}}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.a}]}}
      - send: DescribeTopicPartitions v0
        on: third
        body:
          Topics: [{Name: $topic.c}, {Name: $topic.d}]
          ResponsePartitionLimit: 5
          Cursor: {TopicName: $topic.d, PartitionIndex: 3}
      - {send: CreatePartitions v3, body: {Topics: [{Name: $topic.d, Count: 4, Assignments: null}], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
                - {PartitionIndex: 3, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: DescribeTopicPartitions v0
        on: second
        body: {Topics: [{Name: $topic.a}, {Name: $topic.d}, {Name: $topic.c}, {Name: $topic.b}]}
      - {send: Metadata v12, on: second, body: {Topics: [{Name: $topic.b}], AllowAutoTopicCreation: true}}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}, {PartitionIndex: 1, Timestamp: -1}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.c}, {Name: $topic.b}]}}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b4}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b5}]}
      - send: DescribeTopicPartitions v0
        on: second
        body: {Topics: [{Name: $topic.a}], ResponsePartitionLimit: 6, Cursor: {TopicName: $topic.a, PartitionIndex: 1}}
      - send: DescribeTopicPartitions v0
        on: third
        body: {Topics: [{Name: $topic.a}, {Name: $topic.c}, {Name: $topic.d}]}
      - {send: DeleteTopics v3, on: third, body: {TopicNames: [$topic.b], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: ListOffsets v7
        on: third
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.d
              Partitions: [{PartitionIndex: 2, Timestamp: 1700000001001}, {PartitionIndex: 1, Timestamp: 1700000000101}]
      - {send: DeleteTopics v6, on: second, body: {Topics: [{Name: null, TopicId: $id.c}], TimeoutMs: 30000}}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.a}, {Name: $topic.b}]}}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.c}, {Name: $topic.d}]}}
      - send: Produce v13
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{TopicId: $id.d, PartitionData: [{Index: 1, Records: $batch.b6}]}]
      - send: DescribeTopicPartitions v0
        on: third
        body: {Topics: [], ResponsePartitionLimit: 5, Cursor: {TopicName: $topic.b, PartitionIndex: 11}}
      - {send: CreatePartitions v3, body: {Topics: [{Name: $topic.d, Count: 6, Assignments: null}], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
                - {PartitionIndex: 3, Timestamp: -1}
                - {PartitionIndex: 4, Timestamp: -1}
                - {PartitionIndex: 5, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.a}], ResponsePartitionLimit: 6, Cursor: {TopicName: $topic.a, PartitionIndex: 3}}
      - send: DescribeConfigs v1
        body:
          Resources:
            - {ResourceType: 2, ResourceName: $topic.d, ConfigurationKeys: [cleanup.policy]}
            - {ResourceType: 32, ResourceName: $topic.a, ConfigurationKeys: [share.delivery.count.limit]}
      - {send: DescribeTopicPartitions v0, on: third, body: {Topics: [{Name: $topic.b}]}}
      - send: Produce v12
        body:
          Acks: 2
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b7}]}]
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.d}, {Name: $topic.b}]}}
      - send: CreateTopics v2
        on: second
        body:
          Topics:
            - Name: $topic.a
              NumPartitions: 12
              ReplicationFactor: -1
              Configs: [{Name: retention.bytes, Value: "-1"}]
            - Name: $topic.b
              NumPartitions: 2
              ReplicationFactor: 1
              Configs: [{Name: max.message.bytes, Value: "500000"}]
          TimeoutMs: 30000
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
                - {PartitionIndex: 3, Timestamp: -1}
                - {PartitionIndex: 4, Timestamp: -1}
                - {PartitionIndex: 5, Timestamp: -1}
                - {PartitionIndex: 6, Timestamp: -1}
                - {PartitionIndex: 7, Timestamp: -1}
                - {PartitionIndex: 8, Timestamp: -1}
                - {PartitionIndex: 9, Timestamp: -1}
                - {PartitionIndex: 10, Timestamp: -1}
                - {PartitionIndex: 11, Timestamp: -1}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}, {PartitionIndex: 1, Timestamp: -1}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: CreateTopics v7
        on: third
        body: {Topics: [{Name: $topic.b, NumPartitions: -1, ReplicationFactor: 1}], TimeoutMs: 30000}
      - send: AlterConfigs v2
        on: second
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.a
              Configs: [{Name: message.timestamp.type, Value: CreateTime}, {Name: segment.ms, Value: "604800000"}]
            - {ResourceType: 2, ResourceName: $topic.d, Configs: [{Name: retention.bytes, Value: "5000000000"}]}
            - ResourceType: 2
              ResourceName: $topic.b
              Configs: [{Name: retention.ms, Value: "9100000000000"}, {Name: segment.bytes, Value: "3000000"}]
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.b, ConfigurationKeys: [max.message.bytes]}]}
        until: {Results.Configs.ConfigSource: {not: 1}}
      - {disconnect: reader1}
      - {send: DeleteTopics v5, body: {TopicNames: [$topic.d], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: CreateTopics v7
        body: {Topics: [{Name: $topic.d, NumPartitions: 1, ReplicationFactor: 1}], TimeoutMs: 30000}
        bind: {id1: "Topics[Name=$topic.d].TopicId"}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: ListOffsets v2
        on: second
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.b
              Partitions: [{PartitionIndex: 0, Timestamp: -4}, {PartitionIndex: 1, Timestamp: 1700000000752}]
            - {Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: 1700000000650}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 1, Timestamp: 0}]}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.b}, {Name: $topic.d}, {Name: $topic.a}]}}
      - {send: DescribeTopicPartitions v0, on: third, body: {Topics: [{Name: $topic.b}, {Name: $topic.a}]}}
      - send: DescribeTopicPartitions v0
        on: second
        body: {Topics: [{Name: $topic.d}, {Name: $topic.b}, {Name: $topic.c}]}
      - {send: DescribeTopicPartitions v0, on: third, body: {Topics: [{Name: $topic.a}, {Name: $topic.c}]}}
      - send: Metadata v12
        body: {Topics: [{Name: $topic.b}], AllowAutoTopicCreation: false}
        bind: {id2: "Topics[0].TopicId"}
      - send: DeleteTopics v6
        on: third
        body: {Topics: [{Name: null, TopicId: $bound.id2}, {Name: null, TopicId: $bound.id1}], TimeoutMs: 30000}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}
            - {Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - {send: Metadata v12, on: third, body: {Topics: [{Name: $topic.b}], AllowAutoTopicCreation: true}}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}, {PartitionIndex: 1, Timestamp: -1}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: Produce v5
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b8}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b9}]}
      - {send: DeleteTopics v3, body: {TopicNames: [$topic.c], TimeoutMs: 30000}}
      - send: DescribeTopicPartitions v0
        on: second
        body: {Topics: [{Name: $topic.c}, {Name: $topic.b}, {Name: $topic.a}, {Name: $topic.d}]}
      - send: Produce v11
        body:
          Acks: 2
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 11, Records: $batch.b10}, {Index: 2, Records: $batch.b11}]}
      - send: CreatePartitions v3
        on: second
        body: {Topics: [{Name: $topic.a, Count: 13, Assignments: [{BrokerIds: [$broker.id]}]}], TimeoutMs: 30000}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
                - {PartitionIndex: 3, Timestamp: -1}
                - {PartitionIndex: 4, Timestamp: -1}
                - {PartitionIndex: 5, Timestamp: -1}
                - {PartitionIndex: 6, Timestamp: -1}
                - {PartitionIndex: 7, Timestamp: -1}
                - {PartitionIndex: 8, Timestamp: -1}
                - {PartitionIndex: 9, Timestamp: -1}
                - {PartitionIndex: 10, Timestamp: -1}
                - {PartitionIndex: 11, Timestamp: -1}
                - {PartitionIndex: 12, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: Fetch v7
        on: reader2
        body:
          MaxWaitMs: 300000
          MinBytes: 1
          MaxBytes: 1048576
          Topics: [{Topic: $topic.a, Partitions: [{Partition: 0, FetchOffset: 5, PartitionMaxBytes: 1048576}]}]
        as: reader2
      - {await: reader2, listen_ms: 10}
      - {send: DescribeTopicPartitions v0, on: third, body: {Topics: [], ResponsePartitionLimit: 1}}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.d}, {Name: $topic.a}, {Name: $topic.c}]}}
      - send: DescribeConfigs v4
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.a
              ConfigurationKeys:
                - retention.ms
                - segment.bytes
                - retention.bytes
                - segment.ms
                - max.message.bytes
                - cleanup.policy
                - message.timestamp.type
      - {send: DescribeTopicPartitions v0, on: second, body: {Topics: [{Name: $topic.c}, {Name: $topic.a}]}}
      - send: Produce v6
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b12}]}]
      - {await: reader2, listen_ms: 5000}
      - send: ListOffsets v10
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -5}]}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 1, Timestamp: -1}]}
      - send: DescribeTopicPartitions v0
        on: second
        body: {Topics: [{Name: $topic.c}, {Name: $topic.b}, {Name: $topic.a}], ResponsePartitionLimit: 5}
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.c}, {Name: $topic.d}, {Name: $topic.b}], ResponsePartitionLimit: 2}
      - {send: DeleteTopics v6, body: {Topics: [{Name: null, TopicId: $bound.id1}], TimeoutMs: 30000}}
      - send: Metadata v12
        body: {Topics: [{Name: $topic.b}], AllowAutoTopicCreation: false}
        bind: {id3: "Topics[0].TopicId"}
      - send: Fetch v16
        on: reader3
        body:
          MaxWaitMs: 300000
          MinBytes: 86
          MaxBytes: 1048576
          Topics: [{TopicId: $bound.id3, Partitions: [{Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}]}]
        as: reader3
      - {await: reader3, listen_ms: 10}
      - send: CreatePartitions v0
        on: second
        body: {Topics: [{Name: $topic.b, Count: 2, Assignments: null}], TimeoutMs: 30000, ValidateOnly: true}
      - send: CreateTopics v7
        on: third
        body:
          Topics:
            - Name: $topic.c
              NumPartitions: 1
              ReplicationFactor: -1
              Configs: [{Name: retention.ms, Value: "9000000000000"}]
            - Name: $topic.b
              NumPartitions: 1
              ReplicationFactor: -1
              Configs: [{Name: segment.bytes, Value: "3000000"}]
          TimeoutMs: 30000
      - {send: DescribeTopicPartitions v0, on: third, body: {Topics: [{Name: $topic.c}], ResponsePartitionLimit: 5}}
      - send: CreateTopics v5
        on: third
        body: {Topics: [{Name: $topic.d, NumPartitions: -1, ReplicationFactor: -1}], TimeoutMs: 30000}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -1}, {PartitionIndex: 1, Timestamp: -1}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: DescribeTopicPartitions v0
        on: third
        body: {Topics: [{Name: $topic.b}, {Name: $topic.d}, {Name: $topic.a}]}
      - send: DescribeConfigs v3
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.d, ConfigurationKeys: [retention.bytes]}]}
      - send: DescribeTopicPartitions v0
        on: third
        body: {Topics: [{Name: $topic.d}, {Name: $topic.a}, {Name: $topic.b}]}
      - send: CreateTopics v7
        on: second
        body:
          Topics:
            - {Name: $topic.b, NumPartitions: 1, ReplicationFactor: -1}
            - {Name: $topic.a, NumPartitions: 2, ReplicationFactor: -1}
          TimeoutMs: 30000
      - send: AlterConfigs v2
        on: third
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.d
              Configs: [{Name: segment.ms, Value: "3600000"}, {Name: message.timestamp.type, Value: LogAppendTime}]
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.d, ConfigurationKeys: [message.timestamp.type]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: LogAppendTime}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000085"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000085"}
      - send: Produce v4
        on: third
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b13}]}]
        bind: {time1: "Responses[Name=$topic.d].PartitionResponses[Index=0].LogAppendTimeMs"}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: chosen
            except: [-1]
            min: 1700000010000
            varies: true
            reason: "It is the broker's clock, in milliseconds since 1970."
            when: {ErrorCode: 0}
      - {pause_ms: 2, note: the next stamp is to be a later one}
      - send: Fetch v6
        on: reader4
        body:
          MaxWaitMs: 300000
          MinBytes: 138
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.a, Partitions: [{Partition: 0, FetchOffset: 7, PartitionMaxBytes: 1048576}]}
            - {Topic: $topic.d, Partitions: [{Partition: 0, FetchOffset: 1, PartitionMaxBytes: 1048576}]}
        as: reader4
      - {await: reader4, listen_ms: 10}
      - send: CreatePartitions v3
        body:
          Topics: [{Name: $topic.d, Count: 4, Assignments: null}, {Name: $topic.b, Count: 1, Assignments: null}]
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
                - {PartitionIndex: 3, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - {send: DescribeTopicPartitions v0, on: second, body: {Topics: [], ResponsePartitionLimit: 5}}
      - send: Produce v11
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b14}]}]
      - {await: reader3, listen_ms: 5000}
      - send: Produce v4
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b15}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b16}]}
            - {Name: $topic.c, PartitionData: [{Index: 0, Records: $batch.b17}]}
        bind: {time2: "Responses[Name=$topic.d].PartitionResponses[Index=0].LogAppendTimeMs"}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: chosen
            except: [-1]
            min: 1700000010000
            varies: true
            reason: "It is the broker's clock, in milliseconds since 1970."
            when: {ErrorCode: 0}
      - {pause_ms: 2, note: the next stamp is to be a later one}
      - {await: reader4, listen_ms: 5000}
      - {send: DescribeTopicPartitions v0, on: third, body: {Topics: [{Name: $topic.c}, {Name: $topic.b}]}}
      - send: Produce v3
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b18}, {Index: 12, Records: $batch.b20}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b19}]}
            - {Name: $topic.d, PartitionData: [{Index: 1, Records: $batch.b21}]}
        bind: {time3: "Responses[Name=$topic.d].PartitionResponses[Index=1].LogAppendTimeMs"}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: chosen
            except: [-1]
            min: 1700000010000
            varies: true
            reason: "It is the broker's clock, in milliseconds since 1970."
            when: {ErrorCode: 0}
      - {pause_ms: 2, note: the next stamp is to be a later one}
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.c}, {Name: $topic.b}, {Name: $topic.d}, {Name: $topic.a}]}
      - send: Fetch v7
        on: reader5
        body:
          MaxWaitMs: 300000
          MinBytes: 200
          MaxBytes: 1048576
          Topics:
            - {Topic: $topic.a, Partitions: [{Partition: 1, FetchOffset: 1, PartitionMaxBytes: 1048576}]}
            - Topic: $topic.b
              Partitions:
                - {Partition: 0, FetchOffset: 2, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 5, PartitionMaxBytes: 1048576}
        as: reader5
      - {await: reader5, listen_ms: 10}
      - send: Produce v3
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b22}, {Index: 4, Records: $batch.b24}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b23}]}
        bind: {time4: "Responses[Name=$topic.d].PartitionResponses[Index=0].LogAppendTimeMs"}
        rules:
          - field: Responses.PartitionResponses.LogAppendTimeMs
            is: chosen
            except: [-1]
            min: 1700000010000
            varies: true
            reason: "It is the broker's clock, in milliseconds since 1970."
            when: {ErrorCode: 0}
      - {pause_ms: 2, note: the next stamp is to be a later one}
      - send: DescribeConfigs v3
        on: second
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.d, ConfigurationKeys: [segment.bytes]}]}
      - {disconnect: reader5}
      - {send: DeleteTopics v5, on: second, body: {TopicNames: [$topic.b], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - {send: DescribeTopicPartitions v0, on: second, body: {Topics: [], ResponsePartitionLimit: 6}}
      - send: CreateTopics v7
        body:
          Topics:
            - Name: $topic.b
              NumPartitions: 2
              ReplicationFactor: -1
              Configs: [{Name: cleanup.policy, Value: compact}]
          TimeoutMs: 30000
        bind: {id4: "Topics[Name=$topic.b].TopicId"}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}, {PartitionIndex: 1, Timestamp: -1}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - {send: DeleteTopics v6, on: second, body: {Topics: [{Name: $topic.d}, {Name: $topic.c}], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: Produce v12
        on: second
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b25}]}]
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.b}, {Name: $topic.a}, {Name: $topic.d}], ResponsePartitionLimit: 2}
      - {send: DeleteTopics v6, on: third, body: {Topics: [{Name: null, TopicId: $id.c}], TimeoutMs: 30000}}
      - send: Produce v11
        on: second
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b26}]}
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b27}]}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.a}, {Name: $topic.c}, {Name: $topic.d}]}}
      - send: CreateTopics v7
        body: {Topics: [{Name: $topic.a, NumPartitions: 3, ReplicationFactor: 1}], TimeoutMs: 30000}
      - {send: DescribeTopicPartitions v0, on: second, body: {Topics: [{Name: $topic.c}, {Name: $topic.d}]}}
      - {send: DeleteTopics v4, body: {TopicNames: [$topic.a], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: CreateTopics v3
        body:
          Topics:
            - Name: $topic.a
              NumPartitions: 2
              ReplicationFactor: -1
              Configs: [{Name: max.message.bytes, Value: "2147483648"}]
            - {Name: $topic.d, NumPartitions: 3, ReplicationFactor: 1, Configs: [{Name: cleanup.policy, Value: delete}]}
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
      - send: AlterConfigs v0
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.d
              Configs: [{Name: cleanup.policy, Value: shred}, {Name: retention.bytes, Value: "-1"}]
            - ResourceType: 32
              ResourceName: $topic.a
              Configs:
                - {Name: share.auto.offset.reset, Value: earliest}
                - {Name: share.delivery.count.limit, Value: "5"}
            - ResourceType: 2
              ResourceName: $topic.c
              Configs:
                - {Name: cleanup.policy, Value: compact}
                - {Name: segment.bytes, Value: "3000000"}
                - {Name: retention.ms, Value: "-1"}
          ValidateOnly: true
      - {send: DeleteTopics v6, body: {Topics: [{Name: $topic.b}], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: ListOffsets v5
        on: third
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, Timestamp: -2}
                - {PartitionIndex: 2, Timestamp: 1700000000150}
                - {PartitionIndex: 0, Timestamp: -4}
      - send: DescribeConfigs v1
        on: third
        body:
          Resources:
            - {ResourceType: 2, ResourceName: $topic.a, ConfigurationKeys: [max.message.bytes]}
            - ResourceType: 2
              ResourceName: $topic.d
              ConfigurationKeys:
                - retention.ms
                - segment.bytes
                - retention.bytes
                - segment.ms
                - max.message.bytes
                - cleanup.policy
                - message.timestamp.type
      - {send: DescribeTopicPartitions v0, on: third, body: {Topics: [{Name: $topic.d}], ResponsePartitionLimit: 4}}
      - send: CreateTopics v4
        body:
          Topics:
            - {Name: $topic.d, NumPartitions: 1, ReplicationFactor: 1}
            - {Name: $topic.b, NumPartitions: 3, ReplicationFactor: -1}
          TimeoutMs: 30000
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: Produce v10
        on: third
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.d, PartitionData: [{Index: 2, Records: $batch.b28}]}]
      - send: Metadata v12
        body: {Topics: [{Name: $topic.d}], AllowAutoTopicCreation: false}
        bind: {id5: "Topics[0].TopicId"}
      - {send: DeleteTopics v6, body: {Topics: [{Name: null, TopicId: $bound.id5}], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: CreatePartitions v1
        on: second
        body: {Topics: [{Name: $topic.b, Count: 4, Assignments: null}], TimeoutMs: 30000}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
                - {PartitionIndex: 3, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.b}, {Name: $topic.d}]}}
      - send: ListOffsets v10
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.b
              Partitions: [{PartitionIndex: 0, Timestamp: 1700000000801}, {PartitionIndex: 0, Timestamp: 1700000000302}]
      - send: CreateTopics v3
        body:
          Topics:
            - Name: $topic.d
              NumPartitions: 12
              ReplicationFactor: 1
              Configs: [{Name: segment.bytes, Value: "2000000"}]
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
                - {PartitionIndex: 3, Timestamp: -1}
                - {PartitionIndex: 4, Timestamp: -1}
                - {PartitionIndex: 5, Timestamp: -1}
                - {PartitionIndex: 6, Timestamp: -1}
                - {PartitionIndex: 7, Timestamp: -1}
                - {PartitionIndex: 8, Timestamp: -1}
                - {PartitionIndex: 9, Timestamp: -1}
                - {PartitionIndex: 10, Timestamp: -1}
                - {PartitionIndex: 11, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: DescribeTopicPartitions v0
        on: third
        body: {Topics: [{Name: $topic.c}, {Name: $topic.a}, {Name: $topic.b}]}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.d}, {Name: $topic.a}]}}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.a}, {Name: $topic.d}]}}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 2, Records: $batch.b29}]}]
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.d}, {Name: $topic.a}]}}
      - send: DeleteTopics v6
        body: {Topics: [{Name: null, TopicId: $id.c}, {Name: null, TopicId: $id.a}], TimeoutMs: 30000}
      - send: DeleteTopics v6
        on: second
        body: {Topics: [{Name: null, TopicId: $id.c}, {Name: $topic.d}], TimeoutMs: 30000}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: AlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.b
              Configs: [{Name: cleanup.policy, Value: compact}, {Name: segment.bytes, Value: "2000000"}]
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.b, ConfigurationKeys: [cleanup.policy]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: compact}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000155"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000155"}
      - send: Produce v7
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b30}]}]
      - {send: DeleteTopics v6, body: {Topics: [{Name: $topic.a}, {Name: $topic.d}], TimeoutMs: 30000}}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.b}]}}
      - {send: Metadata v12, on: third, body: {Topics: [{Name: $topic.c}], AllowAutoTopicCreation: true}}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: -1}, {PartitionIndex: 1, Timestamp: -1}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: Metadata v12
        body: {Topics: [{Name: $topic.c}], AllowAutoTopicCreation: false}
        bind: {id6: "Topics[0].TopicId"}
      - send: Metadata v12
        body: {Topics: [{Name: $topic.b}], AllowAutoTopicCreation: false}
        bind: {id7: "Topics[0].TopicId"}
      - send: Fetch v16
        on: reader6
        body:
          MaxWaitMs: 300000
          MinBytes: 487
          MaxBytes: 1048576
          Topics:
            - {TopicId: $bound.id6, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}
            - {TopicId: $bound.id7, Partitions: [{Partition: 2, FetchOffset: 1, PartitionMaxBytes: 1048576}]}
        as: reader6
      - {await: reader6, listen_ms: 10}
      - {send: DeleteTopics v3, body: {TopicNames: [$topic.a], TimeoutMs: 30000}}
      - send: CreateTopics v7
        body:
          Topics:
            - Name: $topic.c
              NumPartitions: 3
              ReplicationFactor: -1
              Configs: [{Name: message.timestamp.type, Value: CreateTime}]
          TimeoutMs: 30000
      - {disconnect: reader6}
      - {send: DeleteTopics v2, on: second, body: {TopicNames: [$topic.c], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.b}]}}
      - {send: DescribeTopicPartitions v0, on: third, body: {Topics: [{Name: $topic.a}]}}
      - send: DescribeConfigs v4
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.c
              ConfigurationKeys:
                - segment.bytes
                - retention.bytes
                - max.message.bytes
                - cleanup.policy
                - message.timestamp.type
            - ResourceType: 2
              ResourceName: $topic.b
              ConfigurationKeys:
                - segment.bytes
                - retention.bytes
                - max.message.bytes
                - cleanup.policy
                - message.timestamp.type
          IncludeSynonyms: true
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b31}, {Index: 1, Records: $batch.b32}]}
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.a}, {Name: $topic.c}], ResponsePartitionLimit: 2}
      - send: Produce v11
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - Name: $topic.b
              PartitionData:
                - {Index: 0, Records: $batch.b33}
                - {Index: 1, Records: $batch.b34}
                - {Index: 2, Records: $batch.b35}
      - send: DescribeConfigs v4
        body:
          Resources:
            - {ResourceType: 2, ResourceName: $topic.b, ConfigurationKeys: [message.timestamp.type]}
            - {ResourceType: 32, ResourceName: $group.a, ConfigurationKeys: [share.auto.offset.reset]}
          IncludeSynonyms: true
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.b}, {Name: $topic.d}]}}
      - {send: DescribeTopicPartitions v0, on: second, body: {Topics: [{Name: $topic.b}]}}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b36}]}
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b37}]}
            - {Name: $topic.b, PartitionData: [{Index: 2, Records: $batch.b38}]}
      - send: DescribeConfigs v4
        on: third
        body: {Resources: [{ResourceType: 32, ResourceName: $topic.a, ConfigurationKeys: [share.auto.offset.reset]}]}
      - send: DeleteTopics v6
        body: {Topics: [{Name: null, TopicId: $id.d}, {Name: null, TopicId: $bound.id6}], TimeoutMs: 30000}
      - send: CreateTopics v7
        body: {Topics: [{Name: $topic.b, NumPartitions: 2, ReplicationFactor: 1}], TimeoutMs: 30000}
      - send: AlterConfigs v2
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.b
              Configs: [{Name: cleanup.policy, Value: "compact,delete"}, {Name: segment.bytes, Value: "2000000"}]
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.b, ConfigurationKeys: [cleanup.policy]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: {one_of: ["delete,compact", "compact,delete"]}}
      - send: DescribeConfigs v4
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.b
              ConfigurationKeys:
                - segment.bytes
                - retention.bytes
                - max.message.bytes
                - cleanup.policy
                - message.timestamp.type
            - ResourceType: 32
              ResourceName: $group.a
              ConfigurationKeys: [share.auto.offset.reset, share.delivery.count.limit]
          IncludeSynonyms: true
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000187"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000187"}
      - send: Produce v3
        body:
          Acks: 1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b39}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b40}]}
      - send: Produce v12
        body:
          Acks: 2
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 1, Records: $batch.b41}, {Index: 0, Records: $batch.b42}]}
      - send: DescribeTopicPartitions v0
        on: third
        body: {Topics: [], ResponsePartitionLimit: 3, Cursor: {TopicName: $topic.a, PartitionIndex: 11}}
      - send: CreateTopics v3
        on: third
        body:
          Topics:
            - {Name: $topic.a, NumPartitions: 2, ReplicationFactor: -1, Configs: [{Name: retention.ms, Value: "-1"}]}
          TimeoutMs: 30000
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -1}, {PartitionIndex: 1, Timestamp: -1}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: Produce v12
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.d, PartitionData: [{Index: 0, Records: $batch.b43}]}
            - {Name: $topic.a, PartitionData: [{Index: 1, Records: $batch.b44}, {Index: 0, Records: $batch.b46}]}
            - {Name: $topic.b, PartitionData: [{Index: 3, Records: $batch.b45}]}
      - {send: DescribeTopicPartitions v0, on: second, body: {Topics: [{Name: $topic.c}, {Name: $topic.b}]}}
      - send: CreateTopics v7
        on: second
        body: {Topics: [{Name: $topic.a, NumPartitions: 3, ReplicationFactor: 1}], TimeoutMs: 30000}
      - send: CreateTopics v2
        on: second
        body:
          Topics:
            - {Name: $topic.b, NumPartitions: 2, ReplicationFactor: -1}
            - {Name: $topic.c, NumPartitions: 1, ReplicationFactor: 1}
          TimeoutMs: 30000
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.b}, {Name: $topic.c}, {Name: $topic.d}]}}
      - send: CreateTopics v7
        on: second
        body:
          Topics:
            - {Name: $topic.a, NumPartitions: 1, ReplicationFactor: 1}
            - Name: $topic.b
              NumPartitions: 3
              ReplicationFactor: 1
              Configs: [{Name: retention.bytes, Value: "7000000"}]
          TimeoutMs: 30000
      - {send: DescribeTopicPartitions v0, on: third, body: {Topics: [{Name: $topic.b}, {Name: $topic.c}]}}
      - send: DescribeConfigs v4
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.a
              ConfigurationKeys:
                - retention.ms
                - segment.bytes
                - retention.bytes
                - segment.ms
                - max.message.bytes
                - cleanup.policy
                - message.timestamp.type
            - ResourceType: 2
              ResourceName: $topic.b
              ConfigurationKeys:
                - retention.ms
                - segment.bytes
                - retention.bytes
                - segment.ms
                - max.message.bytes
                - cleanup.policy
                - message.timestamp.type
            - ResourceType: 2
              ResourceName: $topic.c
              ConfigurationKeys:
                - retention.ms
                - segment.bytes
                - retention.bytes
                - segment.ms
                - max.message.bytes
                - cleanup.policy
                - message.timestamp.type
            - ResourceType: 2
              ResourceName: $topic.d
              ConfigurationKeys:
                - retention.ms
                - segment.bytes
                - retention.bytes
                - segment.ms
                - max.message.bytes
                - cleanup.policy
                - message.timestamp.type
      - send: Metadata v12
        body: {Topics: [{Name: $topic.a}], AllowAutoTopicCreation: false}
        bind: {id8: "Topics[0].TopicId"}
      - send: Fetch v16
        body:
          MaxBytes: 1048576
          Topics:
            - TopicId: $bound.id8
              Partitions:
                - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
            - TopicId: $bound.id7
              Partitions:
                - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}
                - {Partition: 3, FetchOffset: 0, PartitionMaxBytes: 1048576}
