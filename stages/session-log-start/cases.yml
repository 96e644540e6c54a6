shared:
  # Each partition holds the offsets 0 to 4.
  seed: &seed
    topics:
      orders: {partitions: 2, log: {0: [a, b], 1: [a, b]}}
    batches: {a: 2, b: 3}
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 52428800}
  next: &next {<<: *fetch, SessionId: $bound.session}
  p0: &p0 {Partition: 0, FetchOffset: 5, PartitionMaxBytes: 1048576}
  p1: &p1 {Partition: 1, FetchOffset: 5, PartitionMaxBytes: 1048576}
  delete-three: &delete-three
    send: DeleteRecords v2
    on: admin
    body: {TimeoutMs: 5000, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 1, Offset: 3}]}]}
cases:
  - name: tells-a-moved-start
    shows: A partition whose log start has moved is listed once, though it has no new record.
    <<: *seed
    steps:
      - send: Fetch v16
        note: opens a session at the end of both partitions
        body: {<<: *fetch, SessionEpoch: 0, Topics: [{TopicId: $id.orders, Partitions: [*p0, *p1]}]}
        bind: {session: SessionId}
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 1}}
      - *delete-three
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 2}}
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 3}}
  - name: overtakes-the-offset
    shows: Once the start has passed the session's offset, each reply has error 1, until the client moves.
    <<: *seed
    steps:
      - send: Fetch v16
        body: {<<: *fetch, SessionEpoch: 0, Topics: [{TopicId: $id.orders, Partitions: [*p0, {<<: *p1, FetchOffset: 2}]}]}
        bind: {session: SessionId}
      - *delete-three
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 1}}
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 2}}
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 3, Topics: [{TopicId: $id.orders, Partitions: [*p1]}]}}
