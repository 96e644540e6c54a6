settings: {group.share.min.record.lock.duration.ms: 1000}
features: {share.version: 1}
shared:
  find: &find
    send: FindCoordinator v6
    body: {KeyType: 0, CoordinatorKeys: [$group.first]}
    retry_on: [14, 15, 16]
  # Kafka's first share group takes seconds to start, which a storm would not wait for.
  started: &started
    send: ShareGroupHeartbeat v1
    body: {GroupId: $group.first, MemberId: $member.ann, MemberEpoch: 0, SubscribedTopicNames: [$topic.jobs]}
    until: {Assignment.TopicPartitions: {count: 1}}
  earliest: &earliest {share.auto.offset.reset: earliest}
  brief: &brief {<<: *earliest, share.record.lock.duration.ms: 1000}
cases:
  - name: workers-churn
    shows: Workers fetch, acknowledge, close and hang up at once. A record has one holder at a time, its count rises by one, and it ends once.
    topics: {jobs: {partitions: 8}}
    group_configs: {a: *earliest}
    steps:
      - *find
      - *started
      - {storm: queue-churn, with: {groups: [$group.a], workers: 4, rounds: 12}}
  - name: waiting-workers-wake
    shows: Each produce wakes a waiting fetch of each group, also when the two arrive together, and one of them gets the records.
    topics: {jobs: {partitions: 2}}
    group_configs: {a: *earliest, b: *earliest}
    steps:
      - *find
      - *started
      - {storm: waiting-workers, with: {groups: [$group.a, $group.b]}}
  - name: locks-outlast-old-timers
    shows: A record that is acquired again has its full time, and an acknowledgement that races the end of its lock either counts or is refused.
    topics: {jobs: {}}
    group_configs: {a: *brief, b: *brief, c: *brief}
    steps:
      - *find
      - *started
      - {storm: lock-timers, with: {groups: [$group.a, $group.b, $group.c]}}
  - name: workers-race-for-places
    shows: Joins and new sessions that come at the same moment do not pass the limit of three of each.
    settings: {group.share.max.size: 3, group.share.max.share.sessions: 3}
    topics: {jobs: {}}
    steps:
      - *find
      - *started
      - {storm: racing-for-places, with: {groups: [$group.a, $group.b]}}
