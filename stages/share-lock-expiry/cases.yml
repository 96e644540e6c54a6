ladder: delivers-again
settings: {group.share.min.record.lock.duration.ms: 1000}
features: {share.version: 1}
shared:
  earliest: &earliest {share.auto.offset.reset: earliest}
  ann: &ann {GroupId: $group.workers, MemberId: $member.ann}
  bob: &bob {GroupId: $group.workers, MemberId: $member.bob}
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
  patient: &patient {MaxWaitMs: 8000, MinBytes: 1, MaxBytes: 1048576, MaxRecords: 500, BatchSize: 500}
  opening: &opening {ShareSessionEpoch: 0, Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 0}]}]}
  ann-opens: &ann-opens {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient]}}
  bob-opens: &bob-opens {send: ShareFetch v1, on: bob, body: {<<: [*bob, *opening, *patient]}}
  brief: &brief {<<: *earliest, share.record.lock.duration.ms: 1000}
cases:
  - name: delivers-again
    shows: When its lock runs out, an unacknowledged record goes to a waiting member. The first is then too late.
    topics: {jobs: {log: {0: [three]}}}
    batches: {three: 3}
    group_configs: {workers: *brief}
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - *ann-opens
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [1]}
                    - {FirstOffset: 2, LastOffset: 2, AcknowledgeTypes: [1]}
      - {<<: *bob-opens, timed_ms: 6000}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 1, LastOffset: 1, AcknowledgeTypes: [1]}]}
      - pause_ms: 100
      - send: ShareAcknowledge v1
        on: bob
        note: this lock counts from the end of the wait
        body:
          <<: *bob
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 1, LastOffset: 1, AcknowledgeTypes: [1]}]}
  - name: archives-at-the-limit
    shows: A lock that runs out on a record's last delivery archives it, and only its neighbour comes back.
    topics: {jobs: {log: {0: [poison, next]}}}
    batches: {poison: 1, next: 1}
    group_configs: {workers: {<<: *brief, share.delivery.count.limit: 2}}
    steps:
      - *find
      - *ann-joins
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient], MaxRecords: 1}}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [2]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2, MaxRecords: 1}}
      - {pause_ms: 50, note: so that the two locks run out apart}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 3}}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 4}, timed_ms: 6000}
  - name: holds-until-then
    shows: The reply gives the group's own lock duration, and the lock holds meanwhile.
    topics: {jobs: {log: {0: [three]}}}
    batches: {three: 3}
    group_configs: {workers: {<<: *earliest, share.record.lock.duration.ms: 47000}}
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - *ann-opens
      - {send: ShareFetch v1, on: bob, body: {<<: [*bob, *opening, *patient], MaxWaitMs: 100}}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 2, AcknowledgeTypes: [1]}]}
  - name: one-deadline-a-delivery
    shows: Of three records, only the one that was locked first comes back. One of the others was locked with it, and again.
    topics: {jobs: {log: {0: [a, b]}}}
    batches: {a: 2, b: 1}
    group_configs: {workers: {<<: *earliest, share.record.lock.duration.ms: 1600}}
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient], MaxRecords: 2}}
      - pause_ms: 750
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 1, LastOffset: 1, AcknowledgeTypes: [2]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2}}
      - {<<: *bob-opens, timed_ms: 6000}
  - name: falls-back-to-the-broker
    shows: A group without settings of its own has the broker's heartbeat interval, lock duration, cap and delivery limit.
    settings:
      group.share.heartbeat.interval.ms: 7000
      group.share.record.lock.duration.ms: 41000
      group.share.partition.max.record.locks: 100
      group.share.delivery.count.limit: 2
    topics: {jobs: {log: {0: [poison, hundred, next]}}}
    batches: {poison: 1, hundred: {records: 100, key_bytes: -1, value_bytes: 1}, next: 1}
    group_configs: {workers: *earliest}
    steps:
      - *find
      - *ann-joins
      - *ann-opens
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [2]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2}}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 3
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [2]}]}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 4
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 1, LastOffset: 100, AcknowledgeTypes: [1]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 5}}
  - name: expires-in-every-partition
    shows: A lock runs out although a later one has been taken in another partition, and acknowledged.
    topics: {jobs: {partitions: 2, log: {0: [a], 1: [a]}}}
    batches: {a: 1}
    group_configs: {workers: *brief}
    steps:
      - *find
      - *ann-joins
      - send: ShareFetch v1
        body: {<<: [*ann, *patient], ShareSessionEpoch: 0, Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 1}]}]}
      - *bob-opens
      - send: ShareAcknowledge v1
        on: bob
        body:
          <<: *bob
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [1]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 1}, timed_ms: 6000}
  - name: follows-changed-settings
    shows: After an alter, new locks have the new duration, though an older one lasts longer, and the new delivery limit holds.
    settings: {group.share.min.record.lock.duration.ms: 1000}
    topics: {jobs: {log: {0: [two, next]}}}
    batches: {two: 2, next: 1}
    group_configs: {workers: *earliest}
    steps:
      - *find
      - *ann-joins
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient], MaxRecords: 2}}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 1, LastOffset: 1, AcknowledgeTypes: [2]}]}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 32
              ResourceName: $group.workers
              Configs: [{Name: share.record.lock.duration.ms, Value: "1000"}, {Name: share.delivery.count.limit, Value: "2"}]
      - send: ShareFetch v1
        on: bob
        body: {<<: [*bob, *opening, *patient], MaxWaitMs: 0, MaxRecords: 0}
        until: {AcquisitionLockTimeoutMs: 1000}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2, MaxRecords: 1}}
      - {pause_ms: 50, note: so that the two locks run out apart}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 3}}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 4}, timed_ms: 6000}
