ladder: waits-for-max-wait
shared:
  # Partition 1 holds the offsets 0 and 1, and partitions 0 and 2 nothing. A new batch is 86 bytes.
  seed: &seed
    topics:
      orders: {partitions: 3, log: {1: [old]}}
    batches: {old: 2, first: 1, second: 1}
  at-the-start: &at-the-start {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
  at-the-end: &at-the-end {Partition: 1, FetchOffset: 2, PartitionMaxBytes: 1048576}
  empty: &empty {Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}
  brief: &brief {MaxWaitMs: 250, MinBytes: 1, MaxBytes: 52428800}
  patient: &patient {MaxWaitMs: 8000, MinBytes: 1, MaxBytes: 52428800}
  produce: &produce {Acks: -1, TimeoutMs: 1500}
cases:
  - name: waits-for-max-wait
    shows: A fetch at the end of the log is answered, with no records, only when MaxWaitMs is up.
    <<: *seed
    steps:
      - send: Fetch v16
        body: {<<: *brief, Topics: [{TopicId: $id.orders, Partitions: [*at-the-end]}]}
        timed_ms: 200
  - name: answers-at-once-when-it-can
    shows: A fetch does not wait if it finds records, if an offset is out of range, if MinBytes is 0 or MaxWaitMs negative, or if it names no partition that exists.
    <<: *seed
    steps:
      - send: Fetch v16
        body: {<<: *patient, Topics: [{TopicId: $id.orders, Partitions: [*empty, *at-the-start]}]}
        timed_ms: 4000
      - send: Fetch v16
        body: {<<: *patient, Topics: [{TopicId: $id.orders, Partitions: [*empty, {<<: *at-the-end, FetchOffset: 3}]}]}
        timed_ms: 4000
      - send: Fetch v16
        body: {<<: *patient, MinBytes: 0, Topics: [{TopicId: $id.orders, Partitions: [*at-the-end]}]}
        timed_ms: 4000
      - send: Fetch v16
        body: {<<: *patient, MaxWaitMs: -1, Topics: [{TopicId: $id.orders, Partitions: [*at-the-end]}]}
        timed_ms: 4000
      - {send: Fetch v16, body: {<<: *patient, Topics: [{TopicId: $id.missing, Partitions: [*empty]}]}, timed_ms: 4000}
      - {send: Fetch v16, body: {<<: *patient, Topics: []}, timed_ms: 4000}
  - name: wakes-on-produce
    shows: A batch for any one of their partitions wakes all waiting fetches, and a batch for another wakes none.
    <<: *seed
    steps:
      - send: Fetch v16
        on: consumer
        as: both
        body: {<<: *patient, Topics: [{TopicId: $id.orders, Partitions: [*empty, *at-the-end]}]}
      - send: Fetch v16
        on: other-consumer
        as: one
        body: {<<: *patient, Topics: [{TopicId: $id.orders, Partitions: [*at-the-end]}]}
      - {await: both, listen_ms: 100}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.first}]}]}
      - {await: both, listen_ms: 100}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.second}]}]}
      - {await: both, timed_ms: 6000}
      - {await: one, timed_ms: 6000}
  - name: gathers-min-bytes
    shows: With MinBytes 172, one batch of 86 bytes is not enough, and a second in another partition is.
    <<: *seed
    steps:
      - send: Fetch v16
        on: consumer
        as: poll
        body: {<<: *patient, MinBytes: 172, Topics: [{TopicId: $id.orders, Partitions: [*at-the-end, *empty]}]}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.first}]}]}
      - {await: poll, listen_ms: 100}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 2, Records: $batch.second}]}]}
      - {await: poll, timed_ms: 6000}
  - name: sends-what-there-is
    shows: When the time is up before MinBytes is reached, the reply has the records that there are.
    <<: *seed
    steps:
      - send: Fetch v16
        body: {<<: *brief, MinBytes: 5000, Topics: [{TopicId: $id.orders, Partitions: [*at-the-start]}]}
        timed_ms: 200
  - name: keeps-replies-in-order
    shows: A request behind a waiting fetch on the same connection is answered after it.
    <<: *seed
    steps:
      - send: Fetch v16
        as: poll
        hold: true
        body: {<<: *brief, MaxWaitMs: 150, Topics: [{TopicId: $id.orders, Partitions: [*at-the-end]}]}
      - send: ApiVersions v4
        as: behind
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
      - await: poll
      - await: behind
  - name: wakes-for-any-topic
    shows: A batch for a fetch's second topic wakes it too.
    topics: {audit: {partitions: 3}, orders: {partitions: 3}}
    batches: {first: 1}
    steps:
      - send: Fetch v16
        on: consumer
        as: poll
        body: {<<: *patient, Topics: [{TopicId: $id.audit, Partitions: [*empty]}, {TopicId: $id.orders, Partitions: [*empty]}]}
      - {await: poll, listen_ms: 100}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 2, Records: $batch.first}]}]}
      - {await: poll, timed_ms: 6000}
  - name: keeps-its-deadline
    shows: A batch that is not enough for MinBytes does not make the wait begin again.
    <<: *seed
    steps:
      - send: Produce v11
        on: producer
        note: a broker's first append may be slow, so it is made before the clock runs
        body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.first}]}]}
      - send: Fetch v16
        on: consumer
        as: poll
        body: {<<: *patient, MaxWaitMs: 1700, MinBytes: 5000, Topics: [{TopicId: $id.orders, Partitions: [*at-the-end]}]}
      - pause_ms: 850
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.second}]}]}
      - {await: poll, timed_ms: 2500}
  - name: keeps-waiting-fetches-apart
    shows: When one fetch is answered, another on the same partition waits on, and counts the bytes that it found at first. Any append wakes it.
    topics:
      orders: {partitions: 3, log: {1: [old]}}
    batches: {old: 1, first: 1, second: 1}
    steps:
      - send: Fetch v16
        on: consumer
        as: three-batches
        body: {<<: *patient, MinBytes: 258, Topics: [{TopicId: $id.orders, Partitions: [*at-the-start]}]}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.first}]}]}
      - send: Fetch v16
        on: other-consumer
        body: {<<: *brief, MaxWaitMs: 50, Topics: [{TopicId: $id.orders, Partitions: [*at-the-end]}]}
      - send: Produce v11
        on: producer
        as: unanswered
        body:
          <<: *produce
          Acks: 0
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.first}, {Index: 1, Records: $batch.second}]}]
      - {await: three-batches, timed_ms: 6000}
