ladder: classic-group
features: {group.version: 1}
settings:
  group.initial.rebalance.delay.ms: 0
  group.consumer.assignment.interval.ms: 0
shared:
  find: &find
    send: FindCoordinator v3
    body: {Key: $group.classic}
    retry_on: [15]
  hosts: &hosts {invariant: client_hosts_differ, reason: Members that connect from different addresses have different hosts.}
  loading: &loading [14, 15, 16]
  join: &join
    GroupId: $group.classic
    GroupInstanceId: $text.host
    SessionTimeoutMs: 60000
    RebalanceTimeoutMs: 60000
    ProtocolType: $text.kind
    Protocols: [{Name: $text.first, Metadata: $bytes.a1}, {Name: $text.second, Metadata: $bytes.a2}]
  a: &a {GroupId: $group.classic, MemberId: $bound.a, GenerationId: $bound.generation}
  modern: &modern
    GroupId: $group.modern
    MemberId: $member.m
    RebalanceTimeoutMs: 60000
    SubscribedTopicNames: [$topic.orders]
    TopicPartitions: []
  steps:
    - &a-joins
      send: JoinGroup v9
      header: {ClientId: $text.client}
      body: *join
      retry_on: *loading
      bind: {a: MemberId, generation: GenerationId}
    - &a-syncs {send: SyncGroup v4, body: {<<: *a, Assignments: [{MemberId: $bound.a, Assignment: $bytes.all}]}}
    - &m-joins
      send: ConsumerGroupHeartbeat v1
      header: {ClientId: $text.client}
      body: *modern
      retry_on: *loading
      bind: {m: MemberEpoch}
    - &commit
      send: OffsetCommit v9
      body: {GroupId: $group.simple, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 1}]}]}
      retry_on: *loading
    - &describe {send: DescribeGroups v6, on: operator, body: {Groups: [$group.classic]}}
    - &describe-modern {send: ConsumerGroupDescribe v1, on: operator, body: {GroupIds: [$group.modern]}}

