ladder: hands-partitions-over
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
  b: &b {GroupId: $group.readers, MemberId: $member.b, MemberEpoch: $bound.b}
  c: &c {GroupId: $group.readers, MemberId: $member.c, MemberEpoch: $bound.c}
  commit: &commit
    GroupId: $group.readers
    MemberId: $member.a
    GenerationIdOrMemberEpoch: $bound.a
    Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 12}]}]
  shared-out: &shared-out
    - {api: ConsumerGroupHeartbeat, field: Assignment, is: ignored, reason: Which member gets which partition is the broker's choice.}
    - api: ConsumerGroupHeartbeat
      invariant: consumer_partitions_have_one_owner
      reason: A member gets only partitions of its topics, and none that another member has not reported given up.
  settled: &settled
    - invariant: consumer_assignment_is_even
      reason: Once all members have caught up, every partition has an owner, and none could go to a subscriber that has two fewer.
  steps:
    - &a-joins {send: ConsumerGroupHeartbeat v1, body: *join, retry_on: *loading, bind: {a: MemberEpoch}}
    - &b-joins {send: ConsumerGroupHeartbeat v1, on: b, body: {<<: *join, MemberId: $member.b}, bind: {b: MemberEpoch}}
    - &a-beats {send: ConsumerGroupHeartbeat v1, body: *a, bind: {a: MemberEpoch}}
    - &b-beats {send: ConsumerGroupHeartbeat v1, on: b, body: *b, bind: {b: MemberEpoch}}
    - &a-hears {<<: *a-beats, bind: {a: MemberEpoch, kept: Assignment.TopicPartitions}}
    - &a-reports {<<: *a-beats, body: {<<: *a, TopicPartitions: $bound.kept}}
    - &a-leaves {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberEpoch: -1}}

