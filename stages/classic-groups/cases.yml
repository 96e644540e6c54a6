ladder: elects-a-protocol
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
      - {await: b-join, bind: {b: MemberId}}
      - {send: JoinGroup v9, on: c, body: *join-b}
      - {send: JoinGroup v9, on: c, body: {<<: *join, ProtocolType: $text.other}}
      - {send: JoinGroup v9, note: a member is checked like a newcomer, body: {<<: *join-b, MemberId: $bound.a}}
      - {send: JoinGroup v9, body: {<<: *join, MemberId: $bound.a, ProtocolType: $text.other}}
      - *a-beats
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $bound.b}]}}
      - {<<: *a-joins, note: a member that has left narrows the choice no more}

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
      - {send: JoinGroup v9, on: b, note: the leader has not assigned yet, body: {<<: *join-b, MemberId: $bound.b}}
      - *a-assigns-both
      - *b-syncs
      - {send: JoinGroup v9, on: b, body: {<<: *join-b, MemberId: $bound.b}}
      - *a-beats
      - *b-syncs
      - send: JoinGroup v9
        on: b
        body: {<<: *join, MemberId: $bound.b, Protocols: [{Name: $text.first, Metadata: $bytes.changed}]}
        as: b-change
      - *a-hears
      - *a-joins
      - await: b-change

  - name: any-change-counts
    shows: A member starts a rebalance by new metadata for a protocol that lost, by a new order of protocols, or by dropping one. It does so even before the leader has assigned.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - <<: *a-joins
        body: {<<: *join, MemberId: $bound.a, Protocols: [{Name: $text.first, Metadata: $bytes.a1}, {Name: $text.second, Metadata: $bytes.b2}]}
      - <<: *a-joins
        body: {<<: *join, MemberId: $bound.a, Protocols: [{Name: $text.second, Metadata: $bytes.b2}, {Name: $text.first, Metadata: $bytes.a1}]}
      - <<: *a-joins
        body: {<<: *join, MemberId: $bound.a, Protocols: [{Name: $text.second, Metadata: $bytes.b2}]}

  - name: join-is-sent-again
    shows: A member that gives up waiting, and sends its JoinGroup again on a new connection, is answered there and counted once.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - *b-asks
      - *b-joins
      - *a-hears
      - disconnect: b
      - {<<: *b-joins, on: b-again, as: b-again}
      - {await: b-again, listen_ms: 100}
      - *a-joins
      - await: b-again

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
            - {Name: $topic.orders, Partitions: [{PartitionIndex: 0}, {PartitionIndex: 1}]}
            - {Name: $topic.refunds, Partitions: [{PartitionIndex: 0}]}
      - &fetch {send: OffsetFetch v9, body: {Groups: [{GroupId: $group.readers, Topics: null}]}}
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $bound.a}]}}
      - *delete
      - *fetch
      - {send: JoinGroup v3, body: {<<: *join, GroupId: $group.workers}, retry_on: *loading, bind: {b: MemberId}}
      - &delete-of-workers
        send: OffsetDelete v0
        body: {GroupId: $group.workers, Topics: [{Name: $topic.refunds, Partitions: [{PartitionIndex: 0}]}]}
      - {send: LeaveGroup v5, body: {GroupId: $group.workers, Members: [{MemberId: $bound.b}]}}
      - *delete-of-workers

  - name: every-subscription-counts
    shows: OffsetDelete gets error 86 for each topic of each member, by its metadata for the elected protocol.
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
        note: under "range" it subscribes to "sub-c", in version 1
        body:
          <<: *two-topics
          Protocols:
            - {Name: roundrobin, Metadata: "0000 00000000 ffffffff"}
            - {Name: range, Metadata: "0001 00000001 0005 7375622d63 ffffffff 00000000"}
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

  - name: older-sync-is-fenced
    shows: A SyncGroup before v5 names no protocol. It still gets errors 25 and 22, and these come before 27.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - *b-asks
      - *b-joins
      - *a-hears
      - {send: SyncGroup v4, body: {<<: *a, MemberId: $member.ghost}}
      - {send: SyncGroup v4, body: {<<: *a, GenerationId: $bound.generation+1}}
      - *a-joins
      - await: b-join

  - name: older-leave-has-one-result
    shows: Before v3 a LeaveGroup names one member, so a stranger's error 25 is the reply's own.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - *a-assigns-itself
      - {send: LeaveGroup v2, body: {GroupId: $group.readers, MemberId: $member.ghost}}
      - *a-beats

  - name: is-advertised
    shows: ApiVersions lists the four APIs of the classic protocol, in all the versions that Kafka has.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        rules: [{field: ApiKeys, is: contains, key: [ApiKey], only: [11, 12, 13, 14], reason: A client sends only what is listed.}]
