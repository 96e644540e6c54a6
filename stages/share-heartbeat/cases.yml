ladder: joins
settings: {group.share.max.size: 3, group.share.assignment.interval.ms: 0}
features: {share.version: 1}
shared:
  ann: &ann {GroupId: $group.workers, MemberId: $member.ann}
  bob: &bob {GroupId: $group.workers, MemberId: $member.bob}
  cy: &cy {GroupId: $group.workers, MemberId: $member.cy}
  find: &find
    send: FindCoordinator v6
    body: {KeyType: 0, CoordinatorKeys: [$group.workers]}
    retry_on: [14, 15, 16]
  joining: &joining {MemberEpoch: 0, SubscribedTopicNames: [$topic.jobs]}
  ann-joins: &ann-joins
    send: ShareGroupHeartbeat v1
    body: {<<: [*ann, *joining]}
    until: {Assignment.TopicPartitions: {count: 1}}
    bind: {ann: MemberEpoch}
  bob-joins: &bob-joins
    <<: *ann-joins
    on: bob
    body: {<<: [*bob, *joining]}
    bind: {bob: MemberEpoch}
  any-assignment: &any-assignment
    field: Assignment
    is: ignored
    varies: true
    reason: Which member gets which partition is the broker's choice.
  # A member that names its topics is always told its assignment.
  ann-asks: &ann-asks
    send: ShareGroupHeartbeat v1
    body: {<<: [*ann, *joining], MemberEpoch: $bound.ann}
    bind: {ann: MemberEpoch}
