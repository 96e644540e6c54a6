ladder: share-group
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
  - name: share-group
    shows: A share group can be deleted once its last member has left, and its start offsets go with it.
    topics: {orders: {log: {0: [old]}}}
    batches: {old: 3}
    steps:
      - *find
      - *share-start
      - {send: ShareGroupHeartbeat v1, body: {GroupId: $group.readers, MemberId: $member.s, SubscribedTopicNames: [$topic.orders]}}
      - *delete
      - send: DescribeShareGroupOffsets v0
        body: {Groups: [{GroupId: $group.readers, Topics: null}]}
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
    shows: Neither a share consumer nor an operator's request can take the id of another type's group, even an empty one.
    topics: {orders: {}}
    steps:
      - *find
      - {send: OffsetCommit v9, body: *commit, retry_on: *loading}
      - {send: ShareGroupHeartbeat v1, body: {GroupId: $group.readers, MemberId: $member.s, SubscribedTopicNames: [$topic.orders]}}
      - *share-start
      - {send: DeleteShareGroupOffsets v0, body: {GroupId: $group.readers, Topics: [{TopicName: $topic.orders}]}}
      - {send: ShareGroupDescribe v1, body: {GroupIds: [$group.readers]}}
      - *fetch
