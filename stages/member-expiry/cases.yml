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

  - name: other-signs-of-life
    shows: Four members, in three groups, outlast their session timeout. One only commits, one's heartbeats get error 27, one's JoinGroup waits, and one's SyncGroup waits. Once that is answered, its session runs again.
    topics: {orders: {}}
    steps:
      - *find
      - each: {g: [committing, rebalancing]}
        do: {send: Heartbeat v4, body: {GroupId: $group.<g>, MemberId: $member.ghost}, retry_on: *loading}
      - *a-joins
      - {send: JoinGroup v3, on: b, body: &brief {<<: *join, SessionTimeoutMs: 1000}, as: b-join}
      - {send: Heartbeat v4, body: *a, until: {ErrorCode: 27}}
      - *a-rejoins
      - {await: b-join, bind: {b: MemberId}}
      - {send: SyncGroup v3, on: b, body: {<<: *a, MemberId: $bound.b}, as: b-sync}
      - send: JoinGroup v3
        on: d
        body: &apart {<<: *brief, GroupId: $group.rebalancing}
        bind: {d: MemberId, of_d: GenerationId}
      - {send: JoinGroup v3, on: e, body: *apart, as: e-join}
      - &d-hears
        send: Heartbeat v4
        on: d
        body: {GroupId: $group.rebalancing, MemberId: $bound.d, GenerationId: $bound.of_d}
        until: {ErrorCode: {not: 0}}
      - &d-rejoins {send: JoinGroup v3, on: d, body: {<<: *apart, MemberId: $bound.d}, bind: {of_d: GenerationId}}
      - {await: e-join, bind: {e: MemberId}}
      - send: JoinGroup v3
        on: e
        body: {<<: *apart, MemberId: $bound.e, Protocols: [{Name: $text.first, Metadata: $bytes.changed}]}
        as: e-change
      - *d-hears
      - {send: JoinGroup v3, on: c, body: {<<: *brief, GroupId: $group.committing}, bind: {c: MemberId, of_c: GenerationId}}
      - {send: SyncGroup v3, on: c, body: {GroupId: $group.committing, MemberId: $bound.c, GenerationId: $bound.of_c}}
      - each: {n: 1..8}
        do:
          - send: OffsetCommit v9
            on: c
            body:
              GroupId: $group.committing
              MemberId: $bound.c
              GenerationIdOrMemberEpoch: $bound.of_c
              Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: <n>}]}]
          - pause_ms: 150
          - *d-hears
      - *d-rejoins
      - await: e-change
      - {send: SyncGroup v3, body: {<<: *a, Assignments: [{MemberId: $bound.b, Assignment: $bytes.all}]}}
      - await: b-sync
      - {send: Heartbeat v4, body: *a, until: {ErrorCode: 27}}

  - name: wrong-generation-keeps-nobody
    shows: A heartbeat, a SyncGroup or a commit that gets error 22 does not start the session anew.
    topics: {orders: {}}
    steps:
      - *find
      - &a-joins-briefly {<<: *a-joins, body: {<<: *join, SessionTimeoutMs: 200}}
      - {send: Heartbeat v4, body: {<<: *a, GenerationId: $bound.generation+1}, until: {ErrorCode: 25}}
      - *a-joins-briefly
      - {send: SyncGroup v3, body: {<<: *a, GenerationId: $bound.generation+1}, until: {ErrorCode: 25}}
      - *a-joins-briefly
      - send: OffsetCommit v9
        body:
          GroupId: $group.readers
          MemberId: $bound.a
          GenerationIdOrMemberEpoch: $bound.generation+1
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 1}]}]
        until: {Topics.Partitions.ErrorCode: 25}

  - name: session-ends-during-a-rebalance
    shows: A member that joins again may change its session timeout, within the broker's bounds. When that session ends, a round that waits only for it is complete.
    settings: {group.max.session.timeout.ms: 60000}
    steps:
      - *find
      - *a-joins
      - {send: SyncGroup v3, body: *a}
      - {send: JoinGroup v3, body: {<<: *join, MemberId: $bound.a, SessionTimeoutMs: 60001}}
      - {<<: *a-rejoins, body: {<<: *join, MemberId: $bound.a, SessionTimeoutMs: 200}}
      - {send: JoinGroup v3, on: b, body: *join}

  - name: member-that-does-not-rejoin
    shows: At the rebalance timeout the group goes on without a member that has not joined again. One whose JoinGroup waits meanwhile does not expire.
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *join, RebalanceTimeoutMs: 250}}
      - {send: JoinGroup v3, on: b, body: {<<: *join, SessionTimeoutMs: 50, RebalanceTimeoutMs: 250}}
      - {send: Heartbeat v4, body: *a}

  - name: joins-do-not-put-the-limit-off
    shows: The rebalance timeout counts from the start of the rebalance, however many JoinGroups come meanwhile.
    steps:
      - *find
      - {<<: *a-joins, body: &quick {<<: *join, RebalanceTimeoutMs: 300}}
      - {send: JoinGroup v4, on: b, body: *quick, bind: {b: MemberId}}
      - each: {n: 1..7}
        do:
          - {send: JoinGroup v4, on: b<n>, body: {<<: *quick, MemberId: $bound.b}, as: join-<n>}
          - pause_ms: 150
          - disconnect: b<n>
      - {send: Heartbeat v4, body: *a}

  - name: longest-rebalance-timeout
    shows: The group waits for as long as its most patient member asks. For a member of JoinGroup v0 that is its session timeout.
    steps:
      - *find
      - {<<: *a-joins, send: JoinGroup v0}
      - {send: JoinGroup v3, on: b, body: {<<: *join, RebalanceTimeoutMs: 50}, as: b-join}
      - {send: Heartbeat v4, body: *a, until: {ErrorCode: {not: 0}}}
      - {await: b-join, listen_ms: 250}
      - {<<: *a-rejoins, send: JoinGroup v0}
      - await: b-join

  - name: nobody-joins-again
    shows: A rebalance that a leave starts has its limit too, which is that of the members who are left. If none of them joins again, all are removed.
    steps:
      - *find
      - *a-joins
      - {send: JoinGroup v3, on: b, body: *quick, as: b-join}
      - {send: Heartbeat v4, body: *a, until: {ErrorCode: 27}}
      - *a-rejoins
      - {await: b-join, bind: {b: MemberId}}
      - {send: JoinGroup v3, on: c, body: *quick, as: c-join}
      - {send: Heartbeat v4, body: *a, until: {ErrorCode: 27}}
      - {send: JoinGroup v3, on: b, body: {<<: *quick, MemberId: $bound.b}, as: b-again}
      - *a-rejoins
      - await: b-again
      - {await: c-join, bind: {c: MemberId}}
      - {send: LeaveGroup v2, body: {GroupId: $group.readers, MemberId: $bound.a}}
      - {send: Heartbeat v4, on: b, body: {<<: *a, MemberId: $bound.b}, until: {ErrorCode: 25}}
      - {send: Heartbeat v4, on: c, body: {<<: *a, MemberId: $bound.c}}

  - name: member-that-does-not-sync
    shows: A member that heartbeats but sends no SyncGroup is removed at the rebalance timeout. Its SyncGroup of an earlier generation does not count.
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *join, RebalanceTimeoutMs: 100}}
      - {send: Heartbeat v4, body: *a, until: {ErrorCode: 25}}
      - *a-joins
      - {send: SyncGroup v3, body: {<<: *a, Assignments: [{MemberId: $bound.a, Assignment: $bytes.all}]}}
      - {<<: *a-rejoins, body: {<<: *join, MemberId: $bound.a, RebalanceTimeoutMs: 100}}
      - {send: Heartbeat v4, body: *a, until: {ErrorCode: 25}}

  - name: leader-that-does-not-assign
    shows: When the leader is removed for sending no SyncGroup, a follower whose SyncGroup waits gets error 27, and stays, with a whole session from then on.
    steps:
      - *find
      - *a-joins
      - {send: JoinGroup v3, on: b, body: {<<: *join, SessionTimeoutMs: 800, RebalanceTimeoutMs: 900}, as: b-join}
      - {send: Heartbeat v4, body: *a, until: {ErrorCode: 27}}
      - {<<: *a-rejoins, body: {<<: *join, MemberId: $bound.a, RebalanceTimeoutMs: 900}}
      - {await: b-join, bind: {b: MemberId}}
      - {send: SyncGroup v3, on: b, body: {<<: *a, MemberId: $bound.b}, timed_ms: 400}
      - pause_ms: 150
      - {send: JoinGroup v3, on: b, body: {<<: *join, MemberId: $bound.b}}

  - name: follower-that-does-not-sync
    shows: A follower that sends no SyncGroup within the rebalance timeout is removed, although the leader has assigned. One whose SyncGroup came after the leader's stays.
    steps:
      - *find
      - *a-joins
      - {send: JoinGroup v3, on: b, body: &hasty {<<: *join, RebalanceTimeoutMs: 1000}, as: b-join}
      - {send: Heartbeat v4, body: *a, until: {ErrorCode: 27}}
      - *a-rejoins
      - {await: b-join, bind: {b: MemberId}}
      - {send: JoinGroup v3, on: c, body: *hasty, as: c-join}
      - {send: Heartbeat v4, body: *a, until: {ErrorCode: 27}}
      - {send: JoinGroup v3, on: b, body: {<<: *hasty, MemberId: $bound.b}, as: b-again}
      - {<<: *a-rejoins, body: {<<: *hasty, MemberId: $bound.a}}
      - await: b-again
      - {await: c-join, bind: {c: MemberId}}
      - {send: SyncGroup v3, body: *a}
      - {send: SyncGroup v3, on: b, body: {<<: *a, MemberId: $bound.b}}
      - {send: Heartbeat v4, on: c, body: {<<: *a, MemberId: $bound.c}, until: {ErrorCode: 25}}
      - {send: Heartbeat v4, on: b, body: {<<: *a, MemberId: $bound.b}}