cases:
  - name: classic-group
    shows: DescribeGroups follows a group through its four states. Only a stable one shows its protocol, and its members' metadata.
    steps:
      - *find
      - *a-joins
      - *describe
      - *a-syncs
      - *describe
      - {connect: b, from: 127.0.0.2}
      - {send: JoinGroup v9, on: b, body: {<<: *join, GroupInstanceId: $text.other_host}, as: b-join}
      - {<<: *describe, until: {Groups.GroupState: PreparingRebalance}, rules: [*hosts]}
      - {send: LeaveGroup v5, body: {GroupId: $group.classic, Members: [{MemberId: $bound.a}]}}
      - {await: b-join, bind: {b: MemberId}}
      - {send: LeaveGroup v5, body: {GroupId: $group.classic, Members: [{MemberId: $bound.b}]}}
      - *describe

  - name: classic-group-changes
    shows: An empty group has the protocol type of whoever joins it next. A member's metadata is that for the elected protocol, wherever it stands in its list.
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *join, ProtocolType: $text.other}}
      - {send: LeaveGroup v5, body: {GroupId: $group.classic, Members: [{MemberId: $bound.a}]}}
      - *a-joins
      - send: JoinGroup v9
        on: b
        body: {<<: *join, GroupInstanceId: $text.other_host, Protocols: [{Name: $text.second, Metadata: $bytes.b2}]}
        as: b-join
      - {send: Heartbeat v4, body: *a, until: {ErrorCode: 27}}
      - {<<: *a-joins, body: {<<: *join, MemberId: $bound.a}}
      - await: b-join
      - *a-syncs
      - *describe

  - name: every-version-and-type
    shows: Each version describes a classic group. An unknown group, or one of another type, is Dead, and from v6 also gets error 69.
    topics: {orders: {}}
    steps:
      - *find
      - *a-joins
      - *a-syncs
      - *m-joins
      - *commit
      - each: {v: 0..6}
        do:
          send: DescribeGroups v<v>
          body: {Groups: [$group.classic, $group.simple, $group.modern, $group.nobody], IncludeAuthorizedOperations: true}
          retry_on: *loading
      - each: {v: 0..1}
        do:
          send: ConsumerGroupDescribe v<v>
          body: {GroupIds: [$group.modern, $group.classic, $group.nobody], IncludeAuthorizedOperations: true}

  - name: consumer-group
    shows: ConsumerGroupDescribe shows what each member owns beside what it should own, and the group is Stable only once every member has caught up.
    topics: {orders: {partitions: 2}, refunds: {}}
    steps:
      - *find
      - <<: *m-joins
        body: {<<: *modern, InstanceId: $text.host, RackId: $text.rack, ServerAssignor: range}
      - *describe-modern
      - send: ConsumerGroupHeartbeat v1
        header: {ClientId: $text.client}
        body: {GroupId: $group.modern, MemberId: $member.m, MemberEpoch: $bound.m, SubscribedTopicNames: [$topic.refunds]}
      - *describe-modern
      - {send: ConsumerGroupHeartbeat v1, body: {GroupId: $group.modern, MemberId: $member.m, MemberEpoch: -1}}
      - <<: *describe-modern
        rules:
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.AssignorName]
            is: ignored
            reason: An empty group has no assignment to speak of.

  - name: shows-what-was-sent-last
    shows: A member that has stepped out is shown with epoch -2. Its successor is shown with its own client id, and with the rack that it sent last.
    topics: {orders: {}}
    steps:
      - *find
      - {<<: *m-joins, body: {<<: *modern, InstanceId: $text.host, RackId: $text.rack}}
      - {<<: *m-joins, body: {GroupId: $group.modern, MemberId: $member.m, MemberEpoch: -2, InstanceId: $text.host}}
      - *describe-modern
      - &n-joins
        <<: *m-joins
        header: {ClientId: $text.other_client}
        body: {<<: *modern, MemberId: $member.n, InstanceId: $text.host, RackId: $text.rack}
      - {<<: *n-joins, body: {GroupId: $group.modern, MemberId: $member.n, MemberEpoch: $bound.m, RackId: $text.other_rack}}
      - *describe-modern

  - name: members-at-different-epochs
    shows: A newcomer has the group's epoch, and an older member keeps its own until its next heartbeat.
    topics: {orders: {partitions: 2}, refunds: {partitions: 3}}
    steps:
      - *find
      - *m-joins
      - {connect: n, from: 127.0.0.2}
      - send: ConsumerGroupHeartbeat v1
        on: n
        header: {ClientId: $text.other_client}
        body: {<<: *modern, MemberId: $member.n, SubscribedTopicNames: [$topic.refunds]}
      - {<<: *describe-modern, rules: [*hosts]}
      - {<<: *m-joins, body: {GroupId: $group.modern, MemberId: $member.m, MemberEpoch: $bound.m}}
      - *describe-modern

  - name: member-that-waits
    shows: A group is still reconciling when all members have its epoch, but one has not been given its partitions yet.
    topics: {orders: {}, refunds: {}}
    steps:
      - *find
      - *m-joins
      - {<<: *m-joins, body: {GroupId: $group.modern, MemberId: $member.m, MemberEpoch: $bound.m, SubscribedTopicNames: [$topic.refunds]}}
      - {send: ConsumerGroupHeartbeat v1, on: n, body: {<<: *modern, MemberId: $member.n}}
      - {<<: *m-joins, body: {GroupId: $group.modern, MemberId: $member.m, MemberEpoch: $bound.m, TopicPartitions: []}}
      - *describe-modern

  - name: assignor-of-the-majority
    shows: The assignor in use is the one that most members name, be it neither the first nor the last to be named. The votes of members that have left count no more.
    topics: {orders: {}}
    steps:
      - *find
      - {<<: *m-joins, body: {<<: *modern, ServerAssignor: uniform}}
      - each: {id: [n, o, p]}
        do: {send: ConsumerGroupHeartbeat v1, body: {<<: *modern, MemberId: $member.<id>, SubscribedTopicNames: [$topic.missing], ServerAssignor: range}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *modern, MemberId: $member.q, SubscribedTopicNames: [$topic.missing], ServerAssignor: uniform}}
      - *describe-modern
      - each: {id: [n, o, p]}
        do: {send: ConsumerGroupHeartbeat v1, body: {GroupId: $group.modern, MemberId: $member.<id>, MemberEpoch: -1}}
      - {<<: *m-joins, body: {GroupId: $group.modern, MemberId: $member.m, MemberEpoch: $bound.m}}
      - *describe-modern

  - name: silence-is-no-vote
    shows: Members that name no assignor have no say in it, so one that names range decides for three.
    topics: {orders: {}}
    steps:
      - *find
      - {<<: *m-joins, body: {<<: *modern, ServerAssignor: range}}
      - each: {id: [n, o]}
        do: {send: ConsumerGroupHeartbeat v1, body: {<<: *modern, MemberId: $member.<id>, SubscribedTopicNames: [$topic.missing]}}
      - *describe-modern

  - name: member-with-a-regex
    shows: A member's regex is shown as it was sent, and the topics that it matches are not among the member's names.
    topics: {orders: {}, refunds: {}}
    rules:
      - &any-epoch {api: ConsumerGroupHeartbeat, field: MemberEpoch, is: chosen, min: 1, varies: true, reason: Only with a regex may a broker take more epochs than Kafka.}
      - {<<: *any-epoch, api: ConsumerGroupDescribe, field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.Members.MemberEpoch]}
    steps:
      - *find
      - <<: *m-joins
        body: {<<: *modern, SubscribedTopicRegex: "(${topic.refunds})+"}
        until: {Assignment.TopicPartitions: {count: 2}}
      - *describe-modern

  - name: tells-what-is-allowed
    shows: Both ways to describe give a group's authorized operations, but only if they are asked for.
    topics: {orders: {}}
    rules:
      - &allowed {api: DescribeGroups, field: Groups.AuthorizedOperations, is: exact, reason: Only the case tells-what-is-allowed checks that everything is allowed.}
      - {<<: *allowed, api: ConsumerGroupDescribe}
    steps:
      - *find
      - *a-joins
      - *m-joins
      - each: {asked: [true, false]}
        do:
          - {send: DescribeGroups v6, body: {Groups: [$group.classic], IncludeAuthorizedOperations: <asked>}}
          - {send: ConsumerGroupDescribe v1, body: {GroupIds: [$group.modern], IncludeAuthorizedOperations: <asked>}}

  - name: lists-and-filters
    shows: ListGroups names every group in every version, and filters by state and by type without regard to case.
    alone: true
    topics: {orders: {}}
    steps:
      - *find
      - *a-joins
      - *a-syncs
      - *m-joins
      - *commit
      - send: ConsumerGroupHeartbeat v1
        note: this is refused, and makes no group
        body: {GroupId: $group.nobody, MemberId: $member.m, MemberEpoch: $bound.m}
        retry_on: *loading
      - {send: DescribeGroups v5, note: asking makes none either, body: {Groups: [$group.nobody]}}
      - {send: ConsumerGroupDescribe v1, body: {GroupIds: [$group.nobody]}}
      - each: {v: 0..5}
        do: {send: ListGroups v<v>, retry_on: *loading}
      - {send: ListGroups v4, body: {StatesFilter: [empty, Assigning]}}
      - {send: ListGroups v5, body: {TypesFilter: [CONSUMER]}}
      - {send: ListGroups v5, body: {StatesFilter: [STABLE], TypesFilter: [Classic]}}
      - {send: ListGroups v5, body: {StatesFilter: [$text.unheard_of]}}
      - {send: ListGroups v5, body: {StatesFilter: [Empty, Stable], TypesFilter: [consumer, classic]}}
      - {<<: *a-joins, note: both groups start to rebalance, body: {<<: *join, MemberId: $bound.a}}
      - {<<: *m-joins, body: {GroupId: $group.modern, MemberId: $member.m, MemberEpoch: $bound.m, SubscribedTopicNames: []}}
      - {<<: *m-joins, note: this one changes its type, body: {<<: *modern, GroupId: $group.simple}}
      - {send: ListGroups v5}
      - {send: ListGroups v5, body: {StatesFilter: [completingrebalance, Reconciling]}}
