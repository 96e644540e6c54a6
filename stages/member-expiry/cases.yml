ladder: silent-member
settings:
  group.initial.rebalance.delay.ms: 0
  group.min.session.timeout.ms: 50
shared:
  find: &find
    send: FindCoordinator v3
    body: {Key: $group.readers}
    retry_on: [15]
  loading: &loading [14, 15, 16]
  # v3 joins in one step, so that no short timeout runs between two of the tester's requests.
  join: &join
    GroupId: $group.readers
    SessionTimeoutMs: 60000
    RebalanceTimeoutMs: 60000
    ProtocolType: $text.kind
    Protocols: [{Name: $text.first, Metadata: $bytes.wish}]
  a: &a {GroupId: $group.readers, MemberId: $bound.a, GenerationId: $bound.generation}
  a-joins: &a-joins {send: JoinGroup v3, body: *join, retry_on: *loading, bind: {a: MemberId, generation: GenerationId}}
  a-rejoins: &a-rejoins {send: JoinGroup v3, body: {<<: *join, MemberId: $bound.a}, bind: {generation: GenerationId}}

cases:
  - name: silent-member
    shows: A member that sends nothing for its session timeout is removed, and the others rebalance without it.
    steps:
      - *find
      - *a-joins
      - {send: JoinGroup v3, on: b, body: {<<: *join, SessionTimeoutMs: 200}, as: b-join}
      - {send: Heartbeat v4, body: *a, until: {ErrorCode: 27}}
      - *a-rejoins
      - {await: b-join, bind: {b: MemberId}}
      - {send: Heartbeat v4, body: *a, until: {ErrorCode: 27}}
      - *a-rejoins
      - {send: Heartbeat v4, on: b, body: {<<: *a, MemberId: $bound.b}}

  - name: heartbeats-keep-a-member
    shows: Each heartbeat starts the session anew, and a closed connection does not end it.
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *join, SessionTimeoutMs: 900}}
      - {send: SyncGroup v3, body: *a}
      - disconnect: main
      - each: {n: 1..7}
        do:
          - pause_ms: 150
          - {send: Heartbeat v4, on: again, body: *a}

  - name: member-that-does-not-rejoin
    shows: At the rebalance timeout the group goes on without a member that has not joined again. One whose JoinGroup waits meanwhile does not expire.
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *join, RebalanceTimeoutMs: 250}}
      - {send: JoinGroup v3, on: b, body: {<<: *join, SessionTimeoutMs: 50, RebalanceTimeoutMs: 250}}
      - {send: Heartbeat v4, body: *a}

  - name: member-that-does-not-sync
    shows: A member that heartbeats but sends no SyncGroup is removed at the rebalance timeout.
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *join, RebalanceTimeoutMs: 100}}
      - {send: Heartbeat v4, body: *a, until: {ErrorCode: 25}}
