ladder: takes-the-offsets-too
features: {group.version: 1, share.version: 1}
settings:
  group.initial.rebalance.delay.ms: 0
  group.consumer.assignment.interval.ms: 0
  group.share.assignment.interval.ms: 0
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
    - &share-start
      send: AlterShareGroupOffsets v0
      body: {GroupId: $group.readers, Topics: [{TopicName: $topic.orders, Partitions: [{PartitionIndex: 0, StartOffset: 2}]}]}
      retry_on: *loading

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
      - {send: ConsumerGroupHeartbeat v1, body: {GroupId: $group.readers, MemberId: $member.m, MemberEpoch: -1}}
      - *delete
      - {send: ConsumerGroupDescribe v1, body: {GroupIds: [$group.readers]}}
      - *fetch

  - name: share-group
    shows: A share group can be deleted once its last member has left, and its start offsets go with it.
    topics: {orders: {log: {0: [old]}}}
    batches: {old: 3}
    steps:
      - *find
      - *share-start
      - {send: ShareGroupHeartbeat v1, body: {GroupId: $group.readers, MemberId: $member.s, SubscribedTopicNames: [$topic.orders]}}
      - *delete
      - {send: ShareGroupHeartbeat v1, body: {GroupId: $group.readers, MemberId: $member.s, MemberEpoch: -1}}
      - *delete
      - send: DescribeShareGroupOffsets v1
        body: {Groups: [{GroupId: $group.readers, Topics: [{TopicName: $topic.orders, Partitions: [0]}]}]}
      - *delete

  - name: one-namespace
    shows: A share group's id is listed with the others, and no other type can use it until the group is deleted.
    alone: true
    topics: {orders: {log: {0: [old]}}}
    batches: {old: 3}
    steps:
      - *find
      - *share-start
      - {send: ListGroups v5, retry_on: *loading}
      - {send: JoinGroup v3, body: *classic}
      - {send: ConsumerGroupHeartbeat v1, body: *modern}
      - {send: OffsetCommit v9, body: *commit}
      - *delete
      - {send: ListGroups v5}
      - {send: ConsumerGroupHeartbeat v1, body: *modern}
      - {send: ShareGroupHeartbeat v1, body: {GroupId: $group.readers, MemberId: $member.s, SubscribedTopicNames: [$topic.orders]}}

  - name: offsets-keep-share-consumers-out
    shows: A share consumer cannot take the id of another type's group, even an empty one.
    topics: {orders: {}}
    steps:
      - *find
      - {send: OffsetCommit v9, body: *commit, retry_on: *loading}
      - {send: ShareGroupHeartbeat v1, body: {GroupId: $group.readers, MemberId: $member.s, SubscribedTopicNames: [$topic.orders]}}
      - *fetch
