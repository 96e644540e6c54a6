ladder: acquires-exactly
settings: {group.share.min.record.lock.duration.ms: 1000}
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
  bob-joins: &bob-joins
    <<: *ann-joins
    on: bob
    body: {<<: [*bob, *joining]}
    bind: {bob: MemberEpoch}
  patient: &patient {MaxWaitMs: 8000, MinBytes: 1, MaxBytes: 1048576, MaxRecords: 500, BatchSize: 500}
  opening: &opening {ShareSessionEpoch: 0, Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 0}]}]}
  ann-opens: &ann-opens {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient]}}
  bob-opens: &bob-opens {send: ShareFetch v1, on: bob, body: {<<: [*bob, *opening, *patient]}}
  two-batches: &two-batches
    topics: {jobs: {log: {0: [a, b]}}}
    batches: {a: 5, b: 3}
    group_configs: *from-start
  renewing: &renewing {IsRenewAck: true, MaxWaitMs: 0, MinBytes: 0, MaxBytes: 0, MaxRecords: 0}
cases:
  - name: advertises-v2
    shows: ApiVersions lists ShareFetch and ShareAcknowledge in versions 1 and 2.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1"}
        rules: [{field: ApiKeys, is: contains, only: [78, 79], reason: The other APIs have stages of their own.}]
  - name: acquires-exactly
    shows: In record-limit mode a member gets whole batches, but acquires only MaxRecords of their records.
    <<: *two-batches
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - {send: ShareFetch v2, body: {<<: [*ann, *opening, *patient], ShareAcquireMode: 1, MaxRecords: 2}}
      - {send: ShareFetch v2, on: bob, body: {<<: [*bob, *opening, *patient], ShareAcquireMode: 1, MaxRecords: 4, BatchSize: 1}}
      - send: ShareAcknowledge v2
        note: sent to this member, but not acquired by it
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 2, LastOffset: 2, AcknowledgeTypes: [1]}]}
      - {send: ShareFetch v2, body: {<<: [*ann, *patient], ShareSessionEpoch: 2, ShareAcquireMode: 1}}
  - name: limits-redelivery
    shows: Mode 0 still rounds up, and record-limit mode also limits records that come back.
    <<: *two-batches
    steps:
      - *find
      - *ann-joins
      - {send: ShareFetch v2, body: {<<: [*ann, *opening, *patient], MaxRecords: 2}}
      - send: ShareAcknowledge v2
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: [2]}]}
      - {send: ShareFetch v2, body: {<<: [*ann, *patient], ShareSessionEpoch: 2, ShareAcquireMode: 1, MaxRecords: 3}}
      - {send: ShareFetch v2, body: {<<: [*ann, *patient], ShareSessionEpoch: 3, ShareAcquireMode: 1, MaxRecords: 3}}
  - name: renews-a-lock
    shows: Of two records locked together, the one that was renewed comes back after the other, with the same count.
    topics: {jobs: {log: {0: [two]}}}
    batches: {two: 2}
    group_configs: {workers: {<<: *earliest, share.record.lock.duration.ms: 1400}}
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - {<<: *ann-opens, send: ShareFetch v2}
      - pause_ms: 600
      - send: ShareAcknowledge v2
        body:
          <<: *ann
          ShareSessionEpoch: 1
          IsRenewAck: true
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [4]}]}
      - {<<: *bob-opens, send: ShareFetch v2, timed_ms: 6000}
      - send: ShareFetch v2
        on: bob
        body:
          <<: [*bob, *patient]
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 1, LastOffset: 1, AcknowledgeTypes: [1]}]}
        timed_ms: 6000
  - name: renews-from-now
    shows: A renewed lock lasts its length from the renewal, however many renewals came before.
    topics: {jobs: {log: {0: [one]}}}
    batches: {one: 1}
    group_configs: {workers: {<<: *earliest, share.record.lock.duration.ms: 1000}}
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - {<<: *ann-opens, send: ShareFetch v2}
      - each: {epoch: 1..4}
        do:
          - send: ShareAcknowledge v2
            body:
              <<: *ann
              ShareSessionEpoch: <epoch>
              IsRenewAck: true
              Topics:
                - TopicId: $id.jobs
                  Partitions:
                    - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [4]}]}
      - {<<: *bob-opens, send: ShareFetch v2, timed_ms: 3500}
  - name: renews-in-a-fetch
    shows: A fetch that renews acquires nothing, and must set its limits to 0 or get 42.
    <<: *two-batches
    steps:
      - *find
      - *ann-joins
      - {send: ShareFetch v2, body: {<<: [*ann, *opening, *patient], MaxRecords: 5}}
      - send: ShareFetch v2
        body:
          <<: [*ann, *renewing]
          ShareSessionEpoch: 1
          MaxRecords: 5
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: [4]}]}
      - send: ShareFetch v2
        body:
          <<: [*ann, *renewing]
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: [4, 4, 1, 2, 4]}]}
      - {send: ShareFetch v2, body: {<<: [*ann, *patient], ShareSessionEpoch: 2}}
      - {send: ShareFetch v2, body: {<<: [*ann, *renewing], ShareSessionEpoch: 3, MaxWaitMs: 1}}
      - {send: ShareFetch v2, body: {<<: [*ann, *renewing], ShareSessionEpoch: 3, MinBytes: 1}}
      - {send: ShareFetch v2, body: {<<: [*ann, *renewing], ShareSessionEpoch: 3, MaxBytes: 1}}
  - name: refuses-renewals
    shows: Type 4 without IsRenewAck gets 42. With share.renew.acknowledge.enable=false it gets 121, and other types pass.
    <<: *two-batches
    group_configs: {workers: {<<: *earliest, share.renew.acknowledge.enable: false}}
    steps:
      - *find
      - *ann-joins
      - {<<: *ann-opens, send: ShareFetch v2}
      - send: ShareAcknowledge v2
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 7, AcknowledgeTypes: [4]}]}
      - send: ShareAcknowledge v2
        body:
          <<: *ann
          ShareSessionEpoch: 2
          IsRenewAck: true
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 7, AcknowledgeTypes: [4]}]}
      - send: ShareAcknowledge v2
        body:
          <<: *ann
          ShareSessionEpoch: 3
          IsRenewAck: true
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 7, AcknowledgeTypes: [5]}]}
      - send: ShareAcknowledge v2
        body:
          <<: *ann
          ShareSessionEpoch: 4
          IsRenewAck: true
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [1, 4]}]}
      - send: ShareAcknowledge v2
        body:
          <<: *ann
          ShareSessionEpoch: 5
          IsRenewAck: true
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 7, AcknowledgeTypes: [1]}]}
  - name: renews-only-its-own
    shows: A member cannot renew another's lock, or a record that it has released.
    <<: *two-batches
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - {send: ShareFetch v2, body: {<<: [*ann, *opening, *patient], MaxRecords: 5}}
      - {<<: *bob-opens, send: ShareFetch v2}
      - send: ShareAcknowledge v2
        body:
          <<: *ann
          ShareSessionEpoch: 1
          IsRenewAck: true
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 5, LastOffset: 7, AcknowledgeTypes: [4]}]}
      - send: ShareAcknowledge v2
        body:
          <<: *ann
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [2]}]}
      - send: ShareAcknowledge v2
        body:
          <<: *ann
          ShareSessionEpoch: 3
          IsRenewAck: true
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [4]}]}
