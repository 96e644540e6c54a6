ladder: one-member
features: {group.version: 1}
settings:
  group.initial.rebalance.delay.ms: 0
  group.consumer.assignment.interval.ms: 0
  group.consumer.min.session.timeout.ms: 200
  group.consumer.min.heartbeat.interval.ms: 50
shared:
  find: &find
    send: FindCoordinator v3
    body: {Key: $group.readers}
    retry_on: [15]
  loading: &loading [14, 15, 16]
  join: &join
    GroupId: $group.readers
    MemberId: $member.a
    MemberEpoch: 0
    RebalanceTimeoutMs: 60000
    SubscribedTopicNames: [$topic.orders]
    TopicPartitions: []
  a: &a {GroupId: $group.readers, MemberId: $member.a, MemberEpoch: $bound.a}
  commit: &commit
    GroupId: $group.readers
    MemberId: $member.a
    GenerationIdOrMemberEpoch: $bound.a
    Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 12}]}]
  anonymous: &anonymous {<<: *commit, MemberId: "", GenerationIdOrMemberEpoch: -1}
  settled: &settled
    - invariant: consumer_assignment_is_even
      reason: Once all members have caught up, every partition has an owner, and none could go to a subscriber that has two fewer.
  steps:
    - &a-joins {send: ConsumerGroupHeartbeat v1, body: *join, retry_on: *loading, bind: {a: MemberEpoch}}
    - &a-beats {send: ConsumerGroupHeartbeat v1, body: *a, bind: {a: MemberEpoch}}
    - &a-leaves {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberEpoch: -1}}
    - &fetch {send: OffsetFetch v9, body: {Groups: [{GroupId: $group.readers, Topics: null}]}}

