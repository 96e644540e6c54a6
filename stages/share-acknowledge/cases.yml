ladder: releases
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
  hasty: &hasty {<<: *patient, MaxWaitMs: 0}
  opening: &opening {ShareSessionEpoch: 0, Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 0}]}]}
  ann-opens: &ann-opens {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient]}}
  bob-opens: &bob-opens {send: ShareFetch v1, on: bob, body: {<<: [*bob, *opening, *patient]}}
  produce: &produce {Acks: -1, TimeoutMs: 1500}
  five-records: &five-records
    topics: {jobs: {log: {0: [five]}}}
    batches: {five: 5}
    group_configs: *from-start
cases:
  - name: releases
    shows: Released records go to the next member that asks, with a delivery count of 2.
    <<: *five-records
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
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 1, LastOffset: 3, AcknowledgeTypes: [2]}]}
      - *bob-opens
  - name: finishes
    shows: Accept, reject and gap are final, so a release gets 121. Before the start offset it is passed over.
    <<: *five-records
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
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 1, LastOffset: 1, AcknowledgeTypes: [1]}
                    - {FirstOffset: 2, LastOffset: 2, AcknowledgeTypes: [3]}
                    - {FirstOffset: 3, LastOffset: 3, AcknowledgeTypes: [0]}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 1, LastOffset: 1, AcknowledgeTypes: [2]}]}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 3
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 2, LastOffset: 2, AcknowledgeTypes: [2]}]}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 4
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 3, LastOffset: 3, AcknowledgeTypes: [2]}]}
      - send: ShareAcknowledge v1
        note: the start offset moves to 4
        body:
          <<: *ann
          ShareSessionEpoch: 5
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [1]}]}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 6
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 3, AcknowledgeTypes: [2]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: 7}}
  - name: one-type-an-offset
    shows: A list of types gives each offset its own, and only the released ones come back.
    <<: *five-records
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
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: [1, 2, 3, 0, 2]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2}}
  - name: inside-a-fetch
    shows: A fetch acknowledges before it acquires. A refusal goes in AcknowledgeErrorCode, and the fetch goes on.
    topics: {jobs: {log: {0: [a, b, c]}}}
    batches: {a: 2, b: 2, c: 2}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient], MaxRecords: 2}}
      - send: ShareFetch v1
        body:
          <<: [*ann, *patient]
          ShareSessionEpoch: 1
          MaxRecords: 2
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [1]}]}
      - send: ShareFetch v1
        body:
          <<: [*ann, *patient]
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 3, LastOffset: 2, AcknowledgeTypes: [1]}]}
      - send: ShareFetch v1
        body:
          <<: [*ann, *hasty]
          ShareSessionEpoch: 3
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 4, LastOffset: 5, AcknowledgeTypes: [1]}]}
      - send: ShareFetch v1
        body:
          <<: [*ann, *hasty]
          ShareSessionEpoch: 4
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 2, LastOffset: 3, AcknowledgeTypes: [3]}]}
      - send: ShareAcknowledge v1
        note: all are finished by now
        body:
          <<: *ann
          ShareSessionEpoch: 5
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 2, LastOffset: 5, AcknowledgeTypes: [2]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: 6}}
  - name: archives-at-the-limit
    shows: A record that is released after its fifth delivery is archived.
    topics: {jobs: {log: {0: [poison]}}}
    batches: {poison: 1, next: 1}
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
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 4}}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 5
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [2]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 6}}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 7
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [2]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 8}}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 9
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [2]}]}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.next}]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 10}}
  - name: counts-each-record
    shows: Counts are kept for each record, so with share.delivery.count.limit=2 one release archives only some.
    topics: {jobs: {log: {0: [a]}}}
    batches: {a: 2, b: 2}
    group_configs: {workers: {<<: *earliest, share.delivery.count.limit: 2}}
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
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.b}]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2}}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 3
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 3, AcknowledgeTypes: [2]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 4}}
  - name: only-the-holder
    shows: A record that the member does not hold gets 121, and then nothing in that partition is applied.
    topics: {jobs: {log: {0: [a, b]}}}
    batches: {a: 2, b: 2}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient], MaxRecords: 2}}
      - *bob-opens
      - send: ShareAcknowledge v1
        on: bob
        body:
          <<: *bob
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [1]}]}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [2]}
                    - {FirstOffset: 2, LastOffset: 3, AcknowledgeTypes: [2]}
      - {send: ShareFetch v1, on: bob, body: {<<: [*bob, *hasty], ShareSessionEpoch: 2}}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [2]}]}
      - {send: ShareFetch v1, on: bob, body: {<<: [*bob, *patient], ShareSessionEpoch: 3}}
      - send: ShareAcknowledge v1
        note: the first range that fails gives the error
        body:
          <<: *ann
          ShareSessionEpoch: 3
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [1]}
                    - {FirstOffset: 2, LastOffset: 9, AcknowledgeTypes: [1]}
  - name: refuses-bad-ranges
    shows: Malformed ranges, and those past what was acquired, get 42 and change nothing.
    <<: *five-records
    steps:
      - *find
      - *ann-joins
      - *ann-opens
      - send: ShareAcknowledge v1
        note: reversed
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 3, LastOffset: 1, AcknowledgeTypes: [1]}]}
      - send: ShareAcknowledge v1
        note: out of order
        body:
          <<: *ann
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 3, LastOffset: 4, AcknowledgeTypes: [1]}
                    - {FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [1]}
      - send: ShareAcknowledge v1
        note: two types for five offsets
        body:
          <<: *ann
          ShareSessionEpoch: 3
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: [1, 1]}]}
      - send: ShareAcknowledge v1
        note: no type
        body:
          <<: *ann
          ShareSessionEpoch: 4
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: []}]}
      - send: ShareAcknowledge v1
        note: a type that version 1 lacks
        body:
          <<: *ann
          ShareSessionEpoch: 5
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: [4]}]}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 6
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: [-1]}]}
      - send: ShareAcknowledge v1
        note: past the end
        body:
          <<: *ann
          ShareSessionEpoch: 7
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [1]}
                    - {FirstOffset: 3, LastOffset: 5, AcknowledgeTypes: [1]}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 8
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 9223372036854775807, AcknowledgeTypes: [1]}]}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 9
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: [2]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 10}}
      - send: ShareAcknowledge v1
        note: overlapping
        body:
          <<: *ann
          ShareSessionEpoch: 11
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - PartitionIndex: 0
                  AcknowledgementBatches:
                    - {FirstOffset: 0, LastOffset: 3, AcknowledgeTypes: [1]}
                    - {FirstOffset: 1, LastOffset: 4, AcknowledgeTypes: [1]}
      - send: ShareAcknowledge v1
        note: three types for two offsets
        body:
          <<: *ann
          ShareSessionEpoch: 12
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [1, 1, 1]}]}
      - send: ShareAcknowledge v1
        note: a bad type after a good one
        body:
          <<: *ann
          ShareSessionEpoch: 13
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [1, 4]}]}
  - name: partitions-fail-alone
    shows: An unknown topic gets 100 and an unknown partition 3, and the valid partition beside them is applied.
    <<: *five-records
    steps:
      - *find
      - *ann-joins
      - *ann-opens
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.gone
              Partitions:
                - {PartitionIndex: 2, AcknowledgementBatches: &release [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: [2]}]}
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 7, AcknowledgementBatches: *release}
                - {PartitionIndex: 0, AcknowledgementBatches: *release}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2}}
  - name: moves-the-window
    shows: Finished records count against the cap until the start offset passes them, which wakes a waiting fetch.
    topics: {jobs: {log: {0: [a, b, c]}}}
    batches: {a: 60, b: 60, c: 2}
    group_configs: {workers: {<<: *earliest, share.partition.max.record.locks: 100}}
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
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 1, LastOffset: 119, AcknowledgeTypes: [1]}]}
      - {<<: *bob-opens, as: waiting}
      - {await: waiting, listen_ms: 150}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [1]}]}
      - {await: waiting, timed_ms: 6000}
  - name: releases-in-a-full-window
    shows: A full window holds back new records, but not one that was released.
    topics: {jobs: {log: {0: [a, b, c]}}}
    batches: {a: 60, b: 60, c: 2}
    group_configs: {workers: {<<: *earliest, share.partition.max.record.locks: 100}}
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
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 70, LastOffset: 70, AcknowledgeTypes: [2]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2}}
  - name: straddles-the-start
    shows: Types count from a range's first offset, even before the start offset. What is released is no longer held.
    <<: *five-records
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
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [1]}]}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: [1, 1, 2, 1, 1]}]}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 3
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 2, LastOffset: 2, AcknowledgeTypes: [1]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 4}}
  - name: acknowledges-and-forgets
    shows: A fetch may acknowledge in a partition that it forgets.
    <<: *five-records
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - *ann-opens
      - send: ShareFetch v1
        body:
          <<: [*ann, *hasty]
          ShareSessionEpoch: 1
          ForgottenTopicsData: [{TopicId: $id.jobs, Partitions: [0]}]
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: [2]}]}
      - *bob-opens
  - name: acknowledges-every-partition
    shows: A fetch carries acknowledgements for several partitions, and one that gets 121 does not hold back the next.
    topics: {jobs: {partitions: 2, log: {0: [a], 1: [a]}}}
    batches: {a: 2}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - *bob-opens
      - send: ShareFetch v1
        body: {<<: [*ann, *patient], ShareSessionEpoch: 0, Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 1}]}]}
      - send: ShareFetch v1
        body:
          <<: [*ann, *patient]
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [2]}]}
                - {PartitionIndex: 1, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 1, AcknowledgeTypes: [2]}]}
  - name: refuses-before-a-fetch
    shows: An acknowledgement is refused in a partition from which the group has never fetched.
    <<: *five-records
    steps:
      - *find
      - *ann-joins
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: 0}}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: [1]}]}
        rules:
          - field: Responses.Partitions.ErrorCode
            is: one_of
            values: [3, 42, 121]
            reason: Kafka does not know the share partition yet. Each of these says that the member holds no such record.
      - *ann-opens
