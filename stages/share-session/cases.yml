ladder: counts-epochs
features: {share.version: 1}
shared:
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
  hasty: &hasty {<<: *patient, MaxWaitMs: 0}
  opening: &opening {ShareSessionEpoch: 0, Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 0}]}]}
  bob-finds-nothing: &bob-finds-nothing {send: ShareFetch v1, on: bob, body: {<<: [*bob, *opening, *hasty]}}
  open: &open {send: ShareFetch v1, body: {<<: [*ann, *opening, *hasty]}}
cases:
  - name: advertises-share-fetch
    shows: ApiVersions lists ShareFetch and ShareAcknowledge, from version 1.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1"}
        rules:
          - {field: ApiKeys, is: contains, only: [78, 79], reason: The other APIs have stages of their own.}
          - {field: ApiKeys.MaxVersion, is: at_least, value: 1, reason: Version 2 comes in the stage share-v2.}
  - name: counts-epochs
    shows: Both APIs count one session's epochs. A wrong epoch gets 123 and leaves the count alone.
    topics: {jobs: {}}
    steps:
      - *find
      - *ann-joins
      - *open
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: 1}}
      - {send: ShareAcknowledge v1, body: {<<: *ann, ShareSessionEpoch: 2}}
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: 2}}
      - {send: ShareAcknowledge v1, body: {<<: *ann, ShareSessionEpoch: 4}}
      - {send: ShareAcknowledge v1, body: {<<: *ann, ShareSessionEpoch: 0}}
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: 3}}
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: -2}}
  - name: one-session-a-member
    shows: A session belongs to a group and a member, on any connection. Anybody else gets 122, and epoch 0 starts the count again.
    topics: {jobs: {}}
    steps:
      - *find
      - *ann-joins
      - *open
      - {send: ShareFetch v1, body: {<<: [*bob, *hasty], ShareSessionEpoch: 1}}
      - {send: ShareAcknowledge v1, body: {<<: *ann, GroupId: $group.others, ShareSessionEpoch: 1}}
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: 1}}
      - *open
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: 2}}
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: 1}}
      - {send: ShareFetch v1, on: other, body: {<<: [*ann, *hasty], ShareSessionEpoch: 2}}
  - name: closes
    shows: Epoch -1 closes a session through either API, and then there is none to continue or close.
    topics: {jobs: {}}
    steps:
      - *find
      - *ann-joins
      - *open
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: -1}}
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: 1}}
      - {send: ShareAcknowledge v1, body: {<<: *ann, ShareSessionEpoch: -1}}
      - *open
      - {send: ShareAcknowledge v1, body: {<<: *ann, ShareSessionEpoch: -1}}
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: -1}}
      - {send: ShareAcknowledge v1, body: {<<: *ann, ShareSessionEpoch: 0}}
  - name: remembers-partitions
    shows: An unknown topic gets 100 and an unknown partition 3, in every fetch until the member forgets them.
    topics: {jobs: {}}
    steps:
      - *find
      - *ann-joins
      - send: ShareFetch v1
        body:
          <<: [*ann, *hasty]
          ShareSessionEpoch: 0
          Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 0}, {PartitionIndex: 5}]}]
      - send: ShareFetch v1
        body: {<<: [*ann, *hasty], ShareSessionEpoch: 1, Topics: [{TopicId: $id.gone, Partitions: [{PartitionIndex: 2}]}]}
      - send: ShareFetch v1
        body: {<<: [*ann, *hasty], ShareSessionEpoch: 2, ForgottenTopicsData: [{TopicId: $id.jobs, Partitions: [5]}]}
      - send: ShareFetch v1
        body: {<<: [*ann, *hasty], ShareSessionEpoch: 3, ForgottenTopicsData: [{TopicId: $id.gone, Partitions: [2]}]}
  - name: forgets-partitions
    shows: A fetch forgets single partitions, after it has added its own. Epoch 0 forgets all that it does not name.
    topics: {jobs: {}}
    steps:
      - *find
      - *ann-joins
      - *open
      - send: ShareFetch v1
        body:
          <<: [*ann, *hasty]
          ShareSessionEpoch: 1
          Topics: [{TopicId: $id.jobs, Partitions: [{PartitionIndex: 5}, {PartitionIndex: 6}]}]
          ForgottenTopicsData: [{TopicId: $id.jobs, Partitions: [5]}]
      - *open
  - name: refuses-bad-requests
    shows: A null group, a bad member id, or acknowledgements at epoch 0 get 42, and the open session survives.
    topics: {jobs: {}}
    steps:
      - *find
      - *ann-joins
      - *open
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *hasty], GroupId: null}}
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *hasty], MemberId: ""}}
      - {send: ShareFetch v1, body: {<<: [*ann, *opening, *hasty], MemberId: a-member-id-that-has-37-characters-xx}}
      - {send: ShareAcknowledge v1, body: {<<: *ann, MemberId: null, ShareSessionEpoch: 1}}
      - &opens-and-acknowledges
        send: ShareFetch v1
        body:
          <<: [*ann, *hasty]
          ShareSessionEpoch: 0
          Topics:
            - TopicId: $id.jobs
              Partitions:
                - {PartitionIndex: 0, AcknowledgementBatches: [{FirstOffset: 0, LastOffset: 0, AcknowledgeTypes: [1]}]}
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: 1}}
      - send: ShareAcknowledge v1
        note: this id is valid, and only lacks a session
        body: {<<: *ann, MemberId: a-member-id-that-has-36-characters-x, ShareSessionEpoch: 1}
      - *opens-and-acknowledges
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: 2}}
  - name: refuses-when-full
    shows: With room for one session a second gets 133, in any group, until the first is closed. The first can still be replaced.
    settings: {group.share.max.share.sessions: 1, group.share.max.size: 1}
    topics: {jobs: {}}
    steps:
      - *find
      - *ann-joins
      - *open
      - *bob-finds-nothing
      - {<<: *bob-finds-nothing, body: {<<: [*bob, *opening, *hasty], GroupId: $group.others}}
      - *open
      - {send: ShareFetch v1, body: {<<: [*ann, *hasty], ShareSessionEpoch: -1}}
      - *bob-finds-nothing
  - name: takes-every-entry
    shows: A fetch may name a topic twice, and forget several partitions, even one that the session lacks.
    topics: {jobs: {}}
    steps:
      - *find
      - *ann-joins
      - *open
      - send: ShareFetch v1
        body:
          <<: [*ann, *hasty]
          ShareSessionEpoch: 1
          Topics:
            - {TopicId: $id.jobs, Partitions: [{PartitionIndex: 5}, {PartitionIndex: 6}]}
            - {TopicId: $id.gone, Partitions: [{PartitionIndex: 2}]}
            - {TopicId: $id.jobs, Partitions: [{PartitionIndex: 7}]}
      - send: ShareFetch v1
        body:
          <<: [*ann, *hasty]
          ShareSessionEpoch: 2
          ForgottenTopicsData: [{TopicId: $id.jobs, Partitions: [9, 5, 7]}, {TopicId: $id.gone, Partitions: [2]}]
