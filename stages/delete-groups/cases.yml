ladder: takes-the-offsets-too
features: {group.version: 1}
settings:
  group.initial.rebalance.delay.ms: 0
  group.consumer.assignment.interval.ms: 0
shared:
  find: &find
    send: FindCoordinator v3
    body: {Key: $group.readers}
    retry_on: [15]
  loading: &loading [14, 15, 16]
  commit: &commit
    GroupId: $group.readers
    Topics: &offsets [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 12}]}]
  classic: &classic
    GroupId: $group.readers
    SessionTimeoutMs: 60000
    RebalanceTimeoutMs: 60000
    ProtocolType: $text.kind
    Protocols: [{Name: $text.first, Metadata: $bytes.wish}]
  modern: &modern
    GroupId: $group.readers
    MemberId: $member.m
    RebalanceTimeoutMs: 60000
    SubscribedTopicNames: [$topic.orders]
    TopicPartitions: []
  steps:
    - &delete {send: DeleteGroups v3, body: {GroupsNames: [$group.readers]}, retry_on: *loading}
    - &fetch {send: OffsetFetch v9, body: {Groups: [{GroupId: $group.readers, Topics: null}]}}

cases:
  - name: takes-the-offsets-too
    shows: An empty group is deleted with its offsets. After that it is unknown.
    topics: {orders: {}}
    steps:
      - *find
      - {send: OffsetCommit v9, body: *commit, retry_on: *loading}
      - *delete
      - *fetch
      - *delete

  - name: takes-nothing-else
    shows: A deleted group's configs stay, and so do the offsets of a group whose id only begins like its own. An id that it gave out is of no use in the next group of that name.
    topics: {orders: {}}
    group_configs: {readers: {consumer.heartbeat.interval.ms: 7000}}
    steps:
      - *find
      - {send: OffsetCommit v9, body: {<<: *commit, GroupId: "${group.readers}-2"}, retry_on: *loading}
      - &commits {send: OffsetCommit v9, body: *commit, retry_on: *loading}
      - {send: JoinGroup v9, body: *classic, bind: {a: MemberId}}
      - *delete
      - {send: OffsetFetch v9, body: {Groups: [{GroupId: "${group.readers}-2", Topics: null}]}}
      - *commits
      - {send: JoinGroup v9, body: {<<: *classic, MemberId: $bound.a}}
      - send: ConsumerGroupHeartbeat v1
        body: *modern
        rules: [{field: HeartbeatIntervalMs, is: exact, reason: The group's config sets it.}]

  - name: a-result-for-each
    shows: In every version each group has its own result, and one that is named twice has one. A group with members gets error 68, and an unknown one 69.
    topics: {orders: {}}
    steps:
      - *find
      - {send: JoinGroup v3, body: {<<: *classic, GroupId: $group.busy}, retry_on: *loading}
      - each: {v: 0..3}
        do:
          - {send: OffsetCommit v9, body: *commit, retry_on: *loading}
          - send: DeleteGroups v<v>
            body: {GroupsNames: [$group.busy, $group.readers, $group.nobody, $group.readers]}
            retry_on: *loading
          - *fetch

  - name: classic-group
    shows: A classic group can be deleted once its last member has left. A refused deletion takes nothing away.
    topics: {orders: {}}
    steps:
      - *find
      - {send: OffsetCommit v9, body: *commit, retry_on: *loading}
      - {send: JoinGroup v3, body: *classic, bind: {a: MemberId}}
      - *delete
      - *fetch
      - {send: LeaveGroup v5, body: {GroupId: $group.readers, Members: [{MemberId: $bound.a}]}}
      - *delete
      - {send: DescribeGroups v6, body: {Groups: [$group.readers]}}

  - name: consumer-group
    shows: A consumer group can be deleted once its last member has left.
    topics: {orders: {}}
    steps:
      - *find
      - {send: OffsetCommit v9, body: *commit, retry_on: *loading}
      - {send: ConsumerGroupHeartbeat v1, body: *modern}
      - *delete
      - *fetch
      - {send: ConsumerGroupHeartbeat v1, body: {GroupId: $group.readers, MemberId: $member.m, MemberEpoch: -1}}
      - *delete
      - {send: ConsumerGroupDescribe v1, body: {GroupIds: [$group.readers]}}
      - *fetch