cases:
  - name: hands-partitions-over
    shows: A newcomer gets nothing until the owner reports that it has given partitions up. The owner keeps its epoch until then.
    topics: {orders: {partitions: 4}}
    rules: *shared-out
    steps:
      - *find
      - *a-joins
      - *b-joins
      - *a-hears
      - *a-beats
      - <<: *a-beats
        note: it still owns all four
        body: {<<: *a, TopicPartitions: [{TopicId: $id.orders, Partitions: [0, 1, 2, 3]}]}
      - *b-beats
      - *a-reports
      - {<<: *b-beats, rules: *settled}
      - *a-leaves
      - {<<: *b-beats, rules: *settled}

  - name: gives-up-all-or-nothing
    shows: An empty list of topics ends a subscription. The member keeps its epoch until it owns none of what it must give up, and may commit for that meanwhile.
    topics: {orders: {partitions: 2}, refunds: {}}
    steps:
      - *find
      - {<<: *a-joins, bind: {a: MemberEpoch, first: MemberEpoch}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.orders, $topic.refunds]}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: []}}
      - {send: OffsetCommit v9, body: {<<: *commit, GenerationIdOrMemberEpoch: $bound.first}}
      - {<<: *a-beats, body: {<<: *a, TopicPartitions: [{TopicId: $id.orders, Partitions: [1]}]}}
      - {<<: *a-beats, body: {<<: *a, TopicPartitions: []}}
      - send: OffsetCommit v9
        note: it holds the partition no more
        body: &late-commit {<<: *commit, GenerationIdOrMemberEpoch: $bound.first}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.orders]}}
      - {send: OffsetCommit v9, note: it has not held the partition all along, body: *late-commit}

  - name: takes-what-is-free
    shows: A newcomer gets the free part of its target at once. An owner that joins again, or whose heartbeat already lacks a partition, has let go. OffsetDelete guards every member's topics.
    topics: {orders: {}, refunds: {}, returns: {}}
    steps:
      - *find
      - *a-joins
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.returns]}}
      - {<<: *b-joins, body: {<<: *join, MemberId: $member.b, SubscribedTopicNames: [$topic.orders, $topic.refunds]}}
      - send: OffsetDelete v0
        body:
          GroupId: $group.readers
          Topics: [{each: {t: [refunds, returns]}, do: {Name: $topic.<t>, Partitions: [{PartitionIndex: 0}]}}]
      - {<<: *a-joins, body: {<<: *join, SubscribedTopicNames: [$topic.returns]}}
      - *b-beats
      - <<: *b-beats
        body: {<<: *b, SubscribedTopicNames: [$topic.refunds], TopicPartitions: [{TopicId: $id.refunds, Partitions: [0]}]}

  - name: target-changes-meanwhile
    shows: A member that is revoking finishes that first, whatever becomes of its target. If the target has shrunk it then revokes again, and if it has grown it gets the partitions back.
    topics: {orders: {partitions: 6}}
    rules: *shared-out
    steps:
      - *find
      - *a-joins
      - *b-joins
      - *a-hears
      - {send: ConsumerGroupHeartbeat v1, on: c, body: {<<: *join, MemberId: $member.c}}
      - {<<: *a-reports, bind: {a: MemberEpoch, kept: Assignment.TopicPartitions}}
      - {send: ConsumerGroupHeartbeat v1, on: b, body: {<<: *b, MemberEpoch: -1}}
      - {send: ConsumerGroupHeartbeat v1, on: c, body: {<<: *b, MemberId: $member.c, MemberEpoch: -1}}
      - *a-beats
      - {<<: *a-reports, rules: *settled}

  - name: uniform-over-topics
    shows: The uniform assignor evens out totals, and gives a member only what it subscribes to.
    topics: {orders: {partitions: 3}, refunds: {partitions: 3}, returns: {partitions: 3}}
    rules: *shared-out
    steps:
      - *find
      - <<: *a-joins
        body: {<<: *join, ServerAssignor: uniform, SubscribedTopicNames: &three [$topic.orders, $topic.refunds, $topic.returns]}
      - {<<: *b-joins, body: {<<: *join, MemberId: $member.b, SubscribedTopicNames: *three}}
      - {send: ConsumerGroupHeartbeat v1, on: c, body: {<<: *join, MemberId: $member.c}, bind: {c: MemberEpoch}}
      - *a-hears
      - *a-reports
      - *b-beats
      - {send: ConsumerGroupHeartbeat v1, on: c, body: *c, rules: *settled}

  - name: leaves-a-topic-to-others
    shows: When a member changes topics, its partitions of the old one go to the member that still subscribes.
    topics: {orders: {partitions: 2}, refunds: {}}
    rules: *shared-out
    steps:
      - *find
      - *a-joins
      - *b-joins
      - *a-hears
      - *a-reports
      - *b-beats
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.refunds]}}
      - {<<: *a-beats, body: {<<: *a, TopicPartitions: []}}
      - {<<: *b-beats, rules: *settled}

  - name: fences-by-epoch
    shows: A wrong epoch gets error 110, an unknown member 25 and an unknown group 69. The epoch before is forgiven, as the reply may have been lost.
    topics: {orders: {}, refunds: {}}
    steps:
      - *find
      - {<<: *a-joins, bind: {a: MemberEpoch, first: MemberEpoch}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberEpoch: $bound.a+1}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberId: $member.ghost}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, GroupId: $group.nobody}, retry_on: *loading}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.orders, $topic.refunds]}}
      - send: ConsumerGroupHeartbeat v1
        note: the epoch before, and only partitions that are still its own
        body:
          <<: *join
          MemberEpoch: $bound.first
          SubscribedTopicNames: [$topic.orders, $topic.refunds]
          TopicPartitions: [{TopicId: $id.orders, Partitions: [0]}]
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberEpoch: $bound.first, TopicPartitions: [{TopicId: $id.missing, Partitions: [0]}]}}
      - <<: *a-joins
        note: a fenced member joins again
        body: {<<: *join, SubscribedTopicNames: [$topic.orders, $topic.refunds]}

  - name: forgives-one-epoch-only
    shows: The epoch before is not forgiven without TopicPartitions, and an older one never is.
    topics: {orders: {}, refunds: {}, returns: {}}
    steps:
      - *find
      - {<<: *a-joins, bind: {a: MemberEpoch, first: MemberEpoch}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.orders, $topic.refunds]}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberEpoch: $bound.first}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: *three}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberEpoch: $bound.first, TopicPartitions: [{TopicId: $id.orders, Partitions: [0]}]}}

  - name: reply-is-lost-twice
    shows: The epoch before is forgiven until the epoch rises again, also if the member owns nothing, but not if it lists what it is revoking. A heartbeat that is fenced changes nothing.
    topics: {orders: {}, refunds: {}}
    steps:
      - *find
      - {<<: *a-joins, bind: {a: MemberEpoch, first: MemberEpoch}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.orders, $topic.refunds]}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberEpoch: $bound.a+1, SubscribedTopicNames: []}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberEpoch: $bound.first, TopicPartitions: []}}
      - &lost {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberEpoch: $bound.first, TopicPartitions: [{TopicId: $id.orders, Partitions: [0]}]}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.refunds]}}
      - *lost

  - name: fenced-member-expires
    shows: A heartbeat that gets error 110 does not start the session anew.
    topics: {orders: {}}
    group_configs: {readers: {consumer.session.timeout.ms: 200, consumer.heartbeat.interval.ms: 70}}
    steps:
      - *find
      - *a-joins
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberEpoch: $bound.a+1}, until: {ErrorCode: 25}}

  - name: member-that-clings
    shows: A member that does not give partitions up within its rebalance timeout is removed.
    topics: {orders: {partitions: 2}}
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *join, RebalanceTimeoutMs: 200}}
      - *b-joins
      - <<: *a-beats
        rules: [{field: Assignment, is: ignored, reason: Which partition it keeps is the broker's choice.}]
      - {<<: *b-beats, until: {Assignment.TopicPartitions.Partitions: {count: 2}}}
      - {send: ConsumerGroupHeartbeat v1, body: *a}

  - name: heartbeats-do-not-excuse-clinging
    shows: A member that does not give partitions up in time is removed, even if it goes on sending heartbeats.
    topics: {orders: {}, refunds: {}}
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *join, RebalanceTimeoutMs: 200}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.refunds]}}
      - {send: ConsumerGroupHeartbeat v1, body: *a, until: {ErrorCode: {not: 0}}}

  - name: clings-the-second-time
    shows: Each revocation has a deadline of its own, by the rebalance timeout that the member sent last.
    topics: {orders: {}, refunds: {}}
    steps:
      - *find
      - *a-joins
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.refunds]}}
      - {<<: *a-beats, body: {<<: *a, TopicPartitions: [], RebalanceTimeoutMs: 200}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: []}}
      - {send: ConsumerGroupHeartbeat v1, body: *a, until: {ErrorCode: {not: 0}}}
