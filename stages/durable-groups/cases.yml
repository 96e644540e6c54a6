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
    shows: After kill -9 each partition has its last commit, and what was deleted stays deleted, even if its topic is made anew. A second kill loses neither the old commits nor the new.
    topics: {orders: {partitions: 3}, refunds: {}}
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
      - send: OffsetCommit v9
        note: the same offset with new notes
        body:
          GroupId: $group.readers
          Topics:
            - Name: $topic.orders
              Partitions: [{PartitionIndex: 1, CommittedOffset: 17, CommittedLeaderEpoch: 8, CommittedMetadata: $text.later}]
            - {Name: $topic.refunds, Partitions: [{PartitionIndex: 0, CommittedOffset: 74}]}
      - {send: DeleteTopics v5, body: {TopicNames: [$topic.refunds], TimeoutMs: 30000}}
      - {send: OffsetFetch v9, body: {Groups: [{GroupId: $group.readers, Topics: null}]}, until: {Groups.Topics: {count: 1}}}
      - {send: CreateTopics v4, body: {Topics: [{Name: $topic.refunds, NumPartitions: 1, ReplicationFactor: 1}], TimeoutMs: 30000}}
      - restart: kill
      - &fetch
        send: OffsetFetch v9
        body: {Groups: [{GroupId: $group.readers, Topics: null}, {GroupId: $group.gone, Topics: null}]}
        retry_on: *loading
      - {send: ListGroups v5, retry_on: *loading}
      - each: {g: [readers, gone]}
        do:
          send: OffsetCommit v9
          body: {GroupId: $group.<g>, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 2, CommittedOffset: 85}]}]}
      - restart: kill
      - *fetch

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
      - {send: JoinGroup v3, note: an empty group's generation goes on rising, body: {<<: *join, GroupId: $group.left}}

  - name: new-ids-and-sessions
    shows: A static member that came back before kill -9 is known by its new id and metadata. A member that never returns after it expires.
    steps:
      - *find
      - &starts {send: JoinGroup v9, body: *join, retry_on: *loading, bind: {a: MemberId, generation: GenerationId}}
      - {send: SyncGroup v4, body: *a}
      - {<<: *starts, body: {<<: *join, Protocols: [{Name: $text.first, Metadata: $bytes.changed}]}}
      - send: JoinGroup v3
        body: {<<: *join, GroupId: $group.silent, SessionTimeoutMs: 900}
        retry_on: *loading
        bind: {b: MemberId, other: GenerationId}
      - {send: SyncGroup v4, body: &b {GroupId: $group.silent, MemberId: $bound.b, GenerationId: $bound.other}}
      - restart: kill
      - {send: Heartbeat v4, body: *a, retry_on: *loading}
      - {send: DescribeGroups v6, body: {Groups: [$group.readers]}}
      - send: Heartbeat v4
        note: a wrong generation keeps nobody alive
        body: {<<: *b, GenerationId: $bound.other+1}
        until: {ErrorCode: 25}

  - name: later-generation-survives
    shows: After kill -9 a classic group has its last generation, with its leader, each member's assignment and its rebalance timeout. A member that expired before stays gone.
    topics: {orders: {}}
    steps:
      - *find
      - {send: JoinGroup v3, body: {<<: *join, GroupId: $group.silent, SessionTimeoutMs: 900}, retry_on: *loading, bind: {b: MemberId, other: GenerationId}}
      - {send: SyncGroup v4, body: *b}
      - {send: JoinGroup v3, body: *join, retry_on: *loading, bind: {a: MemberId, generation: GenerationId}}
      - {send: SyncGroup v4, body: &leader {<<: *a, GroupInstanceId: null}}
      - {send: JoinGroup v3, on: c, body: *join, as: c-join}
      - {send: Heartbeat v4, body: *leader, until: {ErrorCode: 27}}
      - {send: JoinGroup v3, body: {<<: *join, MemberId: $bound.a}, bind: {generation: GenerationId}}
      - {await: c-join, bind: {c: MemberId}}
      - send: SyncGroup v4
        body: {<<: *leader, Assignments: [{MemberId: $bound.a, Assignment: $bytes.for_a}, {MemberId: $bound.c, Assignment: $bytes.for_c}]}
      - {send: Heartbeat v4, body: {<<: *b, GenerationId: $bound.other+1}, until: {ErrorCode: 25}}
      - {send: OffsetCommit v9, note: its reply shows that the expiry is stored, body: {GroupId: $group.silent, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 1}]}]}}
      - restart: kill
      - {send: Heartbeat v4, body: *b, retry_on: *loading}
      - {send: SyncGroup v4, on: c, body: {<<: *leader, MemberId: $bound.c}, retry_on: *loading}
      - {send: JoinGroup v3, body: {<<: *join, MemberId: $bound.a, RebalanceTimeoutMs: 50}, as: a-again}
      - {send: Heartbeat v4, on: c, body: {<<: *leader, MemberId: $bound.c}, until: {ErrorCode: {not: 0}}}
      - {await: a-again, listen_ms: 250}
      - {send: JoinGroup v3, on: c, body: {<<: *join, MemberId: $bound.c}}
      - await: a-again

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

  - name: small-changes-survive
    shows: A change that raises no epoch survives kill -9 too, such as a partition that is picked up, a new rack, or a static member's new id. So do a change of type and an empty group.
    topics: {orders: {}}
    steps:
      - *find
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *modern, ServerAssignor: range}, retry_on: *loading, bind: {a: MemberEpoch}}
      - send: ConsumerGroupHeartbeat v1
        body: &drops {GroupId: $group.readers, MemberId: $member.a, MemberEpoch: $bound.a, SubscribedTopicNames: []}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *modern, MemberId: $member.b}, bind: {b: MemberEpoch}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *drops, TopicPartitions: []}}
      - {send: ConsumerGroupHeartbeat v1, body: &b-beats {GroupId: $group.readers, MemberId: $member.b, MemberEpoch: $bound.b}}
      - {send: ConsumerGroupHeartbeat v1, body: *static, retry_on: *loading}
      - {send: ConsumerGroupHeartbeat v1, body: {GroupId: $group.static, MemberId: $member.a, MemberEpoch: -2, InstanceId: $text.host}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *static, MemberId: $member.c}, bind: {c: MemberEpoch}}
      - {send: ConsumerGroupHeartbeat v1, body: {GroupId: $group.static, MemberId: $member.c, MemberEpoch: $bound.c, RackId: $text.rack}}
      - send: OffsetCommit v9
        body: {GroupId: $group.left, Topics: &offset [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 12}]}]}
        retry_on: *loading
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *modern, GroupId: $group.left}}
      - {send: ConsumerGroupHeartbeat v1, body: {GroupId: $group.left, MemberId: $member.a, MemberEpoch: -1}}
      - restart: kill
      - {send: ConsumerGroupDescribe v1, body: {GroupIds: [$group.readers, $group.static]}, retry_on: *loading}
      - {send: ListGroups v5, retry_on: *loading}
      - {send: ConsumerGroupHeartbeat v1, note: the assignor is still the one that was named, body: *b-beats}

  - name: deadlines-start-again
    shows: After kill -9 a member that is silent expires, and so does one that goes on revoking, or an offset with a retention time. A member that expired before stays gone.
    settings: {offsets.retention.check.interval.ms: 50, group.consumer.min.session.timeout.ms: 200, group.consumer.min.heartbeat.interval.ms: 50}
    topics: {orders: {partitions: 2}}
    group_configs:
      silent: {consumer.session.timeout.ms: 900, consumer.heartbeat.interval.ms: 150}
      gone: {consumer.session.timeout.ms: 200, consumer.heartbeat.interval.ms: 70}
    steps:
      - *find
      - each: {g: [readers, gone]}
        do:
          send: OffsetCommit v9
          note: a broker may drop an empty group that has no offsets
          body: {GroupId: $group.<g>, Topics: *offset}
          retry_on: *loading
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *modern, GroupId: $group.gone}, retry_on: *loading, bind: {gone: MemberEpoch}}
      - &is-empty
        send: OffsetCommit v9
        note: only an empty group takes this commit
        body: {GroupId: $group.gone, Topics: *offset}
        until: {Topics.Partitions.ErrorCode: 0}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *modern, RebalanceTimeoutMs: 900}, retry_on: *loading, bind: {a: MemberEpoch}}
      - {send: ConsumerGroupHeartbeat v1, body: {<<: *modern, GroupId: $group.silent}, retry_on: *loading}
      - {send: ConsumerGroupHeartbeat v1, body: *drops}
      - send: OffsetCommit v4
        body: {GroupId: $group.gone, RetentionTimeMs: 900, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 1, CommittedOffset: 3}]}]}
      - restart: kill
      - {send: ConsumerGroupHeartbeat v1, body: {GroupId: $group.gone, MemberId: $member.a, MemberEpoch: $bound.gone}, retry_on: *loading}
      - {send: ConsumerGroupHeartbeat v1, body: *drops, until: {ErrorCode: 25}}
      - {<<: *is-empty, body: {GroupId: $group.silent, Topics: *offset}}
      - {send: OffsetFetch v9, body: {Groups: [{GroupId: $group.gone, Topics: null}]}, until: {Groups.Topics.Partitions: {count: 1}}}
