features: {group.version: 1}
settings:
  group.initial.rebalance.delay.ms: 0
  group.min.session.timeout.ms: 50
  group.consumer.assignment.interval.ms: 0
  group.consumer.min.session.timeout.ms: 200
  group.consumer.min.heartbeat.interval.ms: 50
shared:
  find: &find
    send: FindCoordinator v3
    body: {Key: $group.a}
    retry_on: [15]
  loaded: &loaded
    send: OffsetFetch v7
    body: {GroupId: $group.a, Topics: []}
    retry_on: [14, 15, 16]
  four: &four [$group.a, $group.b, $group.c, $group.d]
  six: &six [$group.a, $group.b, $group.c, $group.d, $group.e, $group.f]
  brief: &brief {consumer.session.timeout.ms: 400, consumer.heartbeat.interval.ms: 50}
cases:
  - name: classic-members-churn
    shows: Classic members join, sync, commit, leave and replace each other at once. Each generation has one leader and one plan, and the group settles.
    topics: {orders: {}}
    steps:
      - *find
      - *loaded
      - {storm: classic-churn, with: {groups: *six, rounds: 7}}
  - name: consumers-churn
    shows: Members of a consumer group come, go and change their topics at once. No partition has two owners, and each has one in the end.
    topics: {orders: {partitions: 5}, refunds: {partitions: 3}}
    steps:
      - *find
      - *loaded
      - {storm: consumer-churn, with: {groups: *six, rounds: 7}}
  - name: commits-race
    shows: Commits race each other, OffsetDelete, DeleteGroups, joins and leaves. The replies and the offsets fit some order of the requests.
    topics: {orders: {partitions: 2}}
    steps:
      - *find
      - *loaded
      - {storm: racing-commits, with: {groups: [$group.a], rounds: 350}}
  - name: classic-members-outlast-old-timers
    shows: With timeouts of 400 ms, no timer of an earlier round or an earlier member removes a member that is in time.
    topics: {orders: {}}
    steps:
      - *find
      - *loaded
      - {storm: classic-timers, with: {groups: *four}}
  - name: consumers-outlast-old-timers
    shows: Nor does the timer of a finished revocation, or of a member that had the same id, remove a member of a consumer group.
    topics: {orders: {partitions: 5}, refunds: {partitions: 3}}
    group_configs: {a: *brief, b: *brief, c: *brief, d: *brief}
    steps:
      - *find
      - *loaded
      - {storm: consumer-timers, with: {groups: *four}}
