ladder: remembers-the-last-commit
settings:
  offset.metadata.max.bytes: 20
shared:
  find: &find
    send: FindCoordinator v3
    body: {Key: $group.readers}
    retry_on: [15]
  loading: &loading [14, 15, 16]
  both: &both {orders: {partitions: 3}, refunds: {partitions: 2}}
  commit: &commit
    send: OffsetCommit v9
    body:
      GroupId: $group.readers
      Topics:
        - Name: $topic.orders
          Partitions:
            - {PartitionIndex: 2, CommittedOffset: 41, CommittedLeaderEpoch: 7, CommittedMetadata: $text.note}
            - {PartitionIndex: 0, CommittedOffset: 5000000000, CommittedMetadata: null}
        - Name: $topic.refunds
          Partitions: [{PartitionIndex: 1, CommittedOffset: 9}]
    retry_on: *loading
  fetch-all: &fetch-all
    send: OffsetFetch v9
    body: {Groups: [{GroupId: $group.readers, Topics: null}]}

cases:
  - name: remembers-the-last-commit
    shows: A partition's last commit is returned with its leader epoch and metadata, even if it went backwards. One without a commit has offset -1.
    topics: *both
    steps:
      - *find
      - *commit
      - &fetch-some
        send: OffsetFetch v9
        body:
          Groups: [{GroupId: $group.readers, Topics: [{Name: $topic.orders, PartitionIndexes: [0, 1, 2]}]}]
      - send: OffsetCommit v9
        body:
          GroupId: $group.readers
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 2, CommittedOffset: 17}]}]
      - <<: *fetch-some
        on: other

  - name: replaces-the-whole-commit
    shows: Nothing of the commit before is kept, not even where the new one has null metadata. Offset 0 is an offset like any other. So is a negative one, and of two entries for one partition the last wins.
    topics: *both
    steps:
      - *find
      - *commit
      - send: OffsetCommit v9
        body:
          GroupId: $group.readers
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 2, CommittedOffset: 0, CommittedMetadata: null}]}]
      - *fetch-some
      - send: OffsetCommit v9
        note: the same offset with new notes, and one partition twice
        body:
          GroupId: $group.readers
          Topics:
            - Name: $topic.orders
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 0, CommittedLeaderEpoch: 8, CommittedMetadata: $text.later}
                - {PartitionIndex: 0, CommittedOffset: 6}
                - {PartitionIndex: 0, CommittedOffset: 4}
                - {PartitionIndex: 1, CommittedOffset: -7}
      - *fetch-some

  - name: groups-stand-apart
    shows: One request asks about several groups, and null topics mean all. A group or topic that does not exist has no offsets, and no error.
    topics: *both
    steps:
      - *find
      - *commit
      - send: OffsetCommit v9
        body:
          GroupId: $group.auditors
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 2, CommittedOffset: 3}]}]
        retry_on: *loading
      - send: OffsetFetch v9
        body:
          RequireStable: true
          Groups:
            - {GroupId: $group.readers, Topics: null}
            - {GroupId: $group.auditors, Topics: null}
            - GroupId: $group.nobody
              Topics: [{Name: $topic.orders, PartitionIndexes: [2, 3]}, {Name: $topic.missing, PartitionIndexes: [0]}]
        retry_on: *loading
      - send: OffsetFetch v9
        note: an empty list is not null
        body: {Groups: [{GroupId: $group.readers, Topics: []}]}

  - name: partitions-fail-alone
    shows: An unknown topic or partition gets error 3, and metadata over the limit error 12. The others are stored.
    topics: *both
    steps:
      - *find
      - send: OffsetCommit v9
        body:
          GroupId: $group.readers
          Topics:
            - Name: $topic.missing
              Partitions: [{PartitionIndex: 0, CommittedOffset: 4}]
            - Name: $topic.orders
              Partitions:
                - {PartitionIndex: 3, CommittedOffset: 5}
                - {PartitionIndex: -1, CommittedOffset: 5}
                - {PartitionIndex: 1, CommittedOffset: 6, CommittedMetadata: "${text.note}123456789"}
                - {PartitionIndex: 2, CommittedOffset: 7, CommittedMetadata: "${text.note}12345678"}
        retry_on: *loading
      - *fetch-all
      - send: OffsetCommit v9
        note: a refused entry leaves the one before it
        body:
          GroupId: $group.readers
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 2, CommittedOffset: 8, CommittedMetadata: $letters.21}]}]
      - *fetch-all

  - name: generation-of-no-group
    shows: A commit that claims a generation of an unknown group stores nothing. It gets error 22, or from v9 error 69.
    topics: *both
    steps:
      - *find
      - each: {v: [8, 9]}
        do:
          send: OffsetCommit v<v>
          body:
            GroupId: $group.readers
            GenerationIdOrMemberEpoch: 4
            MemberId: $member.ghost
            Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 1, CommittedOffset: 8}]}]
          retry_on: *loading
      - send: OffsetCommit v9
        note: 0 is a generation too
        body:
          GroupId: $group.readers
          GenerationIdOrMemberEpoch: 0
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 1, CommittedOffset: 8}]}]
      - *fetch-all

  - name: topics-are-checked-first
    shows: A commit that names no partition that exists creates no group, and neither does OffsetFetch. An unknown partition keeps its error 3 when the group refuses the others.
    topics: *both
    steps:
      - *find
      - {<<: *fetch-all, retry_on: *loading}
      - send: OffsetCommit v9
        body: {GroupId: $group.readers, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 3, CommittedOffset: 5}]}]}
      - send: OffsetCommit v9
        body:
          GroupId: $group.readers
          GenerationIdOrMemberEpoch: 4
          Topics:
            - Name: $topic.orders
              Partitions:
                - {PartitionIndex: 3, CommittedOffset: 5}
                - {PartitionIndex: 0, CommittedOffset: 6}
                - {PartitionIndex: 1, CommittedOffset: 7, CommittedMetadata: $letters.21}

  - name: topics-by-id
    shows: In v10 topics go by id, and an unknown id gets error 100. Offsets are the same by id and by name.
    topics: *both
    steps:
      - *find
      - *commit
      - send: OffsetCommit v10
        body:
          GroupId: $group.readers
          Topics:
            - {TopicId: $id.orders, Partitions: [{PartitionIndex: 1, CommittedOffset: 23}]}
            - {TopicId: $id.missing, Partitions: [{PartitionIndex: 0, CommittedOffset: 24}]}
      - send: OffsetFetch v10
        body:
          Groups:
            - GroupId: $group.readers
              Topics: [{TopicId: $id.orders, PartitionIndexes: [1, 2]}, {TopicId: $id.missing, PartitionIndexes: [0]}]
      - {<<: *fetch-all, send: OffsetFetch v10}
      - *fetch-all

  - name: older-versions
    shows: Each older version of OffsetCommit stores an offset, and each older version of OffsetFetch returns it.
    topics: {orders: {partitions: 9}}
    steps:
      - *find
      - each: {v: 2..8}
        do:
          send: OffsetCommit v<v>
          body:
            GroupId: $group.readers
            Topics:
              - Name: $topic.orders
                Partitions: [{PartitionIndex: <v>, CommittedOffset: <v>, CommittedLeaderEpoch: 11, CommittedMetadata: $text.note}]
          retry_on: *loading
      - each: {v: 1..8}
        do:
          send: OffsetFetch v<v>
          body:
            GroupId: $group.readers
            Topics: &asked [{Name: $topic.orders, PartitionIndexes: [1, 2, 3, 4, 5, 6, 7, 8]}]
            Groups: [{GroupId: $group.readers, Topics: *asked}]
      - send: OffsetFetch v2
        body: {GroupId: $group.readers, Topics: null}
      - send: OffsetFetch v7
        body: {GroupId: $group.readers, Topics: [{Name: $topic.orders, PartitionIndexes: [6, 0]}]}

  - name: expires-when-asked
    shows: Up to v4 a commit may say how long its offsets are kept. Those of 0 and 100 ms go, and those of an hour or of -1 stay. Only the last commit's time counts.
    settings: {offsets.retention.check.interval.ms: 50}
    topics: *both
    steps:
      - *find
      - send: OffsetCommit v4
        body:
          GroupId: $group.readers
          RetentionTimeMs: 100
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 3}]}]
        retry_on: *loading
      - send: OffsetCommit v4
        body:
          GroupId: $group.readers
          RetentionTimeMs: -1
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 4}]}]
      - send: OffsetCommit v4
        body:
          GroupId: $group.readers
          RetentionTimeMs: 3600000
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 1, CommittedOffset: 5}]}]
      - send: OffsetCommit v4
        body:
          GroupId: $group.readers
          RetentionTimeMs: 100
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 2, CommittedOffset: 6}]}]
      - each: {ms: [-1, 0]}
        do:
          send: OffsetCommit v2
          body:
            GroupId: $group.readers
            RetentionTimeMs: <ms>
            Topics: [{Name: $topic.refunds, Partitions: [{PartitionIndex: 0, CommittedOffset: 7}]}]
      - <<: *fetch-all
        until: {Groups.Topics.Partitions: {count: 2}}

  - name: deletes-offsets
    shows: OffsetDelete removes just the offsets that it names. An unknown partition gets error 3, and an unknown group error 69.
    topics: *both
    steps:
      - *find
      - *commit
      - send: OffsetCommit v9
        body:
          GroupId: $group.auditors
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 2, CommittedOffset: 3}]}]
        retry_on: *loading
      - send: OffsetDelete v0
        body:
          GroupId: $group.readers
          Topics:
            - {Name: $topic.orders, Partitions: [{PartitionIndex: 2}, {PartitionIndex: 1}, {PartitionIndex: 3}]}
            - {Name: $topic.missing, Partitions: [{PartitionIndex: 0}]}
      - *fetch-all
      - send: OffsetDelete v0
        body: {GroupId: $group.nobody, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0}]}]}
        retry_on: *loading
      - send: OffsetFetch v9
        note: another group keeps its offset
        body: {Groups: [{GroupId: $group.auditors, Topics: null}]}
      - &delete-the-last
        send: OffsetDelete v0
        body: {GroupId: $group.auditors, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: -1}, {PartitionIndex: 2}]}]}
      - send: OffsetFetch v9
        note: a topic without offsets is not listed
        body: {Groups: [{GroupId: $group.auditors, Topics: null}]}
      - {<<: *delete-the-last, note: the group is still there}

  - name: offsets-go-with-their-topic
    shows: Deleting a topic deletes its offsets in every group, so that a new topic of that name is not read from the middle.
    topics: *both
    steps:
      - *find
      - *commit
      - send: OffsetCommit v9
        body:
          GroupId: $group.auditors
          Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 0, CommittedOffset: 3}]}]
        retry_on: *loading
      - send: DeleteTopics v5
        body: {TopicNames: [$topic.orders], TimeoutMs: 30000}
      - <<: *fetch-all
        until: {Groups.Topics: {count: 1}}
      - send: CreateTopics v4
        body: {Topics: [{Name: $topic.orders, NumPartitions: 1, ReplicationFactor: 1}], TimeoutMs: 30000}
      - send: OffsetFetch v9
        body: {Groups: [{GroupId: $group.auditors, Topics: [{Name: $topic.orders, PartitionIndexes: [0]}]}]}
        until: {Groups.Topics.Partitions.CommittedOffset: -1}