cases:
  - name: one-member
    shows: A lone member gets every partition of the topics that exist, and keeps its epoch while nothing changes. It leaves with epoch -1.
    topics: {orders: {partitions: 3}, refunds: {partitions: 2}, others: {}}
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *join, SubscribedTopicNames: [$topic.orders, $topic.refunds, $topic.missing]}}
      - {<<: *a-beats, rules: *settled}
      - *a-leaves
      - {send: ConsumerGroupHeartbeat v1, body: *a}
      - {<<: *a-leaves, note: it cannot leave twice}
      - {<<: *a-joins, note: the group's epoch goes on rising}

  - name: what-raises-the-epoch
    shows: A member may join with no topics. Any change of its subscription raises the epoch, even by a topic that does not exist. The same topics in another order do not, and neither does a new rack or timeout.
    topics: {orders: {}, refunds: {}}
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *join, SubscribedTopicNames: []}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.orders, $topic.refunds]}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.refunds, $topic.orders]}}
      - {<<: *a-beats, body: {<<: *a, RackId: $text.rack, RebalanceTimeoutMs: 50000}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.orders, $topic.refunds, $topic.missing]}}

  - name: refuses-bad-joins
    shows: A join that lacks a field gets error 42, and an unknown assignor 112. In v0 the broker makes up the member id.
    topics: {orders: {}}
    steps:
      - *find
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *join, GroupId: ""}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *join, MemberId: ""}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *join, RebalanceTimeoutMs: -1}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *join, SubscribedTopicNames: null}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *join, TopicPartitions: null}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *join, TopicPartitions: [{TopicId: $id.orders, Partitions: [0]}]}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *join, ServerAssignor: $text.unheard_of}}
      - send: ConsumerGroupHeartbeat v0
        body: {<<: *join, MemberId: ""}
        retry_on: *loading
        bind: {id: MemberId, a: MemberEpoch}
      - {send: ConsumerGroupHeartbeat v0, body: {<<: *a, MemberId: $bound.id}}

  - name: checks-in-order
    shows: Every heartbeat is checked for errors 42, 112, 69 and 25, in that order. One that is refused changes nothing, and creates no group.
    topics: {orders: {}, refunds: {}}
    steps:
      - *find
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *join, RebalanceTimeoutMs: -1, ServerAssignor: $text.unheard_of}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *join, ServerAssignor: $text.unheard_of}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *join, MemberEpoch: 1, ServerAssignor: $text.unheard_of}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *join, MemberEpoch: 1}, retry_on: *loading}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *join, MemberEpoch: -1}}
      - *a-joins
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberEpoch: -3}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberId: ""}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, SubscribedTopicNames: [$topic.refunds], ServerAssignor: $text.unheard_of}}
      - *a-beats

  - name: commits-by-epoch
    shows: A commit needs v9 and the member's epoch, or an older one in which it owned the partition. OffsetFetch checks the epoch of a member, and lets a tool pass.
    topics: {orders: {}, refunds: {}}
    steps:
      - *find
      - {<<: *a-joins, bind: {a: MemberEpoch, first: MemberEpoch}}
      - {send: OffsetCommit v8, body: *commit}
      - {send: OffsetCommit v9, body: *anonymous}
      - {send: OffsetCommit v9, body: {<<: *commit, GenerationIdOrMemberEpoch: $bound.a+1}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.orders, $topic.refunds]}}
      - {send: OffsetCommit v9, body: {<<: *commit, GenerationIdOrMemberEpoch: $bound.first}}
      - send: OffsetCommit v9
        body:
          <<: *commit
          GenerationIdOrMemberEpoch: $bound.first
          Topics: &refunds [{Name: $topic.refunds, Partitions: [{PartitionIndex: 0, CommittedOffset: 34}]}]
      - send: OffsetCommit v9
        note: one partition that is too new spoils the whole commit
        body:
          <<: *commit
          GenerationIdOrMemberEpoch: $bound.first
          Topics:
            - {Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 56}]}
            - {Name: $topic.refunds, Partitions: [{PartitionIndex: 0, CommittedOffset: 78}]}
      - *fetch
      - {send: OffsetCommit v9, body: {<<: *commit, Topics: *refunds}}
      - {send: OffsetFetch v9, body: {Groups: [{<<: *a, Topics: null}]}}
      - {send: OffsetFetch v9, body: {Groups: [{<<: *a, MemberEpoch: $bound.a+1, Topics: null}]}}
      - {send: OffsetFetch v9, body: {Groups: [{<<: *a, MemberEpoch: $bound.first, Topics: null}]}}
      - {send: OffsetFetch v9, body: {Groups: [{<<: *a, MemberId: $member.ghost, Topics: null}]}}
      - {send: OffsetDelete v0, body: {GroupId: $group.readers, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0}]}]}}

  - name: offsets-of-others
    shows: A stranger's commit gets error 25 in any version, and so does that of a member that has left. For a member, -1 is a stale epoch. A topic that it does not subscribe to is not guarded.
    topics: {orders: {}, refunds: {}}
    steps:
      - *find
      - *a-joins
      - {send: OffsetCommit v8, body: {<<: *commit, MemberId: $member.ghost}}
      - {send: OffsetCommit v9, body: {<<: *commit, GenerationIdOrMemberEpoch: -1}}
      - {send: OffsetCommit v9, note: its own epoch is good for any partition, body: {<<: *commit, Topics: *refunds}}
      - send: OffsetFetch v9
        note: one group's error is not the other's
        body: {Groups: [{<<: *a, MemberId: $member.ghost, Topics: null}, {GroupId: $group.nobody, Topics: null}]}
        retry_on: *loading
      - *fetch
      - {send: OffsetDelete v0, body: {GroupId: $group.readers, Topics: [{Name: $topic.refunds, Partitions: [{PartitionIndex: 0}]}]}}
      - *a-leaves
      - {send: OffsetCommit v9, body: *commit}
      - *fetch

  - name: paces-each-group
    shows: Each group's members are told its own heartbeat interval, or the default if it has none. A change reaches the members that are there.
    topics: {orders: {}}
    group_configs: {auditors: {consumer.heartbeat.interval.ms: 900}}
    rules: [{api: ConsumerGroupHeartbeat, field: HeartbeatIntervalMs, is: exact, reason: The group's config sets it.}]
    steps:
      - *find
      - *a-joins
      - {send: ConsumerGroupHeartbeat v1, on: b, body: {<<: *join, GroupId: $group.auditors, MemberId: $member.b}, retry_on: *loading}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - {ResourceType: 32, ResourceName: $group.readers, Configs: [{Name: consumer.heartbeat.interval.ms, Value: "7000"}]}
      - {<<: *a-beats, until: {HeartbeatIntervalMs: 7000}}

  - name: broker-sets-the-pace
    shows: A group without configs of its own has the interval and the session timeout of server.properties. A commit is no sign of life.
    settings: {group.consumer.heartbeat.interval.ms: 80, group.consumer.session.timeout.ms: 200}
    topics: {orders: {}}
    steps:
      - *find
      - <<: *a-joins
        rules: [{field: HeartbeatIntervalMs, is: exact, reason: The group's config sets it.}]
      - {send: OffsetCommit v9, body: *commit, until: {Topics.Partitions.ErrorCode: 25}}

  - name: silent-member
    shows: The group's config sets the heartbeat interval and the session timeout. A member that stays silent for that is removed.
    topics: {orders: {}}
    group_configs: {readers: {consumer.session.timeout.ms: 200, consumer.heartbeat.interval.ms: 70}}
    steps:
      - *find
      - <<: *a-joins
        rules: [{field: HeartbeatIntervalMs, is: exact, reason: The group's config sets it.}]
      - send: OffsetCommit v9
        note: only an empty group takes this commit
        body: *anonymous
        until: {Topics.Partitions.ErrorCode: 0}
      - {send: ConsumerGroupHeartbeat v1, body: *a}
