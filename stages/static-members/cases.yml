ladder: follower-restarts
settings:
  group.initial.rebalance.delay.ms: 0
  group.min.session.timeout.ms: 50
shared:
  find: &find
    send: FindCoordinator v3
    body: {Key: $group.readers}
    retry_on: [15]
  join: &join
    GroupId: $group.readers
    GroupInstanceId: $text.host_a
    SessionTimeoutMs: 60000
    RebalanceTimeoutMs: 60000
    ProtocolType: $text.kind
    Protocols: [{Name: $text.first, Metadata: $bytes.a1}, {Name: $text.second, Metadata: $bytes.a2}]
  join-b: &join-b {<<: *join, GroupInstanceId: $text.host_b, Protocols: [{Name: $text.first, Metadata: $bytes.b1}]}
  a: &a {GroupId: $group.readers, GroupInstanceId: $text.host_a, MemberId: $bound.a, GenerationId: $bound.generation}
  b: &b {<<: *a, GroupInstanceId: $text.host_b, MemberId: $bound.b}
  steps:
    - &a-starts {send: JoinGroup v9, body: *join, retry_on: [14, 15, 16], bind: {a: MemberId, generation: GenerationId}}
    - &a-assigns-itself
      send: SyncGroup v4
      body: {<<: *a, Assignments: [{MemberId: $bound.a, Assignment: $bytes.all}]}
    - &a-beats {send: Heartbeat v4, body: *a}

