ladder: opens-and-continues
shared:
  # Three batches, which start at the offsets 0, 2 and 3.
  seed: &seed
    topics:
      orders: {partitions: 2, log: {1: [first, second, third]}}
    batches: {first: 2, second: 1, third: 2}
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 52428800}
  at-0: &at-0 [{Topic: $topic.orders, TopicId: $id.orders, Partitions: [{Partition: 1, FetchOffset: 0, PartitionMaxBytes: 1048576}]}]
  at-2: &at-2 [{Topic: $topic.orders, TopicId: $id.orders, Partitions: [{Partition: 1, FetchOffset: 2, PartitionMaxBytes: 1048576}]}]
  at-3: &at-3 [{Topic: $topic.orders, TopicId: $id.orders, Partitions: [{Partition: 1, FetchOffset: 3, PartitionMaxBytes: 1048576}]}]
  open: &open
    send: Fetch v16
    body: {<<: *fetch, SessionId: 0, SessionEpoch: 0, Topics: *at-0}
    bind: {session: SessionId}
cases:
  - name: opens-and-continues
    shows: Epoch 0 gets a session id, and the fetches with epochs 1 and 2 get it back, even after its connection has closed.
    <<: *seed
    steps:
      - *open
      - send: Fetch v16
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: 1, Topics: *at-2}
      - disconnect: main
      - {send: ApiVersions v4, on: reconnected, body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}}
      - send: Fetch v16
        on: reconnected
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: 2, Topics: *at-3}
  - name: keeps-sessions-apart
    shows: Two sessions have different ids and each counts its own epochs. A fetch with epoch -1 gets none.
    <<: *seed
    steps:
      - *open
      - {<<: *open, bind: {other: SessionId}}
      - send: Fetch v16
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: 1, Topics: *at-2}
      - send: Fetch v16
        body: {<<: *fetch, SessionId: 0, SessionEpoch: -1, Topics: *at-3}
      - send: Fetch v16
        body: {<<: *fetch, SessionId: $bound.other, SessionEpoch: 1, Topics: *at-3}
  - name: refuses-a-wrong-epoch
    shows: An epoch that is skipped, repeated or below -1 gets error 71 and no topics, and the session is unharmed.
    <<: *seed
    steps:
      - *open
      - send: Fetch v16
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: 2, Topics: *at-2}
      - send: Fetch v16
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: 1, Topics: *at-2}
      - send: Fetch v16
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: 1, Topics: *at-3}
      - send: Fetch v16
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: -2, Topics: *at-3}
      - send: Fetch v16
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: 2, Topics: *at-3}
  - name: closes-a-session
    shows: Epoch -1 closes the session and is served without one. Afterwards its id gets error 70, as id 0 does.
    <<: *seed
    steps:
      - *open
      - send: Fetch v16
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: -1, Topics: *at-2}
      - send: Fetch v16
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: 1, Topics: *at-3}
      - send: Fetch v16
        body: {<<: *fetch, SessionId: 0, SessionEpoch: 1, Topics: *at-3}
      - send: Fetch v16
        note: closing what is closed is no error
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: -1, Topics: *at-3}
  - name: replaces-a-session
    shows: Epoch 0 with a session's id closes that session and opens one with a new id, even if there is none to close.
    <<: *seed
    steps:
      - *open
      - send: Fetch v16
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: 0, Topics: *at-2}
        bind: {new: SessionId}
      - send: Fetch v16
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: 1, Topics: *at-3}
      - send: Fetch v16
        body: {<<: *fetch, SessionId: $bound.new, SessionEpoch: 1, Topics: *at-3}
      - send: Fetch v16
        note: the session that it names is closed already
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: 0, Topics: *at-2}
  - name: keeps-to-names-or-ids
    shows: A session that was opened by topic id gets error 106 by name, and the other way round. Both go on.
    <<: *seed
    steps:
      - *open
      - send: Fetch v12
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: 1, Topics: *at-2}
      - send: Fetch v13
        body: {<<: *fetch, SessionId: $bound.session, SessionEpoch: 1, Topics: *at-2}
      - {<<: *open, send: Fetch v7, bind: {named: SessionId}}
      - send: Fetch v18
        body: {<<: *fetch, SessionId: $bound.named, SessionEpoch: 1, Topics: *at-2}
      - send: Fetch v12
        body: {<<: *fetch, SessionId: $bound.named, SessionEpoch: 1, Topics: *at-2}
      - send: Fetch v18
        note: the epoch is checked first
        body: {<<: *fetch, SessionId: $bound.named, SessionEpoch: 1, Topics: *at-2}
      - send: Fetch v18
        note: epoch -1 closes a session of either kind
        body: {<<: *fetch, SessionId: $bound.named, SessionEpoch: -1, Topics: *at-2}
      - send: Fetch v12
        body: {<<: *fetch, SessionId: $bound.named, SessionEpoch: 2, Topics: *at-2}
