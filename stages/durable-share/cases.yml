ladder: keeps-acknowledgements
settings:
  group.share.min.session.timeout.ms: 1000
  group.share.min.heartbeat.interval.ms: 250
  group.share.assignment.interval.ms: 0
features: {share.version: 1}
shared:
  earliest: &earliest {share.auto.offset.reset: earliest}
  from-start: &from-start {workers: *earliest}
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
  patient: &patient {MaxWaitMs: 8000, MinBytes: 1, MaxBytes: 1048576, MaxRecords: 500, BatchSize: 500}
  opening: &opening {ShareSessionEpoch: 0, Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 0}]}]}
  ann-opens: &ann-opens {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient]}}
  produce: &produce {Acks: -1, TimeoutMs: 1500}
  # Kafka answers with errors, or nothing, until it has loaded the partition and its state.
  ann-opens-again: &ann-opens-again
    <<: *ann-opens
    until: {Responses.Partitions.AcquiredRecords.DeliveryCount: {at_least: 1}}
cases:
  - name: keeps-acknowledgements
    shows: Finished records, released counts and members survive a kill. Sessions and locks do not.
    topics: {jobs: {log: {0: [a, b]}}}
    batches: {a: 5, b: 2}
    group_configs: *from-start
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
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: [1, 2, 3, 1, 2]}]}
      - restart: kill
      - *find
      - send: ShareGroupHeartbeat v1
        body: {<<: [*ann, *joining], MemberEpoch: $bound.ann}
        retry_on: [14, 15, 16]
      - {send: ShareAcknowledge v1, body: {<<: *ann, ShareSessionEpoch: 2}}
      - *ann-opens-again
  - name: keeps-the-start
    shows: A group that started at the log's end goes on from its last acknowledgement, through two restarts.
    topics: {jobs: {log: {0: [old]}}}
    batches: {old: 3, a: 2, b: 2}
    steps:
      - *find
      - *ann-joins
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient], MinBytes: 0}}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.a}]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 1}}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 3, LastOffset: 4, AcknowledgeTypes: [1]}]}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.b}]}]}
      - restart: clean
      - *find
      - *ann-opens-again
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 5, LastOffset: 6, AcknowledgeTypes: [1, 2]}]}
      - restart: kill
      - *find
      - *ann-opens-again
  - name: keeps-admin-changes
    shows: Altered offsets, deleted offsets and a deleted group all stay so after a kill.
    topics: {jobs: {log: {0: [a]}}, mail: {log: {0: [b]}}}
    batches: {a: 5, b: 3}
    steps:
      - *find
      - each: {g: [workers, others]}
        do:
          send: AlterShareGroupOffsets v0
          body:
            GroupId: $group.<g>
            Topics:
              - {TopicName: $topic.jobs, Partitions: [{PartitionIndex: 0, StartOffset: 2}]}
              - {TopicName: $topic.mail, Partitions: [{PartitionIndex: 0, StartOffset: 1}]}
          retry_on: [14, 15, 16]
      - {send: DeleteShareGroupOffsets v0, body: {GroupId: $group.workers, Topics: [{TopicName: $topic.mail}]}}
      - each: {t: [jobs, mail]}
        do:
          send: AlterShareGroupOffsets v0
          body: {GroupId: $group.late, Topics: [{TopicName: $topic.<t>, Partitions: [{PartitionIndex: 0, StartOffset: 3}]}]}
      - send: AlterShareGroupOffsets v0
        body: {GroupId: $group.late, Topics: [{TopicName: $topic.jobs, Partitions: [{PartitionIndex: 0, StartOffset: 1}]}]}
      - {send: DeleteGroups v2, body: {GroupsNames: [$group.others]}}
      - restart: kill
      - *find
      - {send: ShareGroupDescribe v1, body: {GroupIds: [$group.workers, $group.others]}, retry_on: [14, 15, 16]}
      - send: DescribeShareGroupOffsets v0
        body:
          Groups:
            - {GroupId: $group.workers, Topics: null}
            - {GroupId: $group.late, Topics: null}
            - {GroupId: $group.others, Topics: [{TopicName: $topic.jobs, Partitions: [0]}]}
        retry_on: [5, 6, 14, 15, 16]
      - send: DescribeShareGroupOffsets v0
        body: {Groups: [{GroupId: $group.workers, Topics: [{TopicName: $topic.mail, Partitions: [0]}]}]}
  - name: deleted-locks-stay-gone
    shows: A lock that was still running when its offsets were deleted does not bring them back when it runs out.
    settings: {group.share.min.record.lock.duration.ms: 1000}
    topics: {jobs: {log: {0: [a]}}}
    batches: {a: 2}
    group_configs: {workers: {<<: *earliest, share.record.lock.duration.ms: 1000}}
    steps:
      - *find
      - *ann-joins
      - *ann-opens
      - {send: ShareGroupHeartbeat v1, note: its session stays open, body: {<<: *ann, MemberEpoch: -1}}
      - {send: DeleteShareGroupOffsets v0, body: {GroupId: $group.workers, Topics: [{TopicName: $topic.jobs}]}}
      - pause_ms: 1300
      - restart: kill
      - *find
      - send: DescribeShareGroupOffsets v0
        body: {Groups: [{GroupId: $group.workers, Topics: [{TopicName: $topic.jobs, Partitions: [0]}]}]}
        retry_on: [5, 6, 14, 15, 16]
  - name: keeps-counts
    shows: Each partition keeps the counts that a release or a closed session left, though the records are locked again.
    topics: {jobs: {partitions: 2, log: {0: [a], 1: [b]}}}
    batches: {a: 2, b: 3}
    group_configs: *from-start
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
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [2]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2}}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 3
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [1]}]}
      - send: ShareFetch v1
        on: bob
        body: &bob-opening
          <<: [*bob, *patient]
          ShareSessionEpoch: 0
          Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 1}]}]
      - send: ShareAcknowledge v1
        on: bob
        note: the window's last record is finished, and stays so
        body:
          <<: *bob
          ShareSessionEpoch: -1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 1, AcknowledgementBatches: [{FirstOffset: 2, LastOffset: 2, AcknowledgeTypes: [1]}]}
      - {<<: *ann-opens-again, on: bob, body: {<<: *bob-opening, MaxWaitMs: 50}}
      - restart: kill
      - *find
      - *ann-opens-again
      - {<<: *ann-opens-again, on: bob, body: *bob-opening}
  - name: keeps-an-expired-count
    shows: A delivery whose lock ran out still counts after a kill.
    settings: {group.share.min.record.lock.duration.ms: 1000}
    topics: {jobs: {log: {0: [a]}}}
    batches: {a: 2}
    group_configs: {workers: {<<: *earliest, share.record.lock.duration.ms: 1200}, others: *earliest}
    steps:
      - *find
      - *ann-joins
      - {<<: *ann-joins, on: other, body: {<<: [*ann, *joining], GroupId: $group.others}, bind: {}}
      - {send: ShareFetch v1, on: other, body: {<<: [*ann, *opening, *patient], GroupId: $group.others}}
      - *ann-opens
      - {send: ShareFetch v1, on: bob, body: {<<: [*bob, *opening, *patient]}, timed_ms: 700}
      # Kafka delivers the records again while its write of their count is still on the way.
      - pause_ms: 200
      - send: ShareAcknowledge v1
        on: other
        note: in another group, so that a later write has been confirmed before the kill
        body:
          <<: *ann
          GroupId: $group.others
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [1]}]}
      - restart: kill
      - *find
      - *ann-opens-again
  - name: keeps-members
    shows: A change of topics, a rack, a previous epoch and a leave survive a kill. A member that stays silent after it is removed.
    topics: {jobs: {}, mail: {partitions: 2}}
    group_configs: {silent: {share.session.timeout.ms: 1000, share.heartbeat.interval.ms: 250}}
    steps:
      - *find
      - {<<: *ann-joins, body: {<<: [*ann, *joining], GroupId: $group.others}}
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, GroupId: $group.others, MemberEpoch: -1}}
      - {<<: *ann-joins, body: {<<: [*ann, *joining], RackId: $text.rack}}
      - send: ShareGroupHeartbeat v1
        body: {<<: *ann, MemberEpoch: $bound.ann, SubscribedTopicNames: [$topic.mail]}
        until: {Assignment.TopicPartitions.Partitions: {count: 2}}
        bind: {ann: MemberEpoch}
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: $bound.ann, RackId: $text.moved}, bind: {ann: MemberEpoch}}
      - {<<: *ann-joins, body: {<<: [*ann, *joining], GroupId: $group.silent}, bind: {}}
      - {<<: *ann-joins, body: {<<: [*ann, *joining], GroupId: $group.behind}, bind: {first: MemberEpoch}}
      - {<<: *ann-joins, on: bob, body: {<<: [*bob, *joining], GroupId: $group.behind}, bind: {}}
      - &behind
        send: ShareGroupHeartbeat v1
        body: {<<: [*ann, *joining], GroupId: $group.behind, MemberEpoch: $bound.first}
        until: {MemberEpoch: {not: $bound.first}}
      - restart: kill
      - *find
      - {send: ShareGroupDescribe v1, body: {GroupIds: [$group.workers, $group.others]}, retry_on: [14, 15, 16]}
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: $bound.ann, SubscribedTopicNames: [$topic.mail]}}
      - {<<: *behind, until: {ErrorCode: {one_of: [0, 110]}}, note: as if the last reply before the kill had been lost}
      - send: ShareGroupHeartbeat v1
        note: with a wrong epoch, which cannot keep the member alive
        body: {<<: *ann, GroupId: $group.silent, MemberEpoch: 1000000}
        until: {ErrorCode: 25}
  - name: follows-the-log-start
    shows: Released records that are deleted from the log are not delivered again, and earliest is the new start.
    topics: {jobs: {log: {0: [a, b]}}}
    batches: {a: 2, b: 3}
    group_configs: {workers: *earliest, others: *earliest}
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
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [2]}]}
      - send: DeleteRecords v2
        body: {TimeoutMs: 5000, Topics: [{Name: $topic.jobs, Partitions: [{PartitionIndex: 0, Offset: 2}]}]}
      - {<<: *ann-opens-again, body: {<<: [*ann, *opening, *patient], MaxWaitMs: 50}}
      - {<<: *ann-joins, on: other, body: {<<: [*ann, *joining], GroupId: $group.others}}
      - {send: ShareFetch v1, on: other, body: {<<: [*ann, *opening, *patient], GroupId: $group.others}}
