ladder: acquires-records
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
  bob-finds-nothing: &bob-finds-nothing {send: ShareFetch v1, on: bob, body: {<<: [*bob, *opening, *hasty]}}
  produce: &produce {Acks: -1, TimeoutMs: 1500}
cases:
  - name: acquires-records
    shows: A fetch gets the batches and one range of acquired offsets, and is not given them again.
    topics: {jobs: {log: {0: [first, second]}}}
    batches: {first: 2, second: 1}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - *ann-opens
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: 1}}
      - {send: ShareFetch v1, note: nor in a new session, body: {<<: [*ann, *opening, *hasty]}}
  - name: starts-at-the-end
    shows: By default a group gets only what is produced after its first fetch.
    topics: {jobs: {log: {0: [old]}}}
    batches: {old: 3, early: 1, new: 2}
    steps:
      - *find
      - *ann-joins
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.early}]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient], MinBytes: 0}, timed_ms: 6000}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.new}]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 1}}
  - name: starts-at-an-age
    shows: With by_duration:PT1H a group starts at the first record that is less than an hour old.
    topics: {jobs: {log: {0: [old, young]}}}
    batches: {old: 3, young: {records: 2, timestamp: 4102444800000}}
    group_configs: {workers: {share.auto.offset.reset: "by_duration:PT1H"}}
    steps: [*find, *ann-joins, *ann-opens]
  - name: starts-inside-a-batch
    shows: The first record that is young enough may stand in the middle of a batch.
    topics: {jobs: {log: {0: [mixed]}}}
    batches: {mixed: {records: 3, timestamp_deltas: [0, 2402444800000, 2402444800001]}}
    group_configs: {workers: {share.auto.offset.reset: "by_duration:PT1H"}}
    steps: [*find, *ann-joins, *ann-opens]
  - name: skips-all-that-is-old
    shows: If no record is young enough at the first fetch, the group gets only those that come later.
    topics: {jobs: {log: {0: [older, old]}}}
    batches: {older: {records: 2, timestamp: 1000}, old: {records: 2, timestamp: 2000}, young: 2}
    # That is 45 years, which reaches back past 2023 and not to 1970.
    group_configs: {workers: {share.auto.offset.reset: "by_duration:PT400000H"}}
    steps:
      - *find
      - *ann-joins
      - send: ShareFetch v1
        body: {<<: [*ann, *opening, *patient], MinBytes: 0, MaxRecords: 1}
        rules: [{field: Responses, is: ignored, varies: true, reason: Kafka reports an error until a record is young enough.}]
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.young}]}]}
      - {<<: *ann-opens, until: {Responses.Partitions.AcquiredRecords.DeliveryCount: 1}}
  - name: one-member-at-a-time
    shows: Members get different records, in whole batches, with MaxRecords rounded up. Another group gets them all.
    topics: {jobs: {log: {0: [a, b, c, d]}}}
    batches: {a: 3, b: 3, c: 3, d: 2}
    group_configs: {workers: *earliest, others: *earliest}
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient], MaxRecords: 4}}
      - {send: ShareFetch v1, on: bob, body: {<<: [*bob, *opening, *hasty], MaxRecords: 0}}
      - {send: ShareFetch v1, on: bob, body: {<<: [*bob, *opening, *patient], MaxRecords: 3}}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 1}}
      - {send: ShareFetch v1, on: bob, body: {<<: [*bob, *hasty], ShareSessionEpoch: 1}}
      - {<<: *ann-joins, on: other, body: {<<: [*ann, *joining], GroupId: $group.others}}
      - {send: ShareFetch v1, on: other, body: {<<: [*ann, *opening, *patient], GroupId: $group.others}}
  - name: loses-nothing
    shows: Two members drain two partitions, a batch a fetch. The broker chooses the order, but not to skip or repeat.
    topics: {jobs: {partitions: 2, log: {0: [a, b, c], 1: [d, e, f]}}}
    batches: {a: 2, b: 2, c: 2, d: 2, e: 2, f: 2}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - each: {epoch: 0..2}
        do:
          - send: ShareFetch v1
            body: &one-batch
              <<: [*ann, *patient]
              ShareSessionEpoch: <epoch>
              MaxRecords: 2
              Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 0}, {PartitionIndex: 1}]}]
            rules: &any-records
              - {field: Responses, is: ignored, varies: true, reason: Which partition goes first is the broker's choice.}
          - {send: ShareFetch v1, on: bob, body: {<<: [*bob, *one-batch]}, rules: *any-records}
      - send: ShareFetch v1
        body: {<<: [*ann, *hasty], ShareSessionEpoch: 3}
        rules: [{invariant: share_nothing_lost, reason: By now every record has been delivered.}]
  - name: splits-at-batch-size
    shows: With BatchSize 4 and batches of 3, each range ends at the batch boundary that gives it at least 4 records.
    topics: {jobs: {log: {0: [a, b, c, d, e]}}}
    batches: {a: 3, b: 3, c: 3, d: 3, e: 3}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - send: ShareFetch v1
        body: {<<: [*ann, *opening, *patient], BatchSize: 4}
        rules: [{normal_form: share_ranges_joined, off: true, reason: Here the ranges' ends are the point.}]
  - name: meets-limits-exactly
    shows: A range that has just BatchSize records ends, and a window that has just as many as the cap is full.
    topics: {jobs: {log: {0: [a, b, c]}}}
    batches: {a: 50, b: 50, c: 1}
    group_configs: {workers: {<<: *earliest, share.partition.max.record.locks: 100}}
    steps:
      - *find
      - *ann-joins
      - send: ShareFetch v1
        body: {<<: [*ann, *opening, *patient], BatchSize: 50}
        rules: [{normal_form: share_ranges_joined, off: true, reason: Here the ranges' ends are the point.}]
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: 1}}
  - name: sends-every-batch
    shows: A range of forty batches comes with all forty.
    topics: {jobs: {log: {0: [{each: {n: 1..40}, do: b<n>}]}}}
    batches: {each: {n: 1..40}, do: {b<n>: 1}}
    group_configs: *from-start
    steps: [*find, *ann-joins, *ann-opens]
  - name: keeps-to-max-bytes
    shows: Only batches that fit in MaxBytes are acquired, but always one. Each is 86 bytes.
    topics: {jobs: {log: {0: [a, b, c, d, e, f]}}}
    batches: {a: 1, b: 1, c: 1, d: 1, e: 1, f: 1}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient], MaxBytes: 10}}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 1, MaxBytes: 200}}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2, MaxBytes: 172}}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 3}}
  - name: limits-the-whole-reply
    shows: MaxRecords counts over all partitions, so only one of two gives a batch. Either may.
    topics: {jobs: {partitions: 2, log: {0: [a], 1: [a]}}}
    batches: {a: 2}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - send: ShareFetch v1
        body:
          <<: [*ann, *patient]
          ShareSessionEpoch: 0
          MaxRecords: 2
          Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 0}, {PartitionIndex: 1}]}]
        rules: &either-partition
          - {field: Responses.Partitions, key: [ErrorCode], reason: Which partition goes first is the broker's choice.}
          - field: Responses.Partitions.PartitionIndex
            is: ignored
            varies: true
            reason: Which partition goes first is the broker's choice.
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 1}, rules: *either-partition}
  - name: caps-records-in-flight
    shows: With a cap of 100 and batches of 60, two batches are acquired, and then nothing by anybody.
    topics: {jobs: {log: {0: [a, b, c]}}}
    batches: {a: 60, b: 60, c: 60}
    group_configs: {workers: {<<: *earliest, share.partition.max.record.locks: 100}}
    steps: [*find, *ann-joins, *bob-joins, *ann-opens, *bob-finds-nothing]
  - name: adds-and-forgets-partitions
    shows: A session fetches from the partitions that it has added and not forgotten. Forgetting releases nothing.
    topics: {jobs: {partitions: 2, log: {0: [a], 1: [b]}}}
    batches: {a: 2, b: 3, c: 1, d: 1, e: 1, f: 1}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - *ann-opens
      - send: ShareFetch v1
        body: {<<: [*ann, *patient], ShareSessionEpoch: 1, Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 1}]}]}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.c}]}]}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 1, Records: $batch.d}]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2}}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.e}]}]}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 1, Records: $batch.f}]}]}
      - send: ShareFetch v1
        body: {<<: [*ann, *patient], ShareSessionEpoch: 3, ForgottenTopicsData: [{TopicId: $id.jobs, Partitions: [0]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient], ShareSessionEpoch: 4}}
  - name: waits-for-records
    shows: A fetch that finds nothing waits for MaxWaitMs, or until MinBytes have been produced.
    topics: {jobs: {log: {0: [a]}}}
    batches: {a: 1, b: 1, c: 1}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - *ann-opens
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 1, MaxWaitMs: 200}, timed_ms: 150}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2, MinBytes: 172}, as: waiting}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.b}]}]}
      - {await: waiting, listen_ms: 100}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.c}]}]}
      - {await: waiting, timed_ms: 6000}
  - name: waits-on-every-partition
    shows: A produce to any of the session's partitions ends the wait. When time is up, a fetch takes what there is.
    topics: {jobs: {partitions: 2, log: {0: [a], 1: [b]}}}
    batches: {a: 1, b: 1, c: 1, d: 1}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - *ann-opens
      - send: ShareFetch v1
        body: {<<: [*ann, *patient], ShareSessionEpoch: 1, Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 1}]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2}, as: waiting}
      - {await: waiting, listen_ms: 100}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 1, Records: $batch.c}]}]}
      - {await: waiting, timed_ms: 6000}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.d}]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 3, MinBytes: 1000, MaxWaitMs: 100}}
  - name: serves-beside-an-error
    shows: A partition that does not exist does not keep the session's others from being served.
    topics: {jobs: {log: {0: [a, b]}}}
    batches: {a: 2, b: 2}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient], MaxRecords: 2}}
      - send: ShareFetch v1
        body: {<<: [*ann, *patient], ShareSessionEpoch: 1, Topics: [{TopicId: $id.gone, Partitions: [{PartitionIndex: 0}]}]}
  - name: reads-each-unit
    shows: A duration of about 45 years, in days, in minutes or in seconds, reaches back past 2023 and not to 1970.
    topics: {jobs: {log: {0: [old, young]}}}
    batches: {old: {records: 2, timestamp: 1000}, young: 2}
    group_configs:
      days: {share.auto.offset.reset: "by_duration:P16000D"}
      minutes: {share.auto.offset.reset: "by_duration:PT1H24000000M"}
      seconds: {share.auto.offset.reset: "by_duration:PT1440000000S"}
    steps:
      - *find
      - each: {g: [days, minutes, seconds]}
        do:
          - {<<: *ann-joins, on: <g>, body: {<<: [*ann, *joining], GroupId: $group.<g>}}
          - {send: ShareFetch v1, on: <g>, body: {<<: [*ann, *opening, *patient], GroupId: $group.<g>}}
  - name: starts-an-added-partition-at-0
    shows: A partition that is added to one of the group's topics is read from 0. A topic that is new to the group is not.
    settings: {group.share.assignment.interval.ms: 0}
    topics: {jobs: {}, mail: {log: {0: [old]}}}
    batches: {old: 3, early: 2}
    steps:
      - *find
      - *ann-joins
      - send: CreatePartitions v3
        body: {Topics: [{Name: $topic.jobs, Count: 2, Assignments: null}], TimeoutMs: 5000}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.jobs, Partitions: [{PartitionIndex: 1, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 1, Records: $batch.early}]}]}
      - <<: *ann-joins
        body: {<<: *ann, MemberEpoch: $bound.ann, SubscribedTopicNames: [$topic.jobs, $topic.mail]}
        until: {Assignment.TopicPartitions.Partitions: {count: 3}}
      - send: ShareFetch v1
        body: {<<: [*ann, *patient], ShareSessionEpoch: 0, Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 1}]}]}
      - send: ShareFetch v1
        body:
          <<: [*ann, *patient]
          ShareSessionEpoch: 0
          MinBytes: 0
          Topics: [{TopicId: $id.mail, Partitions: [{PartitionIndex: 0}]}]
  - name: counts-all-that-is-there
    shows: MinBytes counts the batches of all partitions together, and those that MaxRecords leaves for later.
    topics: {jobs: {partitions: 2, log: {0: [a], 1: [a]}}}
    batches: {a: 1}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - *ann-opens
      - send: ShareFetch v1
        body: {<<: [*ann, *patient], ShareSessionEpoch: 1, Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 1}]}]}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.a}]}]}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 1, Records: $batch.a}]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 2, MinBytes: 172}, timed_ms: 6000}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.a}]}]}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.a}]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 3, MinBytes: 172, MaxRecords: 1}, timed_ms: 6000}
  - name: keeps-its-deadline
    shows: A batch that is not enough for MinBytes does not make the wait begin again, and meanwhile another member may take it.
    topics: {jobs: {log: {0: [a]}}}
    batches: {a: 1, b: 1}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - *bob-joins
      - *ann-opens
      - {send: ShareFetch v1, body: {<<: [*ann, *patient], ShareSessionEpoch: 1, MaxWaitMs: 1500, MinBytes: 5000}, as: waiting}
      - pause_ms: 800
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.jobs, PartitionData: [{Index: 0, Records: $batch.b}]}]}
      - {send: ShareFetch v1, on: bob, body: {<<: [*bob, *opening, *patient]}}
      - {await: waiting, timed_ms: 2200}
  - name: stops-at-a-large-batch
    shows: A batch that does not fit in MaxBytes ends the reply, though a smaller one behind it would fit.
    topics: {jobs: {log: {0: [a, large, b]}}}
    batches: {a: 1, large: 5, b: 1}
    group_configs: *from-start
    steps:
      - *find
      - *ann-joins
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *patient], MaxBytes: 200}}
