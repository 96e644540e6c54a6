ladder: offsets-survive
features: {group.version: 1}
settings:
  group.initial.rebalance.delay.ms: 0
  group.consumer.assignment.interval.ms: 0
  group.min.session.timeout.ms: 50
shared:
  find: &find
    send: FindCoordinator v3
    body: {Key: $group.readers}
    retry_on: [15]
  loading: &loading [14, 15, 16]

cases:
  - name: offsets-survive
    shows: After kill -9 each partition has its last commit, and a deleted offset or group stays deleted.
    topics: {orders: {partitions: 3}}
    steps:
      - *find
      - each: {g: [readers, gone]}
        do:
          send: OffsetCommit v9
          body:
            GroupId: $group.<g>
            Topics:
              - Name: $topic.orders
                Partitions:
                  - {PartitionIndex: 0, CommittedOffset: 41, CommittedLeaderEpoch: 7, CommittedMetadata: $text.note}
                  - {PartitionIndex: 1, CommittedOffset: 52}
                  - {PartitionIndex: 2, CommittedOffset: 63}
          retry_on: *loading
      - {send: DeleteGroups v3, body: {GroupsNames: [$group.gone]}}
      - {send: OffsetDelete v0, body: {GroupId: $group.readers, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 2}]}]}}
      - send: OffsetCommit v9
        body: {GroupId: $group.readers, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 1, CommittedOffset: 17}]}]}
      - restart: kill
      - send: OffsetFetch v9
        body: {Groups: [{GroupId: $group.readers, Topics: null}, {GroupId: $group.gone, Topics: null}]}
        retry_on: *loading
      - {send: ListGroups v5, retry_on: *loading}

  - name: classic-members-survive
    shows: After kill -9 a classic member carries on in its generation, with its assignment and its instance id. One that left stays gone.
    steps:
      - *find
      - send: JoinGroup v9
        body: &join
          GroupId: $group.readers
          GroupInstanceId: $text.host
          SessionTimeoutMs: 120000
          RebalanceTimeoutMs: 120000
          ProtocolType: $text.kind
          Protocols: [{Name: $text.first, Metadata: $bytes.wish}]
        retry_on: *loading
        bind: {a: MemberId, generation: GenerationId}
      - send: SyncGroup v4
        body: {GroupId: $group.readers, MemberId: $bound.a, GenerationId: $bound.generation, Assignments: [{MemberId: $bound.a, Assignment: $bytes.all}]}
      - {send: JoinGroup v3, body: {<<: *join, GroupId: $group.left}, retry_on: *loading, bind: {b: MemberId, other: GenerationId}}
      - {send: SyncGroup v4, body: {GroupId: $group.left, MemberId: $bound.b, GenerationId: $bound.other}}
      - {send: LeaveGroup v5, body: {GroupId: $group.left, Members: [{MemberId: $bound.b}]}}
      - restart: kill
      - send: Heartbeat v4
        body: &a {GroupId: $group.readers, GroupInstanceId: $text.host, MemberId: $bound.a, GenerationId: $bound.generation}
        retry_on: *loading
      - {send: DescribeGroups v6, body: {Groups: [$group.readers, $group.left]}, retry_on: *loading}
      - {send: JoinGroup v9, on: successor, body: *join}
      - {send: Heartbeat v4, body: *a}

  - name: new-ids-and-sessions
    shows: A static member that came back before kill -9 is known by its new id. A member that never returns after it expires.
    steps:
      - *find
      - &starts {send: JoinGroup v9, body: *join, retry_on: *loading, bind: {a: MemberId, generation: GenerationId}}
      - {send: SyncGroup v4, body: *a}
      - *starts
      - send: JoinGroup v3
        body: {<<: *join, GroupId: $group.silent, SessionTimeoutMs: 900}
        retry_on: *loading
        bind: {b: MemberId, other: GenerationId}
      - {send: SyncGroup v4, body: &b {GroupId: $group.silent, MemberId: $bound.b, GenerationId: $bound.other}}
      - restart: kill
      - {send: Heartbeat v4, body: *a, retry_on: *loading}
      - send: Heartbeat v4
        note: a wrong generation keeps nobody alive
        body: {<<: *b, GenerationId: $bound.other+1}
        until: {ErrorCode: 25}

  - name: consumer-members-survive
    shows: After kill -9 a consumer group is where it was, even in the middle of a hand-over.
    topics: {orders: {partitions: 2}, refunds: {}}
    rules:
      - api: ConsumerGroupHeartbeat
        invariant: consumer_partitions_have_one_owner
        reason: A member gets only partitions of its topics, and none that another member has not reported given up.
    steps:
      - *find
      - send: ConsumerGroupHeartbeat v1
        body: &modern {GroupId: $group.readers, MemberId: $member.a, RebalanceTimeoutMs: 120000, SubscribedTopicNames: [$topic.orders], TopicPartitions: []}
        retry_on: *loading
        bind: {a: MemberEpoch}
      - send: ConsumerGroupHeartbeat v1
        note: it changes topics, and is told to give the old one up
        body: {GroupId: $group.readers, MemberId: $member.a, MemberEpoch: $bound.a, SubscribedTopicNames: [$topic.refunds]}
      - {send: ConsumerGroupHeartbeat v1, on: b, body: {<<: *modern, MemberId: $member.b}, bind: {b: MemberEpoch}}
      - restart: kill
      - send: ConsumerGroupHeartbeat v1
        on: b
        note: the partitions are still not free
        body: {<<: *modern, MemberId: $member.b, MemberEpoch: $bound.b}
        retry_on: *loading
      - {send: ConsumerGroupHeartbeat v1, body: {GroupId: $group.readers, MemberId: $member.a, MemberEpoch: $bound.a, TopicPartitions: []}}
      - {send: ConsumerGroupHeartbeat v1, on: b, body: {GroupId: $group.readers, MemberId: $member.b, MemberEpoch: $bound.b}}

  - name: every-change-survives
    shows: Each of four consumer groups makes one last change before kill -9. A member gets a new epoch, leaves, steps out, or subscribes by regex.
    topics: {orders: {}, refunds: {}}
    steps:
      - *find
      - {send: ConsumerGroupHeartbeat v1, body: *modern, retry_on: *loading, bind: {first: MemberEpoch}}
      - send: ConsumerGroupHeartbeat v1
        body: &grows
          <<: *modern
          MemberEpoch: $bound.first
          SubscribedTopicNames: [$topic.orders, $topic.refunds]
          TopicPartitions: [{TopicId: $id.orders, Partitions: [0]}]
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *modern, GroupId: $group.left}, retry_on: *loading, bind: {left: MemberEpoch}}
      - {send: ConsumerGroupHeartbeat v1, body: {GroupId: $group.left, MemberId: $member.a, MemberEpoch: -1}}
      - {send: ConsumerGroupHeartbeat v1, body: &static {<<: *modern, GroupId: $group.static, InstanceId: $text.host}, retry_on: *loading}
      - {send: ConsumerGroupHeartbeat v1, body: {GroupId: $group.static, MemberId: $member.a, MemberEpoch: -2, InstanceId: $text.host}}
      - send: ConsumerGroupHeartbeat v1
        body: {<<: *modern, GroupId: $group.regex, SubscribedTopicRegex: "(${topic.refunds})+"}
        until: {Assignment.TopicPartitions: {count: 2}}
        rules: [{field: MemberEpoch, is: chosen, min: 1, varies: true, reason: A broker may take several epochs to match a regex.}]
      - restart: kill
      - send: OffsetCommit v9
        note: it has held this partition since its first epoch
        body:
          GroupId: $group.readers
          MemberId: $member.a
          GenerationIdOrMemberEpoch: $bound.first
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 12}]}]
        retry_on: *loading
      - {send: ConsumerGroupHeartbeat v1, note: its last reply was lost, body: *grows}
      - {send: ConsumerGroupHeartbeat v1, body: {GroupId: $group.left, MemberId: $member.a, MemberEpoch: $bound.left}, retry_on: *loading}
      - {send: ConsumerGroupHeartbeat v1, on: b, body: {<<: *static, MemberId: $member.b}, retry_on: *loading}
      - send: OffsetDelete v0
        body: {GroupId: $group.regex, Topics: [{Name: $topic.refunds, Partitions: [{PartitionIndex: 0}]}]}
        until: {Topics.Partitions.ErrorCode: 86}
