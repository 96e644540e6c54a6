ladder: keeps-acknowledgements
features: {share.version: 1}
shared:
  earliest: &earliest {share.auto.offset.reset: earliest}
  from-start: &from-start {workers: *earliest}
  ann: &ann {GroupId: $group.workers, MemberId: $member.ann}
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
      - {send: DeleteGroups v2, body: {GroupsNames: [$group.others]}}
      - restart: kill
      - *find
      - {send: ShareGroupDescribe v1, body: {GroupIds: [$group.workers, $group.others]}, retry_on: [14, 15, 16]}
      - send: DescribeShareGroupOffsets v0
        body:
          Groups:
            - {GroupId: $group.workers, Topics: null}
            - {GroupId: $group.others, Topics: [{TopicName: $topic.jobs, Partitions: [0]}]}
        retry_on: [5, 6, 14, 15, 16]
