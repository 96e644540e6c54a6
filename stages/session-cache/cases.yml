ladder: serves-without-a-session
shared:
  seed: &seed
    topics:
      orders: {partitions: 2, log: {1: [old]}}
    batches: {old: 2}
  # Kafka splits its slots among eight shards, which new sessions try in turn. These cases free the slot that its
  # next session will try, so that a broker with one cache answers as Kafka does.
  eight-slots: &eight-slots {max.incremental.fetch.session.cache.slots: 8}
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 52428800}
  narrow: &narrow [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}]
  wide: &wide
    - TopicId: $id.orders
      Partitions:
        - {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}
        - {Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}
  fill: &fill
    each: {n: 1..8}
    do:
      - {send: Fetch v16, body: {<<: *fetch, SessionEpoch: 0, Topics: *narrow}, bind: {s<n>: SessionId}}
  open-wide: &open-wide {send: Fetch v16, body: {<<: *fetch, SessionEpoch: 0, Topics: *wide}}
cases:
  - name: serves-without-a-session
    shows: With all eight slots taken by young sessions, a ninth client gets its records and id 0, and the eight stay.
    <<: *seed
    settings: *eight-slots
    steps:
      - *fill
      - *open-wide
      - send: Fetch v16
        note: to replace a session that does not exist frees no slot
        body: {<<: *fetch, SessionId: 4711, SessionEpoch: 0, Topics: *wide}
      - each: {n: 1..8}
        do:
          - {send: Fetch v16, body: {<<: *fetch, SessionId: $bound.s<n>, SessionEpoch: 1}}
  - name: reuses-a-freed-slot
    shows: A session that is replaced, closed or emptied frees its slot for one other.
    <<: *seed
    settings: *eight-slots
    steps:
      - *fill
      - {send: Fetch v16, body: {<<: *fetch, SessionId: $bound.s1, SessionEpoch: 0, Topics: *wide}}
      - {send: Fetch v16, body: {<<: *fetch, SessionId: $bound.s2, SessionEpoch: -1}}
      - *open-wide
      - send: Fetch v16
        body: {<<: *fetch, SessionId: $bound.s3, SessionEpoch: 1, ForgottenTopicsData: [{TopicId: $id.orders, Partitions: [0]}]}
      - *open-wide
      - *open-wide
  - name: turns-sessions-off
    shows: With no slots, every fetch is served in full and with id 0.
    <<: *seed
    settings: {max.incremental.fetch.session.cache.slots: 0}
    steps:
      - *open-wide
      - *open-wide
