ladder: describes-a-group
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
  seed: &seed
    topics: {jobs: {partitions: 2, log: {0: [a, b]}}, mail: {}}
    batches: {a: 3, b: 4}
    group_configs: *from-start
  describe: &describe {send: ShareGroupDescribe v1, body: {GroupIds: [$group.workers]}, retry_on: [14, 15, 16]}
  offsets: &offsets {send: DescribeShareGroupOffsets v1, body: {Groups: [{GroupId: $group.workers, Topics: null}]}}
  start-at-4: &start-at-4
    send: AlterShareGroupOffsets v0
    body: {GroupId: $group.workers, Topics: [{TopicName: $topic.jobs, Partitions: [{PartitionIndex: 0, StartOffset: 4}]}]}
    retry_on: [14, 15, 16]
  delete: &delete
    send: DeleteShareGroupOffsets v0
    body: {GroupId: $group.workers, Topics: [{TopicName: $topic.jobs}]}
    retry_on: [14, 15, 16]
  ann-leaves: &ann-leaves {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: -1}}
  ann-joins-both: &ann-joins-both {<<: *ann-joins, until: {Assignment.TopicPartitions.Partitions: {count: 2}}}
cases:
  - name: advertises-share-admin
    shows: ApiVersions lists the four APIs.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1"}
        rules: [{field: ApiKeys, is: contains, only: [77, 90, 91, 92], reason: The other APIs have stages of their own.}]
  - name: describes-a-group
    shows: A group is Stable with its members listed, and Empty once they have left. An unknown one gets 69.
    <<: *seed
    steps:
      - *find
      - {<<: *ann-joins, header: {ClientId: $text.client}, body: {<<: [*ann, *joining], RackId: $text.rack}}
      - send: ShareGroupDescribe v1
        body: {GroupIds: [$group.workers, $group.unknown, ""], IncludeAuthorizedOperations: true}
      - *ann-leaves
      - *describe
  - name: describes-each-member
    shows: Each member is shown with the partitions and the epoch that it was last told. The group has its newest member's epoch.
    topics: {jobs: {partitions: 3}, mail: {}}
    steps:
      - *find
      - *ann-joins
      - <<: *describe
        until: {Groups.GroupEpoch: $bound.ann, Groups.AssignmentEpoch: $bound.ann, Groups.Members.MemberEpoch: $bound.ann}
      - {connect: bob, from: 127.0.0.2}
      - <<: *ann-joins
        on: bob
        body: {GroupId: $group.workers, MemberId: $member.bob, MemberEpoch: 0, SubscribedTopicNames: [$topic.mail]}
        bind: {bob: MemberEpoch}
      - <<: *describe
        rules: [{invariant: client_hosts_differ, reason: Members that connect from different addresses have different hosts.}]
        until:
          Groups.GroupEpoch: $bound.bob
          Groups.AssignmentEpoch: $bound.bob
          Groups.Members[MemberId=$member.ann].MemberEpoch: $bound.ann
          Groups.Members[MemberId=$member.bob].MemberEpoch: $bound.bob
  - name: describes-what-was-told
    shows: A member keeps its rack through a heartbeat and a join that have none, and is not shown with a partition before it is told.
    topics: {jobs: {}}
    steps:
      - *find
      - {<<: *ann-joins, body: {<<: [*ann, *joining], RackId: $text.rack}}
      - {send: ShareGroupHeartbeat v1, body: {<<: *ann, MemberEpoch: $bound.ann}}
      - *ann-joins
      - send: CreatePartitions v3
        body: {Topics: [{Name: $topic.jobs, Count: 2, Assignments: null}], TimeoutMs: 5000}
      - *describe
  - name: tells-what-is-allowed
    shows: A group's authorized operations are given only if they are asked for.
    <<: *seed
    rules: [{api: ShareGroupDescribe, field: Groups.AuthorizedOperations, is: exact, reason: Only the case tells-what-is-allowed checks that everything is allowed.}]
    steps:
      - *find
      - *start-at-4
      - {<<: *describe, body: {GroupIds: [$group.workers], IncludeAuthorizedOperations: true}}
      - *describe
  - name: describes-offsets
    shows: Lag counts the unfinished records from the start offset on. Without state, both are -1.
    <<: *seed
    steps:
      - *find
      - *ann-joins
      - *offsets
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
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 3, LastOffset: 4, AcknowledgeTypes: [3]}]}
      - *offsets
      - each: {v: 0..1}
        do:
          send: DescribeShareGroupOffsets v<v>
          body:
            Groups:
              - GroupId: $group.workers
                Topics: [{TopicName: $topic.jobs, Partitions: [0]}, {TopicName: $topic.gone, Partitions: [3]}]
              - {GroupId: $group.unknown, Topics: null}
  - name: outlasts-its-members
    shows: A group still has its partitions when its last member has left. Released records count as lag.
    <<: *seed
    steps:
      - *find
      - *ann-joins-both
      - *ann-opens
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 2, AcknowledgeTypes: [1]}]}
      - send: ShareAcknowledge v1
        body:
          <<: *ann
          ShareSessionEpoch: 2
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 3, LastOffset: 6, AcknowledgeTypes: [2]}]}
      - *ann-leaves
      - *offsets
  - name: sets-the-start
    shows: Altering creates the group and sets where it starts, even inside a batch. Unknown partitions get 3.
    <<: *seed
    steps:
      - *find
      - <<: *start-at-4
        body:
          GroupId: $group.workers
          Topics:
            - TopicName: $topic.jobs
              Partitions: [{PartitionIndex: 0, StartOffset: 4}, {PartitionIndex: 9, StartOffset: 1}]
            - {TopicName: $topic.gone, Partitions: [{PartitionIndex: 1, StartOffset: 1}]}
      - *describe
      - *offsets
      - *ann-joins-both
      - *ann-opens
  - name: rewinds
    shows: After an alter, finished records are delivered again, and counts start from 1.
    <<: *seed
    steps:
      - *find
      - *ann-joins
      - {<<: *ann-opens, on: fetches}
      - send: ShareAcknowledge v1
        on: fetches
        body:
          <<: *ann
          ShareSessionEpoch: -1
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 6, AcknowledgeTypes: [1, 1, 1, 1, 1, 2, 3]}]}
      - disconnect: fetches
      - *ann-leaves
      - {pause_ms: 400, note: Kafka drops its cached state when it notices the disconnect}
      - *start-at-4
      - *ann-joins
      - *ann-opens
  - name: deletes-offsets
    shows: Deleting a topic's offsets leaves the group to start afresh. A topic without offsets gets 3.
    <<: *seed
    steps:
      - *find
      - *start-at-4
      - <<: *delete
        body: {GroupId: $group.workers, Topics: [{TopicName: $topic.jobs}, {TopicName: $topic.mail}, {TopicName: $topic.gone}]}
      - *offsets
      - *ann-joins-both
      - *ann-opens
  - name: deletes-nothing-else
    shows: Deleting a topic's offsets touches neither the group's other topics nor another group.
    <<: *seed
    steps:
      - *find
      - each: {g: [workers, others]}
        do:
          <<: *start-at-4
          body:
            GroupId: $group.<g>
            Topics:
              - {TopicName: $topic.jobs, Partitions: [{PartitionIndex: 0, StartOffset: 4}]}
              - {TopicName: $topic.mail, Partitions: [{PartitionIndex: 0, StartOffset: 0}]}
      - *delete
      - send: DescribeShareGroupOffsets v0
        body: {Groups: [{GroupId: $group.workers, Topics: null}, {GroupId: $group.others, Topics: null}]}
  - name: refuses-changes
    shows: A group with members gets 68, an unknown one 69 and the empty id 24, and nothing moves.
    <<: *seed
    steps:
      - *find
      - *delete
      - {<<: *delete, body: {GroupId: "", Topics: [{TopicName: $topic.jobs}]}}
      - <<: *start-at-4
        body: {GroupId: "", Topics: [{TopicName: $topic.jobs, Partitions: [{PartitionIndex: 0, StartOffset: 4}]}]}
      - *ann-joins
      - *start-at-4
      - *delete
      - *ann-opens
  - name: describes-the-last-heartbeat
    shows: A member is shown with the rack and the client id of its last heartbeat.
    topics: {jobs: {}}
    steps:
      - *find
      - {<<: *ann-joins, body: {<<: [*ann, *joining], RackId: $text.rack}}
      - {send: ShareGroupHeartbeat v1, header: {ClientId: $text.client}, body: {<<: *ann, MemberEpoch: $bound.ann, RackId: $text.moved}}
      - *describe
  - name: alters-single-partitions
    shows: An alter moves only the partitions that it names, even back to 0. An empty list describes nothing, and a deletion takes all of a topic.
    topics: {jobs: {partitions: 2, log: {0: [a], 1: [a]}}}
    batches: {a: 3}
    steps:
      - *find
      - <<: *start-at-4
        body:
          GroupId: $group.workers
          Topics:
            - TopicName: $topic.jobs
              Partitions: [{PartitionIndex: 9, StartOffset: 1}, {PartitionIndex: 0, StartOffset: 1}, {PartitionIndex: 1, StartOffset: 2}]
      - <<: *start-at-4
        body: {GroupId: $group.workers, Topics: [{TopicName: $topic.jobs, Partitions: [{PartitionIndex: 0, StartOffset: 0}]}]}
      - &both
        send: DescribeShareGroupOffsets v0
        body: {Groups: [{GroupId: $group.workers, Topics: [{TopicName: $topic.jobs, Partitions: [0, 1]}]}]}
      - {<<: *offsets, body: {Groups: [{GroupId: $group.workers, Topics: []}]}}
      - *delete
      - *offsets
      - *both
  - name: deletes-what-was-only-assigned
    shows: A topic that was assigned but never fetched has offsets to delete, once.
    <<: *seed
    steps: [*find, *ann-joins-both, *ann-leaves, *delete, *delete]
