settings: {group.share.assignment.interval.ms: 0}
features: {share.version: 1}
cases:
  - name: keeps-all-that-was-acknowledged
    shows: The broker is stopped once and killed three times among busy clients. Records, producers, topics, configs, commits and finished jobs are all as acknowledged.
    # The storm's batches are dated 2100.
    topics: {jobs: {partitions: 2, configs: {internal.segment.bytes: 700, message.timestamp.after.max.ms: 9000000000000}}}
    group_configs: {workers: {share.auto.offset.reset: earliest}}
    steps:
      - send: FindCoordinator v6
        body: {KeyType: 0, CoordinatorKeys: [$group.workers]}
        retry_on: [14, 15, 16]
      # Kafka's first share group takes seconds to start, which a storm would not wait for.
      - send: ShareGroupHeartbeat v1
        body: {GroupId: $group.workers, MemberId: $member.ann, MemberEpoch: 0, SubscribedTopicNames: [$topic.jobs]}
        until: {Assignment.TopicPartitions: {count: 1}}
      - storm: kill-loop
        with:
          restarts: 4
          topics: [$topic.a, $topic.b, $topic.c, $topic.d]
          groups: [$group.a, $group.b, $group.c, $group.d]
          queues: [$group.workers]
