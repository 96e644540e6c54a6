ladder: one-member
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
  - name: one-member
    shows: A member is given an id, joins with it, leads, assigns, heartbeats and leaves. Then it is unknown.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - *a-assigns-itself
      - *a-beats
      - send: LeaveGroup v5
        body: {GroupId: $group.readers, Members: [{MemberId: $bound.a, Reason: done}, {MemberId: $member.ghost}]}
      - *a-beats

  - name: second-member
    shows: A newcomer waits until the first member has joined again. The leader alone sees the members, and a follower's SyncGroup waits for the leader's.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - *a-assigns-itself
      - *b-asks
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

  - name: elects-a-protocol
    shows: The group takes a protocol that all members know, and the leader gets their metadata for that one. A member that shares none, or is of another type, gets error 23.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - send: JoinGroup v3
        on: b
        body: {<<: *join, Protocols: [{Name: $text.third, Metadata: $bytes.b3}, {Name: $text.second, Metadata: $bytes.b2}]}
        as: b-join
      - *a-hears
      - *a-joins
      - await: b-join
      - {send: JoinGroup v9, on: c, body: *join-b}
      - {send: JoinGroup v9, on: c, body: {<<: *join, ProtocolType: $text.other}}
      - *a-beats

  - name: majority-elects
    shows: Each round elects anew, and two votes beat the leader's one. A protocol that only some members know lets nobody in.
    steps:
      - *find
      - send: JoinGroup v3
        body: &knows-three
          <<: *join
          Protocols:
            - {Name: $text.first, Metadata: $bytes.a1}
            - {Name: $text.second, Metadata: $bytes.a2}
            - {Name: $text.third, Metadata: $bytes.a3}
        retry_on: *loading
        bind: {a: MemberId, generation: GenerationId}
      - {send: JoinGroup v3, on: b, body: *join, as: b-join}
      - *a-hears
      - &a-votes {<<: *a-joins, body: {<<: *knows-three, MemberId: $bound.a}}
      - {await: b-join, bind: {b: MemberId}}
      - {send: JoinGroup v9, on: c, body: {<<: *join, Protocols: [{Name: $text.third, Metadata: $bytes.c3}]}}
      - send: JoinGroup v3
        on: c
        body: &prefers-second
          <<: *join
          Protocols: [{Name: $text.second, Metadata: $bytes.b2}, {Name: $text.first, Metadata: $bytes.b1}]
        as: c-join
      - *a-hears
      - {send: JoinGroup v3, on: b, body: {<<: *prefers-second, MemberId: $bound.b}, as: b-again}
      - *a-votes
      - await: b-again
      - await: c-join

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

  - name: leaving-during-a-rebalance
    shows: A member that is removed while its JoinGroup waits gets error 25. The round is completed when the last member that it waits for leaves.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - *b-asks
      - *b-joins
      - *a-hears
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $bound.b}]}}
      - await: b-join
      - *a-joins
      - *b-asks
      - {<<: *b-joins, as: b-again}
      - *a-hears
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $bound.a}]}}
      - await: b-again

  - name: empty-again
    shows: The id of a member that has left is of no more use. A group that is empty again takes any protocol type.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $bound.a}]}}
      - {send: JoinGroup v9, body: {<<: *join, MemberId: $bound.a}}
      - {send: JoinGroup v3, body: {<<: *join, ProtocolType: $text.other, Protocols: [{Name: $text.third, Metadata: $bytes.a3}]}}

  - name: joining-again
    shows: A follower that repeats its join gets the same generation, and disturbs nobody. One that changes its metadata starts a rebalance, and so does any join by the leader of a stable group.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - {<<: *a-joins, note: the group is not stable yet}
      - *a-assigns-itself
      - *a-joins
      - *b-asks
      - *b-joins
      - *a-hears
      - *a-joins
      - await: b-join
      - *a-assigns-both
      - *b-syncs
      - {send: JoinGroup v9, on: b, body: {<<: *join-b, MemberId: $bound.b}}
      - *a-beats
      - send: JoinGroup v9
        on: b
        body: {<<: *join, MemberId: $bound.b, Protocols: [{Name: $text.first, Metadata: $bytes.changed}]}
        as: b-change
      - *a-hears
      - *a-joins
      - await: b-change

  - name: rebalance-interrupts-sync
    shows: A follower that waits for its assignment gets error 27 when a new rebalance starts.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - *b-asks
      - *b-joins
      - *a-hears
      - *a-joins
      - await: b-join
      - {<<: *b-syncs, as: b-sync}
      - {await: b-sync, listen_ms: 100}
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $bound.a}]}}
      - await: b-sync
      - *b-syncs

  - name: refuses-bad-joins
    shows: An empty group id gets error 24, a session timeout out of bounds 26, no protocol 23, and an id that the broker never gave 25.
    steps:
      - *find
      - {send: JoinGroup v9, body: {<<: *join, MemberId: $member.ghost}, retry_on: *loading}
      - {send: JoinGroup v9, body: {<<: *join, GroupId: ""}}
      - {send: JoinGroup v9, body: {<<: *join, SessionTimeoutMs: 5999}}
      - {send: JoinGroup v9, body: {<<: *join, SessionTimeoutMs: 1800001}}
      - {send: JoinGroup v9, body: {<<: *join, Protocols: []}}
      - *a-asks
      - *a-joins
      - {send: JoinGroup v9, body: {<<: *join, MemberId: $member.ghost}}
      - each: {ms: [6000, 1800000]}
        do: {send: JoinGroup v9, note: the bounds themselves are allowed, body: {<<: *join, SessionTimeoutMs: <ms>}}

  - name: fences-strangers
    shows: An unknown member or group gets error 25, a wrong generation 22, and a SyncGroup with a wrong or missing protocol 23.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], MemberId: $member.ghost}}
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], GenerationId: $bound.generation+1}}
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], ProtocolName: $text.second}}
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], ProtocolType: $text.other}}
      - {send: SyncGroup v5, body: *a}
      - *a-assigns-itself
      - {send: Heartbeat v4, body: {<<: *a, MemberId: $member.ghost}}
      - {send: Heartbeat v4, body: {<<: *a, GenerationId: $bound.generation-1}}
      - {send: Heartbeat v4, body: {<<: *a, GroupId: $group.nobody}, retry_on: *loading}
      - {send: LeaveGroup v2, body: {GroupId: $group.readers, MemberId: $member.ghost}}
      - *a-beats

  - name: fences-during-a-rebalance
    shows: Errors 25 and 22 come before 27. Once the round is completed, the generation before it is wrong.
    steps:
      - *find
      - *a-asks
      - {<<: *a-joins, bind: {generation: GenerationId, first: GenerationId}}
      - *b-asks
      - *b-joins
      - *a-hears
      - each: {request: [Heartbeat, SyncGroup]}
        do:
          - {send: <request> v4, body: {<<: *a, MemberId: $member.ghost}}
          - {send: <request> v4, body: {<<: *a, GenerationId: $bound.generation+1}}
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
      - {send: OffsetCommit v9, body: *commit}
      - *a-joins
      - await: b-join
      - *fetch

  - name: offsets-in-use-stay
    shows: OffsetDelete gets error 86 for a topic that a consumer subscribes to, until it has left. A live group of another protocol type gets error 68.
    topics: {orders: {name: subscribed}, refunds: {}}
    steps:
      - *find
      - send: JoinGroup v3
        note: the metadata is a version 0 subscription to "subscribed"
        body:
          <<: *join
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 000a 73756273637269626564 ffffffff"}]
        retry_on: *loading
        bind: {a: MemberId, generation: GenerationId}
      - {send: SyncGroup v3, body: *a}
      - {send: OffsetCommit v9, body: *commit}
      - &delete
        send: OffsetDelete v0
        body:
          GroupId: $group.readers
          Topics:
            - {Name: $topic.orders, Partitions: [{PartitionIndex: 0}]}
            - {Name: $topic.refunds, Partitions: [{PartitionIndex: 0}]}
      - *fetch
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $bound.a}]}}
      - *delete
      - *fetch
      - {send: JoinGroup v3, body: {<<: *join, GroupId: $group.workers}, retry_on: *loading}
      - send: OffsetDelete v0
        body: {GroupId: $group.workers, Topics: [{Name: $topic.refunds, Partitions: [{PartitionIndex: 0}]}]}

  - name: every-subscription-counts
    shows: OffsetDelete gets error 86 for each topic of each member.
    topics: {orders: {name: sub-a}, refunds: {name: sub-b}, returns: {name: sub-c}, others: {}}
    steps:
      - *find
      - send: JoinGroup v3
        note: it subscribes to "sub-a" and "sub-b"
        body: &two-topics
          <<: *join
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000002 0005 7375622d61 0005 7375622d62 ffffffff"}]
        retry_on: *loading
        bind: {a: MemberId, generation: GenerationId}
      - send: JoinGroup v3
        on: b
        note: it subscribes to "sub-c"
        body: {<<: *two-topics, Protocols: [{Name: range, Metadata: "0000 00000001 0005 7375622d63 ffffffff"}]}
        as: b-join
      - *a-hears
      - {send: JoinGroup v3, body: {<<: *two-topics, MemberId: $bound.a}}
      - await: b-join
      - send: OffsetDelete v0
        body:
          GroupId: $group.readers
          Topics:
            - each: {t: [orders, refunds, returns, others]}
              do: {Name: $topic.<t>, Partitions: [{PartitionIndex: 0}]}

  - name: older-versions
    shows: Before v4 a first JoinGroup joins at once. Every older version of the four requests does its work.
    steps:
      - *find
      - each: {v: 0..3}
        do:
          - send: JoinGroup v<v>
            body: {<<: *join, GroupId: $group.g<v>}
            retry_on: *loading
            bind: {a: MemberId, generation: GenerationId}
          - send: SyncGroup v<v>
            body: {<<: *a, GroupId: $group.g<v>, Assignments: [{MemberId: $bound.a, Assignment: $bytes.all}]}
          - {send: Heartbeat v<v>, body: {<<: *a, GroupId: $group.g<v>}}
          - {send: LeaveGroup v<v>, body: {GroupId: $group.g<v>, MemberId: $bound.a, Members: [{MemberId: $bound.a}]}}
          - {send: Heartbeat v<v>, body: {<<: *a, GroupId: $group.g<v>}}
      - each: {v: 4..8}
        do:
          - {send: JoinGroup v<v>, body: {<<: *join, GroupId: $group.g<v>}, retry_on: *loading, bind: {a: MemberId}}
          - send: JoinGroup v<v>
            body: {<<: *join, GroupId: $group.g<v>, MemberId: $bound.a}
            bind: {generation: GenerationId}
      - send: SyncGroup v4
        body: {<<: *a, GroupId: $group.g8, Assignments: [{MemberId: $bound.a, Assignment: $bytes.all}]}
      - {send: LeaveGroup v4, body: {GroupId: $group.g8, Members: [{MemberId: $bound.a}]}}
      - {send: Heartbeat v4, body: {<<: *a, GroupId: $group.g8}}