cases:
  - name: follower-restarts
    shows: A static member joins in one step. When it starts again it gets a new id, the same generation and its old assignment, and the others notice nothing.
    steps:
      - *find
      - *a-starts
      - {send: JoinGroup v9, on: b, body: *join-b, as: b-join}
      - {<<: *a-beats, until: {ErrorCode: 27}}
      - {send: JoinGroup v9, body: {<<: *join, MemberId: $bound.a}, bind: {generation: GenerationId}}
      - {await: b-join, bind: {b: MemberId}}
      - send: SyncGroup v4
        body:
          <<: *a
          Assignments: [{MemberId: $bound.a, Assignment: $bytes.for_a}, {MemberId: $bound.b, Assignment: $bytes.for_b}]
      - {send: SyncGroup v4, on: b, body: *b}
      - {send: JoinGroup v9, on: b-again, body: *join-b, bind: {b: MemberId}}
      - {send: SyncGroup v4, on: b-again, body: *b}
      - *a-beats

  - name: leader-restarts
    shows: A leader that is back is told to skip assigning. Before v9 it is not told that it leads.
    steps:
      - *find
      - *a-starts
      - *a-assigns-itself
      - *a-starts
      - {send: SyncGroup v4, body: *a}
      - {<<: *a-starts, send: JoinGroup v8}
      - {<<: *a-starts, send: JoinGroup v5}
      - {send: SyncGroup v3, body: *a}
      - {send: Heartbeat v3, body: *a}
      - <<: *a-starts
        note: it still leads, and is shown the metadata that it came back with
        body: {<<: *join, Protocols: [{Name: $text.first, Metadata: $bytes.changed}]}

  - name: old-process-is-fenced
    shows: Once an instance id has a new member id, every request under the old one gets error 82.
    topics: {orders: {}}
    steps:
      - *find
      - *a-starts
      - *a-assigns-itself
      - {send: JoinGroup v9, on: successor, body: *join, bind: {successor: MemberId}}
      - *a-beats
      - {send: Heartbeat v4, note: error 82 comes before 22, body: {<<: *a, GenerationId: $bound.generation+1}}
      - {send: SyncGroup v4, body: *a}
      - {send: JoinGroup v9, body: {<<: *join, MemberId: $bound.a}}
      - send: OffsetCommit v7
        body:
          GroupId: $group.readers
          GroupInstanceId: $text.host_a
          MemberId: $bound.a
          GenerationIdOrMemberEpoch: $bound.generation
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 12}]}]
      - send: LeaveGroup v5
        body: {GroupId: $group.readers, Members: [{MemberId: $bound.a, GroupInstanceId: $text.host_a}]}
      - {send: Heartbeat v4, on: successor, body: {<<: *a, MemberId: $bound.successor}}

  - name: back-during-a-rebalance
    shows: A return while assignments are awaited starts a new round. A JoinGroup that waits under the old id gets error 82.
    rules:
      - {api: JoinGroup, field: MemberId, when: {ErrorCode: 82}, is: ignored, varies: true, reason: "Of the errors, only 79 gives a member its id."}
    steps:
      - *find
      - *a-starts
      - *a-starts
      - {send: JoinGroup v9, on: b, body: *join-b, as: b-join}
      - {<<: *a-beats, until: {ErrorCode: 27}}
      - {send: JoinGroup v9, on: b-again, body: *join-b, as: b-back}
      - await: b-join
      - {send: JoinGroup v9, body: {<<: *join, MemberId: $bound.a}}
      - await: b-back

  - name: back-while-its-sync-waits
    shows: A SyncGroup that waits under the old id gets error 82. A leader that comes back during the rebalance completes the round, and still leads. A return that gets error 23 replaces nobody.
    steps:
      - *find
      - *a-starts
      - {send: JoinGroup v9, on: b, body: *join-b, as: b-join}
      - {<<: *a-beats, until: {ErrorCode: 27}}
      - {send: JoinGroup v9, body: {<<: *join, MemberId: $bound.a}, bind: {generation: GenerationId}}
      - {await: b-join, bind: {b: MemberId}}
      - {send: SyncGroup v4, on: b, body: *b, as: b-sync}
      - {await: b-sync, listen_ms: 100}
      - {send: JoinGroup v9, on: b-again, body: *join-b, as: b-back}
      - await: b-sync
      - *a-starts
      - {await: b-back, bind: {b: MemberId}}
      - {send: JoinGroup v9, on: b, body: {<<: *join-b, Protocols: [{Name: $text.third, Metadata: $bytes.b3}]}}
      - {send: Heartbeat v4, on: b-again, body: *b}

  - name: back-with-another-protocol
    shows: A member that comes back and changes the group's choice of protocol does start a rebalance.
    steps:
      - *find
      - *a-starts
      - *a-assigns-itself
      - {<<: *a-starts, body: {<<: *join, Protocols: [{Name: $text.second, Metadata: $bytes.a2}]}}

  - name: back-with-other-wishes
    shows: New metadata alone starts no rebalance. A new order of protocols does, if another one wins by it.
    steps:
      - *find
      - *a-starts
      - *a-assigns-itself
      - <<: *a-starts
        send: JoinGroup v5
        body: {<<: *join, Protocols: [{Name: $text.first, Metadata: $bytes.changed}, {Name: $text.second, Metadata: $bytes.a2}]}
      - <<: *a-starts
        body: {<<: *join, Protocols: [{Name: $text.second, Metadata: $bytes.a2}, {Name: $text.first, Metadata: $bytes.changed}]}

  - name: late-member-keeps-its-place
    shows: A static member that misses a rebalance stays in the group, and a member that is present leads. The limit on SyncGroup holds for it all the same.
    steps:
      - *find
      - *a-starts
      - *a-assigns-itself
      - {<<: *a-starts, body: {<<: *join, RebalanceTimeoutMs: 200}}
      - {send: JoinGroup v9, on: b, body: {<<: *join-b, RebalanceTimeoutMs: 200}}
      - {<<: *a-beats, note: neither sends a SyncGroup, until: {ErrorCode: 25}}

  - name: nobody-is-there-to-lead
    shows: If only absent static members are left at the rebalance timeout, they stay, and the group waits for another timeout.
    steps:
      - *find
      - *a-starts
      - {send: JoinGroup v9, on: b, body: {<<: *join-b, RebalanceTimeoutMs: 200}, as: b-join}
      - {<<: *a-beats, until: {ErrorCode: 27}}
      - {send: JoinGroup v9, body: {<<: *join, MemberId: $bound.a}, bind: {generation: GenerationId}}
      - {await: b-join, bind: {b: MemberId}}
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $bound.a}]}}
      - pause_ms: 450
      - {send: Heartbeat v4, on: b, body: *b}
      - {send: JoinGroup v9, note: its instance id is new again, body: {<<: *join, RebalanceTimeoutMs: 200}}

  - name: session-ends
    shows: A static member is removed when its session ends, by the timeout that it came back with. Its instance id is then new again.
    steps:
      - *find
      - *a-starts
      - *a-assigns-itself
      - {<<: *a-starts, body: {<<: *join, SessionTimeoutMs: 800}}
      - {send: SyncGroup v4, body: *a}
      - *a-beats
      - send: Heartbeat v4
        note: a wrong generation keeps nobody alive
        body: {<<: *a, GenerationId: $bound.generation+1}
        until: {ErrorCode: 25}
      - *a-starts

  - name: removed-by-instance-id
    shows: An operator removes a static member without knowing its member id. An unknown instance id gets error 25.
    steps:
      - *find
      - *a-starts
      - *a-assigns-itself
      - {send: Heartbeat v4, note: the member id is right, body: {<<: *a, GroupInstanceId: $text.host_b}}
      - {send: SyncGroup v4, body: {<<: *a, GroupInstanceId: $text.host_b}}
      - {send: JoinGroup v9, body: {<<: *join-b, MemberId: $bound.a}}
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $bound.a, GroupInstanceId: $text.host_b}]}}
      - send: LeaveGroup v3
        on: operator
        body: {GroupId: $group.readers, Members: [{GroupInstanceId: $text.host_b}, {GroupInstanceId: $text.host_a}]}
      - *a-beats
      - *a-starts
