ladder: subscribes-by-regex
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
        rules: &lined-up
          - invariant: consumer_ranges_line_up
            reason: Under the range assignor each topic is shared evenly and wholly, in runs, and a member has the same partitions of each.

  - name: ranges-are-even
    shows: Under the range assignor, three members share four partitions so that each has at least one.
    topics: {orders: {partitions: 4}}
    rules: *shared-out
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *join, ServerAssignor: range}}
      - *b-joins
      - {send: ConsumerGroupHeartbeat v1, on: c, body: {<<: *join, MemberId: $member.c}, bind: {c: MemberEpoch}}
      - *a-hears
      - *a-reports
      - *b-beats
      - {send: ConsumerGroupHeartbeat v1, on: c, body: {<<: *b, MemberId: $member.c, MemberEpoch: $bound.c}, rules: *lined-up}

  - name: what-calls-for-a-target
    shows: A change of the group's assignor raises the epoch. A topic that nobody subscribes to does not.
    topics: {orders: {}, later: {seeded: false}}
    steps:
      - *find
      - *a-joins
      - {<<: *a-beats, body: {<<: *a, ServerAssignor: range}}
      - &create-later
        send: CreateTopics v4
        on: operator
        body: {Topics: [{Name: $topic.later, NumPartitions: 2, ReplicationFactor: 1}], TimeoutMs: 30000}
      - *a-beats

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
      - *create-later
      - {<<: *a-beats, until: {Assignment.TopicPartitions.Partitions: {count: 3}}}
      - {send: DeleteTopics v5, on: operator, body: {TopicNames: [$topic.later], TimeoutMs: 30000}}
      - {<<: *a-beats, until: {Assignment.TopicPartitions.Partitions: {count: 1}}}

  - name: topic-is-made-anew
    shows: A topic that is deleted and created again between two heartbeats is another topic, although its name and size are the same.
    topics: {later: {partitions: 2}}
    rules: *later-epochs
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *join, SubscribedTopicNames: [$topic.later]}}
      - {send: DeleteTopics v5, on: operator, body: {TopicNames: [$topic.later], TimeoutMs: 30000}}
      - {<<: *create-later, send: CreateTopics v7, bind: {anew: "Topics[0].TopicId"}}
      - <<: *a-beats
        body: {<<: *join, MemberEpoch: $bound.a, SubscribedTopicNames: [$topic.later]}
        until: {Assignment.TopicPartitions.TopicId: $bound.anew, Assignment.TopicPartitions: {count: 1}}

  - name: subscribes-by-regex
    shows: A regex must match a topic's whole name, and adds to the topics that are named. One that does not parse gets error 128.
    topics: {orders: {name: rx-orders-1}, refunds: {name: rx-refunds-22}, longer: {name: rx-orders-1x}, prefixed: {name: old-rx-orders-1}, named: {}}
    rules: *later-epochs
    steps:
      - *find
      - <<: *a-joins
        body: {<<: *join, SubscribedTopicNames: [$topic.named], SubscribedTopicRegex: "rx-orders-[0-9]+|rx-(refunds|returns)-[0-9]+"}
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

  - name: only-a-regex
    shows: A member may join with a regex and no names. A later regex that does not parse leaves that one in force.
    topics: {orders: {}}
    rules: *later-epochs
    steps:
      - *find
      - <<: *a-joins
        body: {<<: *join, SubscribedTopicNames: null, SubscribedTopicRegex: "(${topic.orders})+"}
        until: {Assignment.TopicPartitions: {count: 1}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, SubscribedTopicRegex: "(orders"}}
      - {<<: *a-beats, body: {<<: *a, RebalanceTimeoutMs: 60000, SubscribedTopicNames: [], TopicPartitions: [{TopicId: $id.orders, Partitions: [0]}]}}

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

  - name: fences-by-instance-id
    shows: An unknown instance id gets error 25, and another member's 82, even in a leave. Epoch -2 needs an instance id, and fences the member's old epochs. A leave with -1 frees the instance id.
    topics: {orders: {}, refunds: {}}
    steps:
      - *find
      - {<<: *a-joins, body: &static {<<: *join, InstanceId: $text.host}, bind: {a: MemberEpoch, first: MemberEpoch}}
      - {<<: *a-beats, body: {<<: *a, InstanceId: $text.host, SubscribedTopicNames: &both [$topic.orders, $topic.refunds]}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, InstanceId: $text.other_host}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberEpoch: -2}}
      - each: {epoch: [-1, -2]}
        do: {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberId: $member.ghost, MemberEpoch: <epoch>, InstanceId: $text.host}}
      - &a-steps-out {send: ConsumerGroupHeartbeat v1, body: {<<: *a, MemberEpoch: -2, InstanceId: $text.host}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, InstanceId: $text.host}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *a, InstanceId: $text.host, MemberEpoch: $bound.first, TopicPartitions: []}}
      - {<<: *b-joins, note: a new subscription still raises the epoch, body: {<<: *static, MemberId: $member.b}}
      - {send: ConsumerGroupHeartbeat v1, note: the instance id is taken again, body: *static}
      - {send: ConsumerGroupHeartbeat v1, on: b, body: {<<: *b, MemberEpoch: -1, InstanceId: $text.host}}
      - {<<: *a-joins, body: *static}

  - name: steps-out-while-revoking
    shows: What a member was revoking is free when it steps out. Its other partitions wait for it.
    topics: {orders: {}, refunds: {}}
    steps:
      - *find
      - {<<: *a-joins, body: {<<: *static, SubscribedTopicNames: *both}}
      - {<<: *a-beats, body: {<<: *a, InstanceId: $text.host, SubscribedTopicNames: [$topic.orders]}}
      - {<<: *b-joins, body: {<<: *join, MemberId: $member.b, SubscribedTopicNames: [$topic.refunds]}}
      - *a-steps-out
      - *b-beats
      - {send: ConsumerGroupHeartbeat v1, on: c, body: {<<: *static, MemberId: $member.c}}

  - name: stepping-out-is-no-sign-of-life
    shows: Stepping out does not put off the end of the session, however often it is repeated.
    topics: {orders: {}}
    group_configs: {readers: {consumer.session.timeout.ms: 200, consumer.heartbeat.interval.ms: 70}}
    steps:
      - *find
      - {<<: *a-joins, body: *static}
      - {<<: *a-steps-out, until: {ErrorCode: 25}}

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

  - name: changes-protocol-when-empty
    shows: An empty group may be joined with either protocol, and keeps its offsets.
    topics: {orders: {}}
    steps:
      - *find
      - {send: OffsetCommit v9, body: *anonymous, retry_on: *loading}
      - {send: ConsumerGroupHeartbeat v1, note: only a join changes the type, body: {<<: *join, MemberEpoch: 1}}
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
