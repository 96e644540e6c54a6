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
  a: &a {GroupId: $group.readers, MemberId: $bound.a, GenerationId: $bound.generation}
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
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $member.ghost}]}}
      - {send: LeaveGroup v5, body: {GroupId: $group.nobody, Members: [{MemberId: $bound.a}]}}
      - *a-beats

  - name: empty-again
    shows: The id of a member that has left is of no more use. A group that is empty again takes any protocol type.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $bound.a}]}}
      - {send: JoinGroup v9, body: {<<: *join, MemberId: $bound.a}}
      - send: JoinGroup v9
        body: &other-type {<<: *join, ProtocolType: $text.other, Protocols: [{Name: $text.third, Metadata: $bytes.a3}]}
        bind: {b: MemberId}
      - {send: JoinGroup v9, body: {<<: *other-type, MemberId: $bound.b}}

  - name: fences-commits
    shows: A member may commit once it has its assignment, and gets error 27 before. A stranger gets error 25 and a wrong generation 22, and neither is stored.
    topics: {orders: {}}
    steps:
      - *find
      - *a-asks
      - *a-joins
      - {send: OffsetCommit v9, body: *commit}
      - {send: OffsetCommit v9, note: errors 25 and 22 come before 27, body: {<<: *commit, MemberId: $member.ghost}}
      - {send: OffsetCommit v9, body: {<<: *commit, GenerationIdOrMemberEpoch: $bound.generation+1}}
      - *a-assigns-itself
      - {send: OffsetCommit v9, body: {<<: *commit, MemberId: "", GenerationIdOrMemberEpoch: -1}}
      - {send: OffsetCommit v9, note: for a member -1 is a wrong generation, body: {<<: *commit, GenerationIdOrMemberEpoch: -1}}
      - {send: OffsetCommit v9, body: {<<: *commit, MemberId: $member.ghost}}
      - {send: OffsetCommit v9, body: {<<: *commit, GenerationIdOrMemberEpoch: $bound.generation+1}}
      - &fetch {send: OffsetFetch v9, body: {Groups: [{GroupId: $group.readers, Topics: null}]}}
      - {send: OffsetCommit v9, body: *commit}
      - *fetch

  - name: commits-after-leaving
    shows: A group that is empty again keeps its offsets. It refuses its former member's commit, and takes one with generation -1.
    topics: {orders: {}}
    steps:
      - *find
      - *a-asks
      - *a-joins
      - *a-assigns-itself
      - {send: OffsetCommit v9, body: *commit}
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $member.ghost}, {MemberId: $bound.a}]}}
      - send: OffsetCommit v9
        body: &later {<<: *commit, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 34}]}]}
      - *fetch
      - {send: OffsetCommit v9, body: {<<: *later, MemberId: "", GenerationIdOrMemberEpoch: -1}}
      - *fetch

  - name: is-advertised
    shows: ApiVersions lists Heartbeat v4 and LeaveGroup v5.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        rules:
          - {field: ApiKeys, is: contains, key: [ApiKey], only: [12, 13], reason: A client sends only what is listed.}
          - {field: ApiKeys.MinVersion, when: {ApiKey: 12}, is: at_most, value: 4, reason: &newest This stage sends only the newest version.}
          - {field: ApiKeys.MinVersion, when: {ApiKey: 13}, is: at_most, value: 5, reason: *newest}
