ladder: creates-a-topic-that-works
settings: {num.partitions: 2, auto.create.topics.enable: true}
shared:
  wait: &wait {TimeoutMs: 30000}
  plain: &plain {NumPartitions: 1, ReplicationFactor: 1}
  assigned: &assigned {NumPartitions: -1, ReplicationFactor: -1}
  only-look: &only-look {AllowAutoTopicCreation: false}
cases:
  - name: creates-a-topic-that-works
    shows: A new topic is described with the id that its creation gave it, and stores and serves records.
    batches: {first: 2}
    steps:
      - send: CreateTopics v7
        body: {<<: *wait, Topics: [{Name: $topic.orders, NumPartitions: 3, ReplicationFactor: 1}]}
        bind: {id: "Topics[0].TopicId"}
      - send: ListOffsets v7
        note: Kafka opens the partitions a moment after its reply
        retry_on: [3, 5, 6]
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 2, Timestamp: -1}]}]}
      - {send: Metadata v12, body: {<<: *only-look, Topics: [{Name: $topic.orders}]}}
      - send: Produce v11
        body: {Acks: -1, TimeoutMs: 1500, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 2, Records: $batch.first}]}]}
      - send: Fetch v16
        body:
          MaxWaitMs: 0
          Topics: [{TopicId: $bound.id, Partitions: [{Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}]}]
      - disk: {topic: orders, partition: 2}
  - name: creates-at-every-version
    shows: CreateTopics 2 to 7 each create a topic with a config. From version 5 the reply lists its configs.
    steps:
      - each: {v: 2..7}
        do:
          - send: CreateTopics v<v>
            body:
              <<: *wait
              Topics: [{<<: *plain, Name: $topic.v<v>, Configs: [{Name: retention.ms, Value: "8640000<v>"}]}]
      - send: Metadata v12
        retry_on: [3, 5]
        body: {<<: *only-look, Topics: [{each: {v: 2..7}, do: [{Name: $topic.v<v>}]}]}
  - name: takes-defaults-and-assignments
    shows: A count of -1 is the setting num.partitions, here 2. Assignments give the partitions one by one instead.
    steps:
      - send: CreateTopics v7
        body:
          <<: *wait
          Topics:
            - {<<: *assigned, Name: $topic.usual}
            - <<: *assigned
              Name: $topic.placed
              Assignments: [{each: {index: [2, 0, 1]}, do: [{PartitionIndex: <index>, BrokerIds: [$broker.id]}]}]
      - send: Metadata v12
        retry_on: [3, 5]
        body: {<<: *only-look, Topics: [{Name: $topic.usual}, {Name: $topic.placed}]}
  - name: refuses-bad-names
    shows: An illegal name, or one that differs from another only in . and _, gets 17; a taken one 36; one given twice 42.
    topics: {taken: {}, too_long: {name_length: 250, seeded: false}, longest: {name_length: 249, seeded: false}}
    steps:
      - send: CreateTopics v4
        body:
          <<: *wait
          Topics:
            - each: {name: [../x, ".", "..", "", a b, $topic.too_long, $topic.taken, $topic.twice, $topic.twice, $topic.longest]}
              do: [{<<: *plain, Name: <name>}]
            - {<<: *plain, Name: __cluster_metadata}
            - {<<: *plain, Name: "${text.stem}.a"}
      - send: CreateTopics v4
        body: {<<: *wait, Topics: [{<<: *plain, Name: "${text.stem}_a"}]}
      - send: Metadata v12
        retry_on: [5]
        until: {"Topics[Name=$topic.longest].ErrorCode": 0}
        body: {<<: *only-look, Topics: [{Name: $topic.twice}, {Name: $topic.longest}]}
  - name: refuses-bad-shapes
    shows: Bad counts get 37 and 38, bad assignments 39, both at once 42, and bad configs 40. None of them creates anything.
    steps:
      - send: CreateTopics v7
        body:
          <<: *wait
          Topics:
            - {Name: $topic.a, NumPartitions: 0, ReplicationFactor: 1}
            - {Name: $topic.b, NumPartitions: -2, ReplicationFactor: 1}
            - {Name: $topic.c, NumPartitions: 1, ReplicationFactor: 0}
            - {Name: $topic.d, NumPartitions: 1, ReplicationFactor: 2}
            - {<<: *assigned, Name: $topic.e, Assignments: [{PartitionIndex: 0, BrokerIds: [77]}]}
            - {<<: *assigned, Name: $topic.f, Assignments: [{PartitionIndex: 1, BrokerIds: [$broker.id]}]}
            - {<<: *plain, Name: $topic.g, Assignments: [{PartitionIndex: 0, BrokerIds: [$broker.id]}]}
            - {<<: *plain, Name: $topic.h, Configs: [{Name: no.such.key, Value: "1"}]}
            - {<<: *plain, Name: $topic.i, Configs: [{Name: retention.ms, Value: soon}]}
            - {<<: *plain, Name: $topic.j, Configs: [{Name: segment.bytes, Value: "1048575"}]}
            - {<<: *plain, Name: $topic.k, Configs: [{Name: cleanup.policy, Value: "delete,shred"}]}
            - {<<: *plain, Name: $topic.l, Configs: [{Name: retention.ms, Value: null}]}
            - {Name: $topic.m, NumPartitions: 1, ReplicationFactor: -2}
            - {<<: *plain, Name: $topic.n, Configs: [{Name: retention.ms, Value: "-2"}]}
            - {<<: *plain, Name: $topic.o, Configs: [{Name: segment.bytes, Value: "2147483648"}]}
      - send: Metadata v12
        body: {<<: *only-look, Topics: [{each: {x: [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o]}, do: [{Name: $topic.<x>}]}]}
  - name: refuses-too-many-partitions
    shows: A request for more than 10,000 partitions in all gets error 44 for each of its topics.
    settings: {num.partitions: 2}
    steps:
      - send: CreateTopics v7
        body: {<<: *wait, Topics: [{<<: *plain, Name: $topic.small}, {Name: $topic.vast, NumPartitions: 10000, ReplicationFactor: 1}]}
      - send: CreateTopics v7
        note: the default of 2 and the assignments count too, and a bad count makes no room
        body:
          <<: *wait
          ValidateOnly: true
          Topics:
            - {<<: *assigned, Name: $topic.usual}
            - {<<: *assigned, Name: $topic.placed, Assignments: [{PartitionIndex: 0, BrokerIds: [$broker.id]}]}
            - {Name: $topic.vast, NumPartitions: 9998, ReplicationFactor: 1}
            - {Name: $topic.bad, NumPartitions: -5, ReplicationFactor: 1}
      - send: CreateTopics v4
        note: a name that comes twice does not count
        body:
          <<: *wait
          Topics: [&twice {Name: $topic.twice, NumPartitions: 6000, ReplicationFactor: 1}, *twice, {<<: *plain, Name: $topic.small}]
  - name: only-validates
    shows: With ValidateOnly the answers are the same, and nothing is created.
    topics: {taken: {}}
    steps:
      - send: CreateTopics v6
        body:
          <<: *wait
          ValidateOnly: true
          Topics:
            - {<<: *plain, Name: $topic.orders}
            - {<<: *plain, Name: $topic.taken}
            - {Name: $topic.copied, NumPartitions: 1, ReplicationFactor: 2}
            - {<<: *plain, Name: $topic.odd, Configs: [{Name: retention.ms, Value: soon}]}
      - send: CreateTopics v4
        note: the name is still free
        body: {<<: *wait, Topics: [{<<: *plain, Name: $topic.orders}]}
  - name: creates-on-demand
    shows: Metadata creates an unknown topic if the request allows it, though that reply still says 3. Produce never does.
    batches: {lost: 1}
    steps:
      - send: Produce v11
        body: {Acks: -1, TimeoutMs: 1500, TopicData: [{Name: $topic.unwanted, PartitionData: [{Index: 0, Records: $batch.lost}]}]}
      - {send: Metadata v12, body: {<<: *only-look, Topics: [{Name: $topic.unwanted}]}}
      - {send: Metadata v12, body: {AllowAutoTopicCreation: true, Topics: [{Name: $topic.wanted}, {Name: ../x}, {Name: $topic.wanted_too}]}}
      - {send: Metadata v3, note: versions before 4 always allow it, body: {Topics: [{Name: $topic.wanted_of_old}]}}
      - send: Metadata v12
        retry_on: [3, 5]
        body: {<<: *only-look, Topics: [{Name: $topic.wanted}, {Name: $topic.wanted_too}, {Name: $topic.wanted_of_old}]}
      - {send: Metadata v12, body: {<<: *only-look, Topics: [{Name: $topic.unwanted}, {Name: ../x}]}}
      - send: Metadata v12
        note: an id is no name to create
        body: {AllowAutoTopicCreation: true, Topics: [{Name: null, TopicId: $id.unwanted}]}
  - name: checks-every-entry
    shows: Every config and assignment is checked, and so are both numbers beside assignments. A good topic after the bad ones is created.
    steps:
      - send: CreateTopics v7
        body:
          <<: *wait
          Topics:
            - {<<: *plain, Name: $topic.a, Configs: [{Name: retention.ms, Value: "1000"}, {Name: segment.bytes, Value: "1"}]}
            - <<: *assigned
              Name: $topic.b
              Assignments: [{PartitionIndex: 0, BrokerIds: [$broker.id]}, {PartitionIndex: 2, BrokerIds: [$broker.id]}]
            - <<: *assigned
              Name: $topic.c
              Assignments: [{PartitionIndex: 0, BrokerIds: [$broker.id]}, {PartitionIndex: 1, BrokerIds: [77]}]
            - {<<: *assigned, Name: $topic.d, Assignments: [&here {PartitionIndex: 0, BrokerIds: [$broker.id]}, *here]}
            - {<<: *assigned, Name: $topic.e, Assignments: [{PartitionIndex: 0, BrokerIds: [$broker.id, 77]}]}
            - {<<: *assigned, Name: $topic.f, Assignments: [{PartitionIndex: 0, BrokerIds: [$broker.id, $broker.id]}]}
            - {<<: *assigned, Name: $topic.g, Assignments: [{PartitionIndex: 0, BrokerIds: []}]}
            - {<<: *assigned, Name: $topic.h, NumPartitions: 1, Assignments: [*here]}
            - {<<: *assigned, Name: $topic.i, ReplicationFactor: 1, Assignments: [*here]}
            - <<: *plain
              Name: $topic.j
              Configs: [{Name: cleanup.policy, Value: "compact,delete"}, {Name: retention.ms, Value: "4294967296"}]
  - name: creates-on-demand-only-if-set
    shows: With auto.create.topics.enable=false, Metadata creates nothing, whatever the request allows.
    settings: {auto.create.topics.enable: false}
    steps:
      - {send: Metadata v12, body: {AllowAutoTopicCreation: true, Topics: [{Name: $topic.orders}]}}
      - send: CreateTopics v4
        note: the name is still free
        body: {<<: *wait, Topics: [{<<: *plain, Name: $topic.orders}]}
  - name: refuses-names-that-collide
    shows: Beside a_b.c, neither CreateTopics nor Metadata creates a.b_c, while a-b.c is free. Nor does Metadata create __cluster_metadata.
    steps:
      - {send: CreateTopics v4, body: {<<: *wait, Topics: [{<<: *plain, Name: "${text.stem}_b.c"}]}}
      - {send: CreateTopics v4, body: {<<: *wait, Topics: [{<<: *plain, Name: "${text.stem}.b_c"}, {<<: *plain, Name: "${text.stem}-b.c"}]}}
      - send: Metadata v12
        body: {AllowAutoTopicCreation: true, Topics: [{Name: "${text.stem}.b.c"}, {Name: __cluster_metadata}, {Name: $topic.witness}]}
      - send: Metadata v12
        retry_on: [5]
        until: {"Topics[Name=$topic.witness].ErrorCode": 0}
        body: {<<: *only-look, Topics: [{Name: "${text.stem}.b.c"}, {Name: __cluster_metadata}, {Name: $topic.witness}]}
  - name: is-advertised
    shows: ApiVersions lists CreateTopics, in all the versions that Kafka has.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        rules: [{field: ApiKeys, is: contains, key: [ApiKey], only: [19], reason: A client sends only what is listed.}]
