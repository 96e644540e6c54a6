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
  b: &b {GroupId: $group.readers, MemberId: $member.b, MemberEpoch: $bound.b}
  c: &c {GroupId: $group.readers, MemberId: $member.c, MemberEpoch: $bound.c}
  commit: &commit
    GroupId: $group.readers
    MemberId: $member.a
    GenerationIdOrMemberEpoch: $bound.a
    Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 12}]}]
  anonymous: &anonymous {<<: *commit, MemberId: "", GenerationIdOrMemberEpoch: -1}
  shared-out: &shared-out
    - {api: ConsumerGroupHeartbeat, field: Assignment, is: ignored, reason: Which member gets which partition is the broker's choice.}
    - api: ConsumerGroupHeartbeat
      invariant: consumer_partitions_have_one_owner
      reason: A member gets only partitions of its topics, and none that another member has not reported given up.
  settled: &settled
    - invariant: consumer_assignment_is_even
      reason: Once all members have caught up, every partition has an owner, and none could go to a subscriber that has two fewer.
  later-epochs: &later-epochs
    - api: ConsumerGroupHeartbeat
      field: MemberEpoch
      when: {ErrorCode: 0}
      is: chosen
      except: [-2, -1, 0]
      min: 1
      varies: true
      reason: A broker may take several epochs to notice topics.
  steps:
    - &a-joins {send: ConsumerGroupHeartbeat v1, body: *join, retry_on: *loading, bind: {a: MemberEpoch}}
    - &b-joins {send: ConsumerGroupHeartbeat v1, on: b, body: {<<: *join, MemberId: $member.b}, bind: {b: MemberEpoch}}
    - &a-beats {send: ConsumerGroupHeartbeat v1, body: *a, bind: {a: MemberEpoch}}
    - &b-beats {send: ConsumerGroupHeartbeat v1, on: b, body: *b, bind: {b: MemberEpoch}}
    - &a-hears {<<: *a-beats, bind: {a: MemberEpoch, kept: Assignment.TopicPartitions}}
    - &a-reports {<<: *a-beats, body: {<<: *a, TopicPartitions: $bound.kept}}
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

  - name: range-lines-topics-up
    shows: Under the range assignor, a member has the same partitions of each of two topics of equal size.
    topics: {orders: {partitions: 3}, refunds: {partitions: 3}}
    rules: *shared-out
    steps:
      - *find
      - {<<: *a-joins, body: &ranged {<<: *join, ServerAssignor: range, SubscribedTopicNames: [$topic.orders, $topic.refunds]}}
      - {<<: *b-joins, body: {<<: *ranged, MemberId: $member.b}}
      - *a-hears
      - *a-reports
      - <<: *b-beats
        rules:
          - invariant: consumer_ranges_line_up
            reason: Under the range assignor each topic is shared evenly and wholly, in runs, and a member has the same partitions of each.

  - name: follows-topics
    shows: A member is told when its topic grows, and when it changes its subscription.
    topics: {orders: {}, refunds: {}}
    rules: *later-epochs
    steps:
      - *find
      - *a-joins
      - {send: CreatePartitions v3, on: operator, body: {Topics: [{Name: $topic.orders, Count: 3, Assignments: null}], TimeoutMs: 30000}}
      - {<<: *a-beats, until: {Assignment.TopicPartitions.Partitions: {count: 3}}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.refunds]}}
      - {<<: *a-beats, body: {<<: *a, TopicPartitions: []}}

  - name: topics-come-and-go
    shows: A member is told when a topic that it subscribes to is created, and when one is deleted.
    topics: {orders: {}, later: {seeded: false}}
    rules: *later-epochs
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *join, SubscribedTopicNames: [$topic.orders, $topic.later]}}
      - send: CreateTopics v4
        on: operator
        body: {Topics: [{Name: $topic.later, NumPartitions: 2, ReplicationFactor: 1}], TimeoutMs: 30000}
      - {<<: *a-beats, until: {Assignment.TopicPartitions.Partitions: {count: 3}}}
      - {send: DeleteTopics v5, on: operator, body: {TopicNames: [$topic.later], TimeoutMs: 30000}}
      - {<<: *a-beats, until: {Assignment.TopicPartitions.Partitions: {count: 1}}}

  - name: subscribes-by-regex
    shows: A regex must match a topic's whole name, and adds to the topics that are named. One that does not parse gets error 128.
    topics: {orders: {name: rx-orders-1}, refunds: {name: rx-refunds-22}, longer: {name: rx-orders-1x}, prefixed: {name: old-rx-orders-1}, named: {}}
    rules: *later-epochs
    steps:
      - *find
      - <<: *a-joins
        body: {<<: *join, SubscribedTopicNames: [$topic.named], SubscribedTopicRegex: "rx-(orders|refunds)-[0-9]+"}
        rules: [{field: Assignment, is: ignored, varies: true, reason: A broker may match the regex after it has replied.}]
      - <<: *a-beats
        note: a heartbeat with every field is always told the assignment
        body: {<<: *a, RebalanceTimeoutMs: 60000, SubscribedTopicNames: [$topic.named], TopicPartitions: [{TopicId: $id.named, Partitions: [0]}]}
        until: {Assignment.TopicPartitions: {count: 3}}
      - {send: ConsumerGroupHeartbeat v1, on: b, body: {<<: *join, MemberId: $member.b, SubscribedTopicRegex: "rx-(orders"}}

  - name: drops-a-regex
    shows: OffsetDelete gets error 86 for a topic that a regex matches. An empty regex ends that subscription.
    topics: {orders: {}, refunds: {}}
    rules: *later-epochs
    steps:
      - *find
      - <<: *a-joins
        body: {<<: *join, SubscribedTopicRegex: "(${topic.refunds})+"}
        until: {Assignment.TopicPartitions: {count: 2}}
      - {send: OffsetDelete v0, body: {GroupId: $group.readers, Topics: [{Name: $topic.refunds, Partitions: [{PartitionIndex: 0}]}]}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicRegex: ""}, until: {Assignment.TopicPartitions: {count: 1}}}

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

  - name: static-member
    shows: A static member steps out with epoch -2, and its successor gets its partitions without a new epoch. Until then its instance id is taken.
    topics: {orders: {partitions: 2}}
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *join, InstanceId: $text.host}}
      - &successor {send: ConsumerGroupHeartbeat v1, on: b, body: {<<: *join, MemberId: $member.b, InstanceId: $text.host}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberEpoch: -2, InstanceId: $text.host}}
      - *successor
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, InstanceId: $text.host}}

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

  - name: heartbeats-keep-a-member
    shows: A member that heartbeats, and has given up in time what it had to, outlasts both its timeouts. In another group, one that has stepped out does not outlast its session.
    topics: {orders: {}, refunds: {}}
    group_configs:
      readers: &brief {consumer.session.timeout.ms: 900, consumer.heartbeat.interval.ms: 150}
      auditors: *brief
    steps:
      - *find
      - {<<: *b-joins, body: {<<: *join, GroupId: $group.auditors, MemberId: $member.b, InstanceId: $text.host}, retry_on: *loading}
      - {send: ConsumerGroupHeartbeat v1, on: b, body: {<<: *b, GroupId: $group.auditors, MemberEpoch: -2, InstanceId: $text.host}}
      - {<<: *a-joins, body: {<<: *join, RebalanceTimeoutMs: 900}}
      - {<<: *a-beats, body: {<<: *a, SubscribedTopicNames: [$topic.refunds]}}
      - each: {n: 1..7}
        do:
          - pause_ms: 150
          - {<<: *a-beats, body: {<<: *a, TopicPartitions: []}}
      - send: OffsetCommit v9
        on: b
        note: only an empty group takes this commit
        body: {<<: *anonymous, GroupId: $group.auditors}
        until: {Topics.Partitions.ErrorCode: 0}

  - name: paces-each-group
    shows: Each group's members are told its own heartbeat interval, or the default if it has none.
    topics: {orders: {}}
    group_configs: {auditors: {consumer.heartbeat.interval.ms: 900}}
    rules: [{api: ConsumerGroupHeartbeat, field: HeartbeatIntervalMs, is: exact, reason: The group's config sets it.}]
    steps:
      - *find
      - *a-joins
      - {send: ConsumerGroupHeartbeat v1, on: b, body: {<<: *join, GroupId: $group.auditors, MemberId: $member.b}, retry_on: *loading}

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

  - name: changes-protocol-when-empty
    shows: An empty group may be joined with either protocol, and keeps its offsets.
    topics: {orders: {}}
    steps:
      - *find
      - {send: OffsetCommit v9, body: *anonymous, retry_on: *loading}
      - *a-joins
      - *fetch
      - *a-leaves
      - send: JoinGroup v3
        body: {GroupId: $group.readers, SessionTimeoutMs: 60000, RebalanceTimeoutMs: 60000, ProtocolType: consumer, Protocols: [{Name: range}]}
        bind: {classic: MemberId}
      - *fetch
      - {send: LeaveGroup v2, body: {GroupId: $group.readers, MemberId: $bound.classic}}
      - <<: *b-joins
        rules: *later-epochs
      - *fetch
