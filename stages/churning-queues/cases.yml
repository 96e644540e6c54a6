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
    settings: {group.share.max.size: 200}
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
    settings: {group.share.max.size: 200}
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
  # What follows is what `brokerlab explore --print --stage churning-queues` drew.
  - name: walk-queues
    shows: "The members of two share groups acquire and acknowledge records, while some fetches wait."
    alone: true
    settings:
      group.share.assignment.interval.ms: 0
      group.share.max.session.timeout.ms: 3600000
      group.share.max.record.lock.duration.ms: 3600000
    rules:
      - api: ShareFetch
        invariant: share_deliveries
        off: true
        reason: "Each fetch of a walk has one right answer, which is compared in full."
    topics:
      a: {partitions: 1, log: {0: [b1, b2, b3, b4]}}
      b: {partitions: 3, log: {2: [b5], 0: [b6], 1: [b7, b8]}}
      z: {}
      c: {seeded: false}
      d: {seeded: false}
    group_configs:
      a: {share.session.timeout.ms: 3600000, share.record.lock.duration.ms: 3600000, share.delivery.count.limit: 2}
      b:
        share.auto.offset.reset: earliest
        share.session.timeout.ms: 3600000
        share.record.lock.duration.ms: 1800000
        share.delivery.count.limit: 3
        share.heartbeat.interval.ms: 7000
    batches:
      b1: {records: 1}
      b2: {records: 1}
      b3: {records: 1}
      b4: {records: 2}
      b5: {records: 5}
      b6: {records: 2}
      b7: {records: 2}
      b8: {records: 5}
      b9: {records: 3}
      b10: {records: 1}
      b11: {records: 2}
      b12: {records: 3}
      b13: {records: 2}
      b14: {records: 3}
      b15: {records: 2}
      b16: {records: 3}
      b17: {records: 1}
      b18: {records: 1}
      b19: {records: 5}
      b20: {records: 3}
      b21: {records: 5}
      b22: {records: 3}
      b23: {records: 2}
      b24: {records: 2}
      b25: {records: 5}
      b26: {records: 5}
      b27: {records: 1}
      b28: {records: 1}
      b29: {records: 3}
      b30: {records: 5}
      b31: {records: 3}
      b32: {records: 1}
      b33: {records: 5}
      b34: {records: 3}
      b35: {records: 3}
      b36: {records: 5}
      b37: {records: 3}
      b38: {records: 1}
      b39: {records: 5}
      b40: {records: 3}
      b41: {records: 3}
      b42: {records: 5}
    steps:
      - {send: DeleteTopics v5, body: {TopicNames: [$topic.b], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: CreateTopics v7
        body: {Topics: [{Name: $topic.b, NumPartitions: 1, ReplicationFactor: 1}], TimeoutMs: 30000}
        bind: {id1: "Topics[Name=$topic.b].TopicId"}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - {send: FindCoordinator v6, body: {CoordinatorKeys: [$group.a]}, retry_on: [14, 15, 16]}
      - send: ShareGroupHeartbeat v1
        body: {GroupId: $group.b, MemberId: $member.ann, MemberEpoch: 0, SubscribedTopicNames: [$topic.a]}
        retry_on: [14, 15, 16]
        until: {"Assignment.TopicPartitions[TopicId=$id.a].Partitions": {count: 1}}
        bind: {epoch1: MemberEpoch}
      - send: ShareGroupHeartbeat v1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          MemberEpoch: $bound.epoch1
          SubscribedTopicNames: [$topic.a, $topic.b]
        retry_on: [14, 15, 16]
        until: {"Assignment.TopicPartitions[TopicId=$bound.id1].Partitions": {count: 1}}
        bind: {epoch2: MemberEpoch}
      - send: ShareFetch v1
        on: scout-b
        body:
          GroupId: $group.b
          MemberId: $member.scout
          ShareSessionEpoch: 0
          MaxWaitMs: 8000
          MinBytes: 0
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          Topics: [{TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}]
        note: Kafka loads a share partition at its first fetch
        retry_on: [5, 6, 14, 15, 16]
      - send: ShareFetch v1
        on: scout-b
        body:
          GroupId: $group.b
          MemberId: $member.scout
          ShareSessionEpoch: 0
          MaxWaitMs: 8000
          MinBytes: 0
          MaxBytes: 1048576
          MaxRecords: 0
          BatchSize: 5000
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
        note: Kafka loads a share partition at its first fetch
        retry_on: [5, 6, 14, 15, 16]
      - send: ShareFetch v2
        on: ann-b
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 0
          MaxWaitMs: 8000
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 3
          BatchSize: 1
          ShareAcquireMode: 1
          Topics:
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
        rules: [{normal_form: share_ranges_joined, off: true, reason: "Here the ranges' ends are the point."}]
      - send: DescribeShareGroupOffsets v1
        body:
          Groups:
            - GroupId: $group.b
              Topics: [{TopicName: $topic.b, Partitions: [0]}, {TopicName: $topic.a, Partitions: [0]}]
        retry_on: [14, 15, 16]
        rules:
          - field: Groups.Topics.Partitions.Lag
            is: ignored
            varies: true
            reason: Kafka knows no lag before the first acknowledgement.
            when: {PartitionIndex: 0}
          - field: Groups.Topics.Partitions.StartOffset
            is: ignored
            varies: true
            reason: Kafka gives the start offset from before the last acknowledgement.
            when: {PartitionIndex: 0}
      - send: ShareFetch v1
        on: ann-b
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 1
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 4
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 1, LastOffset: 2, AcknowledgeTypes: [2, 2]}]
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
        rules: [{normal_form: share_ranges_joined, off: true, reason: "Here the ranges' ends are the point."}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - {ResourceType: 32, ResourceName: $group.a, Configs: [{Name: share.auto.offset.reset, Value: earliest}]}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000013"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000013"}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b9}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b10}]}
      - send: ShareGroupHeartbeat v1
        body: {GroupId: $group.a, MemberId: $member.bob, MemberEpoch: 0, SubscribedTopicNames: [$topic.a]}
        retry_on: [14, 15, 16]
        until: {"Assignment.TopicPartitions[TopicId=$id.a].Partitions": {count: 1}}
        bind: {epoch3: MemberEpoch}
      - send: ShareFetch v1
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 0
          MaxWaitMs: 8000
          MinBytes: 0
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 3
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
        rules: [{normal_form: share_ranges_joined, off: true, reason: "Here the ranges' ends are the point."}]
        retry_on: [5, 6, 14, 15, 16]
      - send: ShareAcknowledge v2
        on: ann-b
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 2
          IsRenewAck: true
          Topics:
            - TopicId: $id.a
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [5]}]}
      - send: ShareFetch v1
        on: ann-b
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 3
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1
          MaxRecords: 5000
          BatchSize: 5000
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: ShareFetch v2
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 0
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics: [{TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}]
      - {disconnect: ann-b}
      - send: ShareFetch v2
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 1
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 4
          Topics:
            - TopicId: $id.a
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [2]}]}
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
        rules: [{normal_form: share_ranges_joined, off: true, reason: "Here the ranges' ends are the point."}]
      - send: ShareAcknowledge v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 1
          IsRenewAck: true
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 7, AcknowledgeTypes: [2, 2, 2, 2, 2, 2, 2, 2]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b11}]}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - {ResourceType: 32, ResourceName: $group.a, Configs: [{Name: share.delivery.count.limit, Value: "2"}]}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000026"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000026"}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b12}]}]
      - send: ShareFetch v1
        on: cy-b
        body:
          GroupId: $group.b
          MemberId: $member.cy
          ShareSessionEpoch: 0
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 1
          Topics: [{TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}]
        rules: [{normal_form: share_ranges_joined, off: true, reason: "Here the ranges' ends are the point."}]
      - send: ShareFetch v1
        on: ann-a
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 0
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b13}]}]
      - send: ShareAcknowledge v2
        on: ann-a
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 1
          IsRenewAck: true
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [4, 1]}
                    - {FirstOffset: 2, LastOffset: 2, AcknowledgeTypes: [4]}
                    - {FirstOffset: 5, LastOffset: 6, AcknowledgeTypes: [4, 1]}
      - send: ShareAcknowledge v2
        on: ann-a
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $id.a
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [1]}]}
      - send: ShareGroupHeartbeat v1
        body: {GroupId: $group.a, MemberId: $member.ann, MemberEpoch: 0, SubscribedTopicNames: [$topic.b]}
        retry_on: [14, 15, 16]
        until: {"Assignment.TopicPartitions[TopicId=$bound.id1].Partitions": {count: 1}}
        bind: {epoch4: MemberEpoch}
      - send: ShareFetch v1
        on: scout-a
        body:
          GroupId: $group.a
          MemberId: $member.scout
          ShareSessionEpoch: 0
          MaxWaitMs: 8000
          MinBytes: 0
          MaxBytes: 1048576
          MaxRecords: 0
          BatchSize: 5000
          Topics: [{TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}]
        note: Kafka loads a share partition at its first fetch
        retry_on: [5, 6, 14, 15, 16]
      - send: ShareFetch v2
        on: ann-a
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 3
          MaxWaitMs: 8000
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 3
          ShareAcquireMode: 1
          Topics:
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
        rules: [{normal_form: share_ranges_joined, off: true, reason: "Here the ranges' ends are the point."}]
      - send: ShareFetch v2
        on: ann-a
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 4
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 2
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [1]}]}
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 4, LastOffset: 5, AcknowledgeTypes: [2]}
                    - {FirstOffset: 7, LastOffset: 8, AcknowledgeTypes: [2, 2]}
                    - {FirstOffset: 9, LastOffset: 10, AcknowledgeTypes: [0]}
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: ShareAcknowledge v1
        on: ann-a
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 5
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 1, LastOffset: 2, AcknowledgeTypes: [2]}]}
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 11, LastOffset: 12, AcknowledgeTypes: [2]}
                    - {FirstOffset: 13, LastOffset: 15, AcknowledgeTypes: [1, 1]}
      - send: ShareAcknowledge v1
        on: ann-a
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 6
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 2, LastOffset: 3, AcknowledgeTypes: [3]}
                    - {FirstOffset: 11, LastOffset: 12, AcknowledgeTypes: [1, 2]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b14}]}]
      - send: ShareFetch v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 2
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 2
          BatchSize: 3
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b15}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b16}]}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 32
              ResourceName: $group.a
              Configs: [{Name: share.delivery.count.limit, ConfigOperation: 1, Value: null}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000044"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000044"}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - {ResourceType: 32, ResourceName: $group.a, Configs: [{Name: share.delivery.count.limit, Value: "10"}]}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000047"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000047"}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 32
              ResourceName: $group.a
              Configs: [{Name: share.delivery.count.limit, ConfigOperation: 1, Value: null}]
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000050"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000050"}
      - send: ShareFetch v1
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 3
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [2]}]}
          ForgottenTopicsData: [{TopicId: $bound.id1, Partitions: [0]}]
      - send: ShareFetch v2
        on: cy-a
        body:
          GroupId: $group.a
          MemberId: $member.cy
          ShareSessionEpoch: 0
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 4
          BatchSize: 5000
          Topics: [{TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b17}]}]
      - send: ShareAcknowledge v1
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 3
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 8, LastOffset: 8, AcknowledgeTypes: [0]}
                    - {FirstOffset: 12, LastOffset: 12, AcknowledgeTypes: [3]}
      - send: ShareFetch v2
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 2
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 2
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [1]}
                    - {FirstOffset: 1, LastOffset: 1, AcknowledgeTypes: [1]}
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 3, LastOffset: 5, AcknowledgeTypes: [1, 1]}]
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: ShareFetch v2
        on: ann-a
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 7
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
      - {reset: bob-a}
      - send: ShareAcknowledge v1
        body: {GroupId: $group.a, MemberId: $member.bob, ShareSessionEpoch: 1000000}
        note: "with a wrong epoch, which changes nothing"
        until: {ErrorCode: 122}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b18}]}]
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 0
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
      - {reset: ann-a}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b19}]}]
      - send: ShareFetch v1
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 3
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 2, LastOffset: 2, AcknowledgeTypes: [2]}]}
          ForgottenTopicsData: [{TopicId: $bound.id1, Partitions: [0]}]
      - send: ShareFetch v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 0
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 300
          MaxRecords: 4
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
      - send: ShareFetch v1
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: -1
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
      - send: ShareFetch v1
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 1
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 22, LastOffset: 23, AcknowledgeTypes: [2]}]
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b20}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b21}]}
      - send: ShareAcknowledge v1
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 13, LastOffset: 13, AcknowledgeTypes: [0]}]
      - send: DescribeShareGroupOffsets v1
        body: {Groups: [{GroupId: $group.a, Topics: null}]}
        retry_on: [14, 15, 16]
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 1
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 4
          ShareAcquireMode: 1
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 13, LastOffset: 14, AcknowledgeTypes: [2]}
                    - {FirstOffset: 16, LastOffset: 19, AcknowledgeTypes: [2, 2, 2, 2]}
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
        rules: [{normal_form: share_ranges_joined, off: true, reason: "Here the ranges' ends are the point."}]
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 2
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 197
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 6, LastOffset: 8, AcknowledgeTypes: [2, 1, 0]}
                    - {FirstOffset: 9, LastOffset: 10, AcknowledgeTypes: [2, 2]}
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
          ForgottenTopicsData: [{TopicId: $bound.id1, Partitions: [0]}]
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 3
          IsRenewAck: true
          MaxBytes: 0
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 12, LastOffset: 13, AcknowledgeTypes: [3, 4]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b22}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b23}]}
      - send: ShareFetch v1
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 0
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
      - send: ShareAcknowledge v1
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [1, 1]}]
      - send: ShareFetch v1
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: -1
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
      - send: ShareFetch v1
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 0
          MaxWaitMs: 50
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
        until: {Responses.Partitions.AcquiredRecords.DeliveryCount: {at_least: 1}}
      - send: ShareFetch v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 1
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 3
          ShareAcquireMode: 1
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [2]}]}
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 16, LastOffset: 30, AcknowledgeTypes: [2]}]
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: ShareAcknowledge v1
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 6, LastOffset: 6, AcknowledgeTypes: [2]}
                    - {FirstOffset: 9, LastOffset: 9, AcknowledgeTypes: [2]}
      - send: DescribeShareGroupOffsets v1
        body: {Groups: [{GroupId: $group.a, Topics: null}]}
        retry_on: [14, 15, 16]
      - send: ShareFetch v2
        on: cy-a
        body:
          GroupId: $group.a
          MemberId: $member.cy
          ShareSessionEpoch: 1
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 4
          ShareAcquireMode: 1
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 1, LastOffset: 5, AcknowledgeTypes: [1]}
                    - {FirstOffset: 14, LastOffset: 13, AcknowledgeTypes: [1]}
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
          ForgottenTopicsData: [{TopicId: $bound.id1, Partitions: [0]}]
      - send: DescribeShareGroupOffsets v1
        body: {Groups: [{GroupId: $group.a, Topics: null}]}
        retry_on: [14, 15, 16]
      - send: DescribeShareGroupOffsets v1
        body: {Groups: [{GroupId: $group.a, Topics: null}]}
        retry_on: [14, 15, 16]
      - send: ShareFetch v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 3
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics: [{TopicId: $id.c, Partitions: [{PartitionIndex: 0}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b24}]}]
      - send: ShareFetch v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 4
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 3
          BatchSize: 5000
          Topics: []
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 4
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 14, LastOffset: 15, AcknowledgeTypes: [0]}]
      - send: ShareFetch v1
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 0
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
            - {TopicId: $id.d, Partitions: [{PartitionIndex: 0}]}
      - send: ShareAcknowledge v1
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: -1
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 13, LastOffset: 13, AcknowledgeTypes: [2]}
                    - {FirstOffset: 17, LastOffset: 17, AcknowledgeTypes: [2]}
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 0
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 4
          ShareAcquireMode: 1
          Topics:
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b25}]}]
      - send: ShareAcknowledge v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 1
          IsRenewAck: true
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [2]}]}
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 12, LastOffset: 13, AcknowledgeTypes: [4]}]
      - send: ShareFetch v1
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 1
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 1, LastOffset: 1, AcknowledgeTypes: [0]}]}
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [1, 2]}
                    - {FirstOffset: 2, LastOffset: 3, AcknowledgeTypes: [2, 2]}
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: ShareFetch v2
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 2
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [1]}
                    - {FirstOffset: 2, LastOffset: 4, AcknowledgeTypes: [2]}
            - TopicId: $id.a
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 4, LastOffset: 32, AcknowledgeTypes: [2]}]}
          ForgottenTopicsData: [{TopicId: $bound.id1, Partitions: [0]}]
      - send: ShareFetch v1
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: -1
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 13, LastOffset: 13, AcknowledgeTypes: [2]}]
      - send: ShareFetch v2
        on: cy-a
        body:
          GroupId: $group.a
          MemberId: $member.cy
          ShareSessionEpoch: 2
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 3
          ShareAcquireMode: 1
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 2, LastOffset: 5, AcknowledgeTypes: [2, 2, 2, 2]}]
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 16, LastOffset: 16, AcknowledgeTypes: [1]}]
          ForgottenTopicsData: [{TopicId: $bound.id1, Partitions: [0]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b26}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b27}]}
      - send: ShareFetch v2
        on: bob-b
        body:
          GroupId: $group.b
          MemberId: $member.bob
          ShareSessionEpoch: 0
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 4
          ShareAcquireMode: 1
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}, {PartitionIndex: 1}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b28}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b29}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b30}]}]
      - send: ShareFetch v1
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 0
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 6, LastOffset: 6, AcknowledgeTypes: [2]}
                    - {FirstOffset: 7, LastOffset: 8, AcknowledgeTypes: [1]}
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: ShareFetch v2
        on: bob-b
        body:
          GroupId: $group.b
          MemberId: $member.bob
          ShareSessionEpoch: 1
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 4
          BatchSize: 4
          ShareAcquireMode: 1
          Topics:
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
          ForgottenTopicsData: [{TopicId: $bound.id1, Partitions: [0]}]
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 0
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 1
          ShareAcquireMode: 1
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b31}]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b32}]}
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b33}]}
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 1
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 3
          ShareAcquireMode: 1
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 17, LastOffset: 17, AcknowledgeTypes: [2]}]
      - send: ShareFetch v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 5
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 3
          Topics: []
          ForgottenTopicsData: [{TopicId: $id.c, Partitions: [0]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b34}]}]
      - send: ShareFetch v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 6
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics: []
      - send: ShareFetch v1
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 2
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [2]}]}
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 18, LastOffset: 18, AcknowledgeTypes: [2]}]
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b35}]}]
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 3
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 4
          ShareAcquireMode: 1
          Topics:
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b36}]}]
      - {disconnect: bob-a}
      - send: ShareAcknowledge v1
        body: {GroupId: $group.a, MemberId: $member.bob, ShareSessionEpoch: 1000000}
        note: "with a wrong epoch, which changes nothing"
        until: {ErrorCode: 122}
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 0
          MaxWaitMs: 50
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics: [{TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}]
        until: {Responses.Partitions.AcquiredRecords.DeliveryCount: {at_least: 1}}
      - send: ShareFetch v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 0
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
      - send: ShareFetch v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 1
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics:
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
          ForgottenTopicsData: [{TopicId: $bound.id1, Partitions: [0]}]
      - send: ShareFetch v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 2
          IsRenewAck: true
          MaxBytes: 0
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 20, LastOffset: 20, AcknowledgeTypes: [4]}]
      - send: ShareAcknowledge v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: -1
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 2, LastOffset: 2, AcknowledgeTypes: [2]}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b37}]}]
      - send: ShareFetch v1
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 3
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 19, LastOffset: 20, AcknowledgeTypes: [2, 1]}]
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: ShareFetch v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 4
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 4
          ShareAcquireMode: 1
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 8, LastOffset: 8, AcknowledgeTypes: [1]}]}
      - send: ShareAcknowledge v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 5
          IsRenewAck: true
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 2, LastOffset: 2, AcknowledgeTypes: [4]}]}
            - TopicId: $id.a
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 12, AcknowledgeTypes: [2]}]}
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 0
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
      - send: ShareFetch v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 6
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 2, LastOffset: 2, AcknowledgeTypes: [2]}]}
            - TopicId: $id.a
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 12, AcknowledgeTypes: [2]}]}
          ForgottenTopicsData: [{TopicId: $bound.id1, Partitions: [0]}]
      - send: ShareFetch v1
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 3
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 4
          Topics:
            - TopicId: $id.a
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [1]}]}
          ForgottenTopicsData: [{TopicId: $id.c, Partitions: [0]}, {TopicId: $id.d, Partitions: [0]}]
      - send: ShareAcknowledge v1
        on: cy-b
        body:
          GroupId: $group.b
          MemberId: $member.cy
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 30, LastOffset: 30, AcknowledgeTypes: [1]}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData: [{Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b38}]}]
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 1
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 19, LastOffset: 19, AcknowledgeTypes: [3]}]
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: ShareAcknowledge v2
        on: bob-b
        body:
          GroupId: $group.b
          MemberId: $member.bob
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $id.a
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 6, AcknowledgeTypes: [2]}]}
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 2
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 4
          ShareAcquireMode: 1
          Topics: []
          ForgottenTopicsData: [{TopicId: $bound.id1, Partitions: [0]}]
        rules: [{normal_form: share_ranges_joined, off: true, reason: "Here the ranges' ends are the point."}]
      - send: ShareFetch v2
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 0
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 197
          MaxRecords: 5000
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics: [{TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}]
      - send: ShareFetch v1
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: -1
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 21, LastOffset: 21, AcknowledgeTypes: [1]}]
      - send: ShareFetch v2
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 1
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 4
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: ShareFetch v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 0
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 3
          ShareAcquireMode: 1
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
      - send: ShareFetch v2
        on: cy-b
        body:
          GroupId: $group.b
          MemberId: $member.cy
          ShareSessionEpoch: 2
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics:
            - TopicId: $id.a
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 2, AcknowledgeTypes: [2]}]}
      - send: ShareFetch v2
        on: cy-b
        body:
          GroupId: $group.b
          MemberId: $member.cy
          ShareSessionEpoch: -1
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - TopicId: $id.a
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 3, LastOffset: 3, AcknowledgeTypes: [1]}]}
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 3
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics:
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
            - {TopicId: $id.d, Partitions: [{PartitionIndex: 0}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b39}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b40}]}
      - send: ShareAcknowledge v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: -1
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 3, LastOffset: 4, AcknowledgeTypes: [0, 0]}]
      - send: ShareFetch v2
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 2
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 1
          Topics:
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
        rules: [{normal_form: share_ranges_joined, off: true, reason: "Here the ranges' ends are the point."}]
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 30000
          TopicData:
            - {Name: $topic.b, PartitionData: [{Index: 0, Records: $batch.b41}]}
            - {Name: $topic.a, PartitionData: [{Index: 0, Records: $batch.b42}]}
      - send: ShareFetch v2
        on: bob-a
        body:
          GroupId: $group.a
          MemberId: $member.bob
          ShareSessionEpoch: 1
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics: [{TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}]
      - send: ShareFetch v1
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 0
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
      - send: ShareAcknowledge v1
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches: [{FirstOffset: 18, LastOffset: 18, AcknowledgeTypes: [2]}]
      - send: ShareFetch v2
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 3
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 1
          ShareAcquireMode: 1
          Topics:
            - TopicId: $id.a
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 7, LastOffset: 65, AcknowledgeTypes: [1]}]}
          ForgottenTopicsData: [{TopicId: $bound.id1, Partitions: [0]}]
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 2
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 4
          BatchSize: 1
          ShareAcquireMode: 1
          Topics: []
        rules: [{normal_form: share_ranges_joined, off: true, reason: "Here the ranges' ends are the point."}]
      - send: DescribeShareGroupOffsets v1
        body: {Groups: [{GroupId: $group.a, Topics: null}]}
        retry_on: [14, 15, 16]
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 3
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics:
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: ShareFetch v1
        on: bob-b
        body:
          GroupId: $group.b
          MemberId: $member.bob
          ShareSessionEpoch: 3
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: ShareFetch v2
        on: moved2
        body:
          GroupId: $group.a
          MemberId: $member.ann
          ShareSessionEpoch: 4
          MaxWaitMs: 500
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 1
          BatchSize: 5000
          ShareAcquireMode: 1
          Topics:
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
      - send: ShareFetch v2
        on: moved1
        body:
          GroupId: $group.b
          MemberId: $member.ann
          ShareSessionEpoch: 4
          MaxWaitMs: 0
          MinBytes: 1
          MaxBytes: 1048576
          MaxRecords: 5000
          BatchSize: 5000
          Topics:
            - {TopicId: $bound.id1, Partitions: [{PartitionIndex: 0}]}
            - {TopicId: $id.a, Partitions: [{PartitionIndex: 0}]}
          ForgottenTopicsData: [{TopicId: $id.a, Partitions: [0]}]
