ladder: lists-at-every-version
shared:
  consumer: &consumer {ReplicaId: -1, TimeoutMs: 5000}
  times: &times
    early: {records: 3, timestamp: 1700000001000, timestamp_deltas: [0, 100, 200]}
    jumbled: {records: 4, timestamp: 1700000002000, timestamp_deltas: [0, 900, 300, 900]}
    late: {records: 2, timestamp: 1700000002500, timestamp_deltas: [0, 100]}
cases:
  - name: lists-at-every-version
    shows: ListOffsets 1 to 11 each find a partition's start (-2), another's end (-1) and a time in a third.
    topics: {orders: {partitions: 3, log: {0: [late], 1: [early, late], 2: [early]}}}
    batches: *times
    steps:
      - each: {v: 1..11}
        do:
          - send: ListOffsets v<v>
            body:
              <<: *consumer
              Topics:
                - Name: $topic.orders
                  Partitions:
                    - {PartitionIndex: 0, Timestamp: -2}
                    - {PartitionIndex: 1, Timestamp: -1}
                    - {PartitionIndex: 2, Timestamp: 1700000001200}
  - name: follows-the-end
    shows: The end of an empty partition is 0, and moves with each batch. The isolation level makes no difference.
    topics: {orders: {}}
    batches: {new: 3}
    steps:
      - send: ListOffsets v7
        body: {<<: *consumer, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
      - send: Produce v11
        body: {Acks: -1, TimeoutMs: 1500, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.new}]}]}
      - send: ListOffsets v7
        body:
          <<: *consumer
          IsolationLevel: 1
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]
  - name: searches-by-time
    shows: A time finds the first record that is at least as late, also inside a batch. If there is none, the offset is -1.
    topics: {orders: {log: {0: [early, jumbled, late]}}}
    batches: *times
    steps:
      - each: {time: [0, 1700000001050, 1700000001201, 1700000002300, 1700000002901]}
        do:
          - send: ListOffsets v7
            body: {<<: *consumer, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: <time>}]}]}
  - name: knows-the-other-landmarks
    shows: -3 finds the first record with the greatest timestamp, -4 is the start, and -5 and -6 find nothing.
    topics: {orders: {partitions: 2, log: {1: [early, jumbled, late]}}}
    batches: *times
    steps:
      - each: {mark: [-3, -4, -5, -6]}
        do:
          - send: ListOffsets v11
            body:
              <<: *consumer
              Topics:
                - Name: $topic.orders
                  Partitions: [{PartitionIndex: 0, Timestamp: <mark>}, {PartitionIndex: 1, Timestamp: <mark>}]
  - name: fails-one-partition-alone
    shows: An unknown topic or partition gets error 3, one named twice 42, a future leader epoch 75 and a too new landmark 35.
    topics: {orders: {partitions: 4, log: {1: [late]}}}
    batches: *times
    steps:
      - send: ListOffsets v6
        body:
          <<: *consumer
          Topics:
            - Name: $topic.missing
              Partitions: [{PartitionIndex: 2, Timestamp: -1}]
            - Name: $topic.orders
              Partitions:
                - {PartitionIndex: 7, Timestamp: -1}
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 0, Timestamp: -2}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1, CurrentLeaderEpoch: 1000}
                - {PartitionIndex: 3, Timestamp: -3}
  - name: checks-the-leader-epoch
    shows: ListOffsets and Fetch both accept the leader epoch that Metadata gives, and answer the next one with error 75.
    topics: {orders: {log: {0: [late]}}}
    batches: *times
    steps:
      - send: Metadata v12
        body: {AllowAutoTopicCreation: false, Topics: [{Name: $topic.orders}]}
        bind: {epoch: "Topics[0].Partitions[0].LeaderEpoch"}
      - each: {epoch: [$bound.epoch, $bound.epoch+1]}
        do:
          - send: ListOffsets v7
            body:
              <<: *consumer
              Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -1, CurrentLeaderEpoch: <epoch>}]}]
          - send: Fetch v16
            body:
              MaxWaitMs: 0
              MinBytes: 1
              MaxBytes: 52428800
              Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, PartitionMaxBytes: 1048576, CurrentLeaderEpoch: <epoch>}]}]
      - send: Fetch v9
        note: the epoch is checked before the offset
        body:
          MaxWaitMs: 0
          Topics: [{Topic: $topic.orders, Partitions: [{Partition: 0, FetchOffset: 9, PartitionMaxBytes: 1048576, CurrentLeaderEpoch: 1000}]}]
  - name: searches-a-log-out-of-order
    shows: A search finds the first record by offset, also where later batches are older or as late, and sees new batches.
    topics: {orders: {log: {0: [jumbled, early, late]}}}
    batches:
      <<: *times
      falling: {records: 3, timestamp: 1700000005000, timestamp_deltas: [0, 400, 100]}
    steps:
      - each: {batch: [early, jumbled, falling]}
        do:
          - send: Produce v11
            body: {Acks: -1, TimeoutMs: 1500, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]}
          - each: {time: [1700000002700, 1700000005100, -3]}
            do:
              - send: ListOffsets v7
                body: {<<: *consumer, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: <time>}]}]}
  - name: adds-landmarks-by-version
    shows: Each landmark gets error 35 until the version that brings it. No version has -7.
    topics: {orders: {partitions: 5, log: {0: [late], 1: [late]}}}
    batches: *times
    steps:
      - each: {v: 7..11}
        do:
          - send: ListOffsets v<v>
            body:
              <<: *consumer
              Topics:
                - Name: $topic.orders
                  Partitions:
                    - {PartitionIndex: 0, Timestamp: -3}
                    - {PartitionIndex: 1, Timestamp: -4}
                    - {PartitionIndex: 2, Timestamp: -5}
                    - {PartitionIndex: 3, Timestamp: -6}
                    - {PartitionIndex: 4, Timestamp: -7}
  - name: checks-in-order
    shows: A partition that is named twice gets 42, even under two entries of its topic. That and 35 come before error 3.
    topics: {orders: {}}
    steps:
      - send: ListOffsets v6
        body:
          <<: *consumer
          Topics:
            - {Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}
            - Name: $topic.missing
              Partitions:
                - {PartitionIndex: 0, Timestamp: -3}
                - {PartitionIndex: 1, Timestamp: -3}
                - {PartitionIndex: 1, Timestamp: -3}
            - {Name: $topic.orders, Partitions: [{PartitionIndex: 0, Timestamp: -2}]}
  - name: is-advertised
    shows: ApiVersions lists ListOffsets, in all the versions that Kafka has.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        rules: [{field: ApiKeys, is: contains, key: [ApiKey], only: [2], reason: A client sends only what is listed.}]
