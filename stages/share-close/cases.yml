ladder: final-acknowledge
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
  bob-finds-nothing: &bob-finds-nothing {send: ShareFetch v1, on: bob, body: {<<: [*bob, *opening, *hasty]}}
  # Ann is to hold the offsets 0 to 2, and Bob 3 and 4.
  two-batches: &two-batches
    topics: {jobs: {log: {0: [a, b]}}}
    batches: {a: 3, b: 2}
    group_configs: *from-start
  ann-takes-three: &ann-takes-three {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient], MaxRecords: 3}}
  # Kafka releases the records a moment after its reply, and wakes nobody.
  bob-asks-again: &bob-asks-again
    send: ShareFetch v1
    on: bob
    body: {<<: [*bob, *opening, *patient], MaxWaitMs: 50}
    until: {Responses.Partitions.AcquiredRecords.DeliveryCount: 2}
cases:
  - name: final-acknowledge
    shows: ShareAcknowledge with epoch -1 applies its acknowledgements, and releases the rest of that member's records.
    <<: *two-batches
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - *ann-takes-three
      - *bob-opens
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: -1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [1]}]}
      - *bob-asks-again
  - name: final-fetch
    shows: ShareFetch with epoch -1 applies its acknowledgements and releases the rest. It is answered at once, and acquires nothing.
    <<: *two-batches
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - *ann-takes-three
      - send: ShareFetch v1
        body:
          <<: [*ann, *patient]
          ShareSessionEpoch: -1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 2, AcknowledgeTypes: [3]}]}
      - *bob-opens
      - {send: ShareFetch v1, on: bob, body: {<<: [*bob, *patient], ShareSessionEpoch: -1}, timed_ms: 6000}
      - *bob-asks-again
  - name: disconnect
    shows: Closing the connection closes the session and releases its records.
    <<: *two-batches
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - *ann-takes-three
      - *bob-opens
      - disconnect: main
      - *bob-asks-again
      - {send: ShareAcknowledge v1, on: again, body: {<<: *ann, ShareSessionEpoch: 1}}
  - name: reset-releases-everywhere
    shows: A reset closes the session too, and releases the records in each of its partitions.
    topics: {jobs: {partitions: 2, log: {0: [a], 1: [b]}}}
    batches: {a: 3, b: 2}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - *ann-opens
      - send: ShareFetch v1
        body: {<<: [*ann, *patient], ShareSessionEpoch: 1, Topics: &second [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 1}]}]}
      - *bob-finds-nothing
      - reset: main
      - *bob-asks-again
      - {<<: *bob-asks-again, body: {<<: [*bob, *opening, *patient], MaxWaitMs: 50, Topics: *second}}
  - name: disconnect-while-waiting
    shows: A record that comes for a fetch whose connection has closed does not stay locked.
    topics: {jobs: {log: {0: [a]}}}
    batches: {a: 1, b: 1}
    group_configs: *from-start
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
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [1]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2}, as: waiting}
      - {await: waiting, listen_ms: 100}
      - disconnect: main
      - send: Produce v11
        on: producer
        body: {Acks: -1, TimeoutMs: 1500, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.b}]}]}
      - {pause_ms: 150, note: so that a fetch that still waits takes the record before Bob asks}
      - <<: *bob-asks-again
        until: {Responses.Partitions.AcquiredRecords.DeliveryCount: {at_least: 1}}
        rules:
          - field: Responses.Partitions.AcquiredRecords.DeliveryCount
            is: one_of
            values: [1, 2]
            varies: true
            reason: A broker may learn of the disconnect only once it has answered the waiting fetch.
          - {invariant: share_deliveries, off: true, reason: The tester cannot see a delivery to a closed connection.}
  - name: archives-at-the-limit
    shows: Closing archives a record that is on its last delivery, and only its neighbour comes back.
    topics: {jobs: {log: {0: [poison, next]}}}
    batches: {poison: 1, next: 1}
    group_configs: {workers: {<<: *earliest, share.delivery.count.limit: 2}}
    steps:
      - *find
      - *ann-joins
      - *bob-joins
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
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 3}}
      - {send: ShareAcknowledge v1, body: {<<: *ann, ShareSessionEpoch: -1}}
      - *bob-asks-again
  - name: closing-makes-room
    shows: Closing archives the record that held up a full window, which wakes a waiting fetch.
    topics: {jobs: {log: {0: [poison, rest, next]}}}
    batches: {poison: 1, rest: 99, next: 2}
    group_configs: {workers: {<<: *earliest, share.delivery.count.limit: 2, share.partition.max.record.locks: 100}}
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
                    - {FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [2]}
                    - {FirstOffset: 1, LastOffset: 99, AcknowledgeTypes: [1]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2}}
      - {<<: *bob-opens, as: waiting}
      - {await: waiting, listen_ms: 150}
      - {send: ShareAcknowledge v1, body: {<<: *ann, ShareSessionEpoch: -1}}
      - {await: waiting, timed_ms: 6000}
  - name: leaving-releases-nothing
    shows: A member that has left the group keeps its locks, and may still acknowledge them.
    <<: *two-batches
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - *ann-opens
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: -1}}
      - *bob-finds-nothing
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 4, AcknowledgeTypes: [1]}]}
  - name: moved-session-survives
    shows: A session that was opened again on a new connection keeps its records when the old one is reset, and ends with the new one.
    <<: *two-batches
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - *ann-opens
      - {send: ShareFetch v1, on: again, body: {<<: [*ann, *opening, *hasty]}}
      - reset: main
      - {send: ShareFetch v1, on: bob, body: {<<: [*bob, *opening, *patient], MaxWaitMs: 100}}
      - {send: ShareAcknowledge v1, on: again, body: {<<: *ann, ShareSessionEpoch: 1}}
      - disconnect: again
      - *bob-asks-again
  - name: silent-member-expires
    shows: A member that is silent for the broker's timeout, or its group's own, is removed and its partitions reassigned, but its records stay locked.
    topics: {jobs: {partitions: 2, log: {0: [a]}}}
    batches: {a: 3}
    settings: {group.share.session.timeout.ms: 1000, group.share.heartbeat.interval.ms: 250}
    group_configs: {workers: *earliest, others: {share.session.timeout.ms: 45000}}
    steps:
      - *find
      - {<<: *ann-joins, body: {<<: [*ann, *joining], GroupId: $group.others}, bind: {other: MemberEpoch}}
      - *ann-joins
      - *ann-opens
      - <<: *bob-joins
        rules: &any-assignment
          - {field: Assignment, is: ignored, varies: true, reason: It depends on whether the other member has expired yet.}
      - {send: ShareGroupHeartbeat v1, on: bob, body: {<<: *bob, MemberEpoch: -1}}
      - {<<: *bob-joins, rules: *any-assignment, note: its first stay's timeout must not remove it}
      - each: {n: 1..4}
        do:
          - pause_ms: 300
          - send: ShareGroupHeartbeat v1
            on: bob
            body: {<<: *bob, MemberEpoch: $bound.bob}
            bind: {bob: MemberEpoch}
            rules: *any-assignment
          - send: ShareGroupHeartbeat v1
            body: {<<: *ann, MemberEpoch: 1000000}
            rules:
              - {field: ErrorCode, is: one_of, values: [25, 110], varies: true, reason: The member may have expired by now.}
              - {field: ErrorMessage, is: ignored, varies: true, reason: An error's text is for people. Clients act on its code.}
      - send: ShareGroupHeartbeat v1
        note: with a wrong epoch, which cannot keep the member alive
        body: {<<: *ann, MemberEpoch: 1000000}
        until: {ErrorCode: 25}
      - {send: ShareGroupHeartbeat v1, on: bob, body: {<<: [*bob, *joining], MemberEpoch: $bound.bob}}
      - *bob-finds-nothing
      - send: ShareGroupHeartbeat v1
        note: this group has a longer timeout of its own
        body: {<<: [*ann, *joining], GroupId: $group.others, MemberEpoch: $bound.other}
  - name: releases-only-its-own
    shows: A session closes even if its last acknowledgements fail. It releases nothing in another group, or in a partition that it has forgotten.
    topics: {jobs: {partitions: 2, log: {0: [a], 1: [b]}}}
    batches: {a: 3, b: 2}
    group_configs: {workers: *earliest, others: *earliest}
    steps:
      - *find
      - *ann-joins
      - {<<: *ann-joins, on: other, body: {<<: [*ann, *joining], GroupId: $group.others}}
      - {send: ShareFetch v1, on: other, body: {<<: [*ann, *opening, *patient], GroupId: $group.others}}
      - *ann-opens
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 1, Topics: *second}}
      - send: ShareFetch v1
        body: {<<: [*ann, *hasty], ShareSessionEpoch: 2, ForgottenTopicsData: [{TopicId: $id.jobs, Partitions: [1]}]}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: -1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 9, AcknowledgeTypes: [1]}]}
      - *bob-asks-again
      - {send: ShareFetch v1, on: bob, body: {<<: [*bob, *opening, *hasty], Topics: *second}}
      - {send: ShareFetch v1, on: other, body: {<<: [*ann, *hasty], GroupId: $group.others, ShareSessionEpoch: 1}}
  - name: ends-with-a-bad-request
    shows: A session ends too when it is the broker that closes the connection.
    <<: *two-batches
    steps:
      - *find
      - *ann-joins
      - *ann-opens
      - {send: ShareAcknowledge v1, body: {<<: *ann, ShareSessionEpoch: 1}, cut: 5}
      - {disconnect: main, note: which the broker has closed already}
      - *bob-asks-again
