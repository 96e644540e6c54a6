ladder: continues-the-offsets
shared:
  produce: &produce {Acks: -1, TimeoutMs: 1500}
cases:
  - name: continues-the-offsets
    shows: Each batch gets the offsets after the one before, in the reply and on disk.
    topics: {orders: {partitions: 2}}
    batches: {first: 2, second: 1, third: 1}
    steps:
      - each: {batch: [first, second, third]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 1}
  - name: continues-a-stored-log
    shows: Each partition goes on from the records that its log held when the broker started.
    topics:
      orders: {partitions: 2, log: {0: [old], 1: [older, newer]}}
    batches: {old: 4, older: 3, newer: 2, one: 1, two: {records: 2, key_bytes: -1, headers: 2}}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData:
            - Name: $topic.orders
              PartitionData: [{Index: 0, Records: $batch.one}, {Index: 1, Records: $batch.two}]
      - disk: {topic: orders, partition: 0}
      - disk: {topic: orders, partition: 1}
  - name: shares-offsets-among-clients
    shows: Offsets belong to the partition, whichever connection a batch comes on.
    topics: {orders: {}}
    batches: {first: 3, second: 2, third: 1}
    steps:
      - send: Produce v11
        on: one
        body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.first}]}]}
      - send: Produce v11
        on: other
        body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.second}]}]}
      - send: Produce v11
        on: one
        body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.third}]}]}
      - disk: {topic: orders, partition: 0}
  - name: fails-one-partition-alone
    shows: Unknown partitions and topics get error 3, and the partition between them is still appended to.
    topics:
      orders: {partitions: 2, log: {1: [old]}}
    batches: {old: 2, new: 1, lost: 1}
    steps:
      - send: Produce v11
        body:
          <<: *produce
          TopicData:
            - Name: $topic.missing
              PartitionData: [{Index: 4, Records: $batch.lost}]
            - Name: $topic.orders
              PartitionData:
                - {Index: 7, Records: $batch.lost}
                - {Index: 1, Records: $batch.new}
                - {Index: -1, Records: $batch.lost}
      - disk: {topic: orders, partition: 1}
  - name: stores-a-large-batch
    shows: A batch of 20 KB, with more records than one byte can count, is stored whole and counted rightly.
    topics: {orders: {}}
    batches: {large: {records: 300, value_bytes: 52}, next: 1}
    steps:
      - each: {batch: [large, next]}
        do:
          - send: Produce v11
            body:
              <<: *produce
              TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.<batch>}]}]
      - disk: {topic: orders, partition: 0}
  - name: gives-racing-batches-their-own-offsets
    shows: Batches that reach a partition at the same moment, on eight connections, get offsets without overlaps or gaps.
    topics:
      orders: {partitions: 6, log: {1: [old]}}
    batches: {old: 2}
    steps:
      - storm: racing-appends
        with: {producers: 8, rounds: 24}
