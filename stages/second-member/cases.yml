ladder: second-member
settings:
  group.initial.rebalance.delay.ms: 0
shared:
  find: &find
    send: FindCoordinator v3
    body: {Key: $group.readers}
    retry_on: [15]
  loading: &loading [14, 15, 16]
  join: &join
    GroupId: $group.readers
    SessionTimeoutMs: 60000
    RebalanceTimeoutMs: 60000
    ProtocolType: $text.kind
    Protocols: [{Name: $text.first, Metadata: $bytes.a1}, {Name: $text.second, Metadata: $bytes.a2}]
  join-b: &join-b
    <<: *join
    Protocols: [{Name: $text.first, Metadata: $bytes.b1}]
  a: &a {GroupId: $group.readers, MemberId: $bound.a, GenerationId: $bound.generation}
  b: &b {<<: *a, MemberId: $bound.b}
  agreed: &agreed {ProtocolType: $text.kind, ProtocolName: $text.first}
  commit: &commit
    GroupId: $group.readers
    MemberId: $bound.a
    GenerationIdOrMemberEpoch: $bound.generation
    Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 12}]}]
  steps:
    - &a-asks {send: JoinGroup v9, body: *join, retry_on: *loading, bind: {a: MemberId}}
    - &a-joins {send: JoinGroup v9, body: {<<: *join, MemberId: $bound.a}, bind: {generation: GenerationId}}
    - &a-assigns-itself
      send: SyncGroup v5
      body: {<<: [*a, *agreed], Assignments: [{MemberId: $bound.a, Assignment: $bytes.all}]}
    - &a-beats {send: Heartbeat v4, body: *a}
    - &b-asks {send: JoinGroup v9, on: b, body: *join-b, bind: {b: MemberId}}
    - &b-joins {send: JoinGroup v9, on: b, body: {<<: *join-b, MemberId: $bound.b}, as: b-join}
    - &a-hears {send: Heartbeat v4, body: *a, until: {ErrorCode: 27}}
    - &a-assigns-both
      send: SyncGroup v5
      body:
        <<: [*a, *agreed]
        Assignments: [{MemberId: $bound.b, Assignment: $bytes.for_b}, {MemberId: $bound.a, Assignment: $bytes.for_a}]
    - &b-syncs {send: SyncGroup v5, on: b, body: {<<: [*b, *agreed]}}

cases:
  - name: second-member
    shows: A newcomer waits until the first member has joined again. The leader alone sees the members, and a follower's SyncGroup waits for the leader's.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - *a-assigns-itself
      - *b-asks
      - {<<: *a-beats, note: giving out an id disturbs nobody}
      - *b-joins
      - *a-hears
      - *a-joins
      - await: b-join
      - {<<: *b-syncs, as: b-sync}
      - {await: b-sync, listen_ms: 100}
      - *a-assigns-both
      - await: b-sync
      - *a-beats
      - {send: Heartbeat v4, on: b, body: *b}

  - name: only-the-leader-assigns
    shows: Assignments count only in the leader's first SyncGroup of a generation.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - *b-asks
      - *b-joins
      - *a-hears
      - *a-joins
      - await: b-join
      - send: SyncGroup v5
        on: b
        body: {<<: [*b, *agreed], Assignments: [{MemberId: $bound.b, Assignment: $bytes.all}]}
        as: b-sync
      - {await: b-sync, listen_ms: 100}
      - *a-assigns-both
      - await: b-sync
      - *a-assigns-itself
      - *b-syncs

  - name: leader-leaves
    shows: When a member leaves, the others hear error 27 and join again. If it was the leader, another leads.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - *b-asks
      - *b-joins
      - *a-hears
      - *a-joins
      - await: b-join
      - *a-assigns-both
      - *b-syncs
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $bound.a}]}}
      - {send: Heartbeat v4, on: b, body: *b}
      - {send: JoinGroup v9, on: b, body: {<<: *join-b, MemberId: $bound.b}, bind: {generation: GenerationId}}
      - <<: *b-syncs
        note: a member that is assigned nothing gets no bytes

  - name: three-members
    shows: A round waits for every member, and shows the leader each one's latest metadata. The leader's SyncGroup answers all that wait. Two followers that leave in one request start a rebalance.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - *b-asks
      - *b-joins
      - *a-hears
      - *a-joins
      - await: b-join
      - {<<: *b-asks, on: c, bind: {c: MemberId}}
      - {send: JoinGroup v9, on: c, body: {<<: *join-b, MemberId: $bound.c}, as: c-join}
      - *a-hears
      - {send: JoinGroup v9, body: {<<: *join, MemberId: $bound.a}, as: a-again}
      - {await: a-again, listen_ms: 100}
      - {send: JoinGroup v9, on: b, body: {<<: *join, MemberId: $bound.b, Protocols: [{Name: $text.first, Metadata: $bytes.changed}]}}
      - {await: a-again, bind: {generation: GenerationId}}
      - await: c-join
      - {<<: *b-syncs, as: b-sync}
      - {send: SyncGroup v5, on: c, body: {<<: [*a, *agreed], MemberId: $bound.c}, as: c-sync}
      - {await: c-sync, listen_ms: 100}
      - *a-assigns-both
      - await: b-sync
      - await: c-sync
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $bound.b}, {MemberId: $bound.c}]}}
      - *a-beats
      - *a-joins

  - name: fences-during-a-rebalance
    shows: Errors 25, 22 and 23 come before 27. Once the round is completed, the generation before it is wrong.
    steps:
      - *find
      - *a-asks
      - {<<: *a-joins, bind: {generation: GenerationId, first: GenerationId}}
      - *b-asks
      - *b-joins
      - *a-hears
      - {send: Heartbeat v4, body: {<<: *a, MemberId: $member.ghost}}
      - {send: Heartbeat v4, body: {<<: *a, GenerationId: $bound.generation+1}}
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], MemberId: $member.ghost}}
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], GenerationId: $bound.generation+1}}
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], ProtocolName: $text.second}}
      - *a-joins
      - await: b-join
      - {send: Heartbeat v4, body: {<<: *a, GenerationId: $bound.first}}

  - name: only-members-commit
    shows: A live group takes commits only from its members, in its generation. It does so while a rebalance is being prepared, but not while assignments are awaited.
    topics: {orders: {}}
    steps:
      - *find
      - *a-asks
      - *a-joins
      - {send: OffsetCommit v9, body: *commit}
      - *a-assigns-itself
      - {send: OffsetCommit v9, body: {<<: *commit, MemberId: "", GenerationIdOrMemberEpoch: -1}}
      - {send: OffsetCommit v9, note: for a member -1 is a wrong generation, body: {<<: *commit, GenerationIdOrMemberEpoch: -1}}
      - {send: OffsetCommit v9, body: {<<: *commit, MemberId: $member.ghost}}
      - {send: OffsetCommit v9, body: {<<: *commit, GenerationIdOrMemberEpoch: $bound.generation+1}}
      - &fetch {send: OffsetFetch v9, body: {Groups: [{GroupId: $group.readers, Topics: null}]}}
      - *b-asks
      - *b-joins
      - *a-hears
      - {send: OffsetCommit v9, body: {<<: *commit, MemberId: "", GenerationIdOrMemberEpoch: -1}}
      - {send: OffsetCommit v9, body: *commit}
      - *a-joins
      - await: b-join
      - *fetch
