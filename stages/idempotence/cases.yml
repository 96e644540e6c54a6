ladder: drops-a-repeat
rules:
  - api: Produce
    field: Responses.PartitionResponses.LogAppendTimeMs
    is: ignored
    reason: For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing.
shared:
  produce: &produce {Acks: -1, TimeoutMs: 5000}
cases:
  - name: gives-out-ids
    shows: InitProducerId is listed, and gives a new id at every version, even to a producer that has one.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1"}
        rules:
          - {field: ApiKeys, is: contains, only: [22], reason: A client uses only what is listed.}
      - each: {v: 0..5}
        do:
          - send: InitProducerId v<v>
            body: {TransactionalId: null}
            retry_on: [14, 15, 16]
      - send: InitProducerId v5
        body: {TransactionalId: null, ProducerId: 3, ProducerEpoch: 0}
        retry_on: [14, 15, 16]
  - name: refuses-half-an-identity
    shows: An id without an epoch, an epoch without an id, or an empty transactional id gets error 42.
    steps:
      - send: InitProducerId v5
        body: {TransactionalId: null, ProducerId: 3, ProducerEpoch: -1}
        retry_on: [14, 15, 16]
      - send: InitProducerId v5
        body: {TransactionalId: null, ProducerId: -1, ProducerEpoch: 0}
      - send: InitProducerId v5
        body: {TransactionalId: ""}
  - name: drops-a-repeat
    shows: A batch that comes again, on any connection, gets its first offset and is not stored twice.
    topics: {orders: {}}
    batches:
      first: {producer_id: 71, producer_epoch: 0, base_sequence: 0, records: 3}
      second: {producer_id: 71, producer_epoch: 0, base_sequence: 3, records: 2}
      third: {producer_id: 71, producer_epoch: 0, base_sequence: 5, records: 1}
    steps:
      - each: {batch: [first, second, second]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.first}]}]
        on: other
      - send: Produce v11
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.third}]}]
      - disk: {topic: orders, partition: 0}
  - name: remembers-five-batches
    shows: The last five batches are known again. The one before them gets error 45.
    topics: {orders: {}}
    batches:
      b0: {producer_id: 72, producer_epoch: 0, base_sequence: 0, records: 2}
      b1: {producer_id: 72, producer_epoch: 0, base_sequence: 2, records: 2}
      b2: {producer_id: 72, producer_epoch: 0, base_sequence: 4, records: 2}
      b3: {producer_id: 72, producer_epoch: 0, base_sequence: 6, records: 2}
      b4: {producer_id: 72, producer_epoch: 0, base_sequence: 8, records: 2}
      b5: {producer_id: 72, producer_epoch: 0, base_sequence: 10, records: 2}
    steps:
      - each: {batch: [b0, b1, b2, b3, b4, b5, b1, b5, b0, b1]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: refuses-a-gap
    shows: A batch that skips or overlaps sequence numbers gets error 45, and a negative sequence 87. Neither changes anything.
    topics: {orders: {}}
    batches:
      first: {producer_id: 73, producer_epoch: 0, base_sequence: 0, records: 2}
      early: {producer_id: 73, producer_epoch: 0, base_sequence: 3, records: 1}
      overlapping: {producer_id: 73, producer_epoch: 0, base_sequence: 1, records: 2}
      longer: {producer_id: 73, producer_epoch: 0, base_sequence: 0, records: 3}
      tail: {producer_id: 73, producer_epoch: 0, base_sequence: 1, records: 1}
      unnumbered: {producer_id: 73, producer_epoch: 0, base_sequence: -2, records: 1}
      second: {producer_id: 73, producer_epoch: 0, base_sequence: 2, records: 1}
    steps:
      - each: {batch: [first, early, overlapping, longer, tail, unnumbered, second, early]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: follows-epochs
    shows: A new epoch must start at sequence 0, and then the old one gets error 47.
    topics: {orders: {}}
    batches:
      old: {producer_id: 74, producer_epoch: 4, base_sequence: 0, records: 2}
      continued: {producer_id: 74, producer_epoch: 5, base_sequence: 2, records: 1}
      new: {producer_id: 74, producer_epoch: 5, base_sequence: 0, records: 2}
      late: {producer_id: 74, producer_epoch: 4, base_sequence: 2, records: 1}
    steps:
      - each: {batch: [old, continued, new, late, old, continued]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: keeps-producers-and-partitions-apart
    shows: Each producer has its own sequence in each partition, and a batch without an id is never a repeat.
    topics: {orders: {partitions: 2}}
    batches:
      mine: {producer_id: 75, producer_epoch: 0, base_sequence: 0, records: 2}
      yours: {producer_id: 76, producer_epoch: 0, base_sequence: 0, records: 2}
      plain: 1
      next: {producer_id: 75, producer_epoch: 0, base_sequence: 2, records: 1}
    steps:
      - each: {batch: [mine, yours, plain, plain, next]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - each: {batch: [mine, next]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
      - disk: {topic: orders, partition: 1}
  - name: lets-a-stranger-start-anywhere
    shows: A producer that is new to a log may start at any sequence but -1, and sequences wrap to 0.
    topics: {orders: {log: {0: [old]}}}
    batches:
      old: 2
      unnumbered: {producer_id: 77, producer_epoch: 0, base_sequence: -1, records: 1}
      high: {producer_id: 77, producer_epoch: 0, base_sequence: 2147483646, records: 3}
      wrapped: {producer_id: 77, producer_epoch: 0, base_sequence: 1, records: 1}
    steps:
      - each: {batch: [unnumbered, high, high, wrapped]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: forgets-the-old-epoch
    shows: A batch of a new epoch is no repeat of one that had its sequences in the old. The producer id 0 is an id like any other.
    topics: {orders: {}}
    batches:
      old_first: {producer_id: 0, producer_epoch: 0, base_sequence: 0, records: 2}
      old_second: {producer_id: 0, producer_epoch: 0, base_sequence: 2, records: 1}
      first: {producer_id: 0, producer_epoch: 1, base_sequence: 0, records: 2}
      second: {producer_id: 0, producer_epoch: 1, base_sequence: 2, records: 1}
    steps:
      - each: {batch: [old_first, old_second, first, second, first]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: remembers-every-producer
    shows: A producer's repeat is known after another producer has written.
    topics: {orders: {}}
    batches:
      mine: {producer_id: 79, producer_epoch: 0, base_sequence: 0, records: 2}
      yours: {producer_id: 80, producer_epoch: 0, base_sequence: 0, records: 1}
    steps:
      - each: {batch: [mine, yours, mine, yours]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
  - name: takes-only-an-appended-epoch
    shows: A batch of a new epoch that is refused leaves the old epoch in force. An epoch may rise by more than one.
    topics: {orders: {}}
    batches:
      first: {producer_id: 70, producer_epoch: 1, base_sequence: 0}
      refused: {producer_id: 70, producer_epoch: 2, base_sequence: 1}
      second: {producer_id: 70, producer_epoch: 1, base_sequence: 1}
      later: {producer_id: 70, producer_epoch: 7, base_sequence: 0}
    steps:
      - each: {batch: [first, refused, second, later]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