cases:
  - name: advertises-heartbeat
    shows: ApiVersions lists ShareGroupHeartbeat.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1"}
        rules: [{field: ApiKeys, is: contains, only: [76], reason: The other APIs have stages of their own.}]
  - name: joins
    shows: A lone member gets every partition, and is told so again only when it names its topics.
    topics: {jobs: {partitions: 3}, other: {}}
    steps:
      - *find
      - *ann-joins
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: $bound.ann}}
      - *ann-asks
  - name: shares-a-partition
    shows: Two members of one group both get a topic's only partition.
    topics: {jobs: {}}
    steps: [*find, *ann-joins, *bob-joins, *ann-asks]
  - name: covers-every-partition
    shows: Three members with different subscriptions each get something, and between them everything.
    topics: {jobs: {partitions: 4}, mail: {partitions: 2}}
    rules: [{<<: *any-assignment, api: ShareGroupHeartbeat}]
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - send: ShareGroupHeartbeat v1
        on: cy
        body: {<<: *cy, MemberEpoch: 0, SubscribedTopicNames: [$topic.mail]}
        until: {Assignment.TopicPartitions: {count: 1}}
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: $bound.ann}}
      - send: ShareGroupHeartbeat v1
        on: bob
        body: {<<: *bob, MemberEpoch: $bound.bob}
        rules:
          - invariant: share_assignments_complete
            reason: Once all have heartbeated, every member has a partition and every subscribed partition a member.
  - name: follows-topics
    shows: The assignment follows a new subscription, a topic that appears, and one that grows.
    topics: {jobs: {}, mail: {partitions: 2}, late: {seeded: false}}
    steps:
      - *find
      - *ann-joins
      - <<: *ann-asks
        body: {<<: *ann, MemberEpoch: $bound.ann, SubscribedTopicNames: [$topic.mail, $topic.late]}
        until: {Assignment.TopicPartitions.Partitions: {count: 2}}
      - send: CreatePartitions v3
        body: {Topics: [{Name: $topic.mail, Count: 3, Assignments: null}], TimeoutMs: 5000}
      - <<: *ann-asks
        body: {<<: *ann, MemberEpoch: $bound.ann}
        until: {Assignment.TopicPartitions.Partitions: {count: 3}}
      - send: CreateTopics v4
        body: {Topics: [{Name: $topic.late, NumPartitions: 1, ReplicationFactor: 1}], TimeoutMs: 5000}
      - <<: *ann-asks
        body: {<<: *ann, MemberEpoch: $bound.ann}
        until: {Assignment.TopicPartitions.Partitions: {count: 4}}
  - name: gives-up-topics
    shows: A member loses the partitions of a topic that is deleted, and all the rest when it names no topics.
    topics: {jobs: {}, mail: {}}
    steps:
      - *find
      - <<: *ann-joins
        body: {<<: *ann, MemberEpoch: 0, SubscribedTopicNames: [$topic.jobs, $topic.mail]}
        until: {Assignment.TopicPartitions: {count: 2}}
      - {send: DeleteTopics v4, body: {TopicNames: [$topic.mail], TimeoutMs: 5000}}
      - <<: *ann-asks
        body: {<<: *ann, MemberEpoch: $bound.ann}
        until: {Assignment.TopicPartitions: {count: 1}}
      - <<: *ann-asks
        body: {<<: *ann, MemberEpoch: $bound.ann, SubscribedTopicNames: []}
        until: {Assignment.TopicPartitions: {count: 0}}
  - name: leaves
    shows: A member leaves with epoch -1 and is then unknown. The other gets all the partitions.
    topics: {jobs: {partitions: 2}}
    steps:
      - *find
      - *ann-joins
      - {<<: *bob-joins, rules: [*any-assignment]}
      - {<<: *ann-asks, rules: [*any-assignment]}
      - {send: ShareGroupHeartbeat v1, on: bob, body: {<<: *bob, MemberEpoch: -1}}
      - {send: ShareGroupHeartbeat v1, on: bob, body: {<<: *bob, MemberEpoch: $bound.bob}}
      - {<<: *ann-asks, until: {Assignment.TopicPartitions.Partitions: {count: 2}}}
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: -1}}
      - {send: ShareGroupHeartbeat v1, note: the group is still there, body: {<<: *ann, MemberEpoch: $bound.ann}}
  - name: checks-epochs
    shows: An unknown group gets 69, an unknown member 25 and an epoch from the future 110. The previous epoch passes.
    topics: {jobs: {}}
    steps:
      - *find
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: 1}, retry_on: [14, 15, 16]}
      - *ann-joins
      - {send: ShareGroupHeartbeat v1, body: {<<: *bob, MemberEpoch: $bound.ann}}
      - {send: ShareGroupHeartbeat v1, body: {<<: *bob, MemberEpoch: -1}}
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: $bound.ann+1}}
      - *bob-joins
      - {<<: *ann-joins, on: cy, body: {<<: [*cy, *joining]}, bind: {}}
      - {<<: *ann-asks, bind: {}, note: this reply is taken to be lost}
      - *ann-asks
  - name: fences-old-epochs
    shows: The previous epoch passes as often as it comes. The one before it gets 110, and its topics are not taken.
    topics: {jobs: {}, mail: {}}
    steps:
      - *find
      - {<<: *ann-joins, bind: {ann: MemberEpoch, first: MemberEpoch}}
      - *bob-joins
      - {<<: *ann-asks, bind: {ann: MemberEpoch, second: MemberEpoch}, until: {MemberEpoch: {not: $bound.first}}}
      - each: {n: 1..2}
        do: {send: ShareGroupHeartbeat v1, body: {<<: [*ann, *joining], MemberEpoch: $bound.first}}
      - {<<: *ann-joins, on: cy, body: {<<: [*cy, *joining]}, bind: {}}
      - {<<: *ann-asks, until: {MemberEpoch: {not: $bound.second}}}
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: $bound.first, SubscribedTopicNames: [$topic.mail]}}
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: $bound.ann}}
  - name: refuses-bad-heartbeats
    shows: Empty ids, an empty rack, an epoch below -1 and a join without topics get 42, and create no group.
    topics: {jobs: {}}
    steps:
      - *find
      - {send: ShareGroupHeartbeat v1, body: {<<: [*ann, *joining], GroupId: ""}}
      - {send: ShareGroupHeartbeat v1, body: {<<: [*ann, *joining], MemberId: ""}}
      - {send: ShareGroupHeartbeat v1, body: {<<: [*ann, *joining], RackId: ""}}
      - {send: ShareGroupHeartbeat v1, body: {<<: [*ann, *joining], MemberEpoch: -2}}
      - {send: ShareGroupHeartbeat v1, body: {<<: [*ann, *joining], SubscribedTopicNames: null}}
      - {send: ShareGroupHeartbeat v1, body: {<<: [*ann, *joining], SubscribedTopicNames: []}}
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: 1}, retry_on: [14, 15, 16]}
  - name: refuses-when-full
    shows: With group.share.max.size=3 a fourth member gets 81, and the first three go on and may join again.
    topics: {jobs: {}}
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - {<<: *ann-joins, body: {<<: [*cy, *joining]}, bind: {}}
      - {send: ShareGroupHeartbeat v1, body: {<<: [*ann, *joining], MemberId: $member.dee}}
      - *ann-asks
      - {send: ShareGroupHeartbeat v1, body: {<<: [*ann, *joining]}}
  - name: joins-again
    shows: A join that gets nothing is told an empty list. Joining again replaces a member's topics, and its rack may never be empty.
    topics: {jobs: {}, late: {seeded: false}}
    steps:
      - *find
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: 0, SubscribedTopicNames: [$topic.late]}, retry_on: [14, 15, 16]}
      - *ann-joins
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: $bound.ann, RackId: ""}}
