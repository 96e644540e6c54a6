ladder: grows-at-every-version
shared:
  wait: &wait {TimeoutMs: 30000}
  anywhere: &anywhere {Assignments: null}
  only-look: &only-look {AllowAutoTopicCreation: false}
cases:
  - name: grows-at-every-version
    shows: CreatePartitions 0 to 3 each grow a topic to three partitions. Count is the total, and the id stays.
    topics: {v0: {}, v1: {}, v2: {partitions: 2}, v3: {partitions: 2}}
    steps:
      - each: {v: 0..3}
        do:
          - {send: CreatePartitions v<v>, body: {<<: *wait, Topics: [{<<: *anywhere, Name: $topic.v<v>, Count: 3}]}}
      - send: Metadata v12
        until: {Topics.Partitions: {count: 12}}
        body: {<<: *only-look, Topics: [{each: {v: 0..3}, do: [{Name: $topic.v<v>}]}]}
  - name: keeps-the-old-records
    shows: A new partition starts empty and takes records, while the old one goes on from where it was.
    topics: {orders: {log: {0: [old]}}}
    batches: {old: 3, new: 2}
    steps:
      - send: CreatePartitions v3
        body: {<<: *wait, Topics: [{Name: $topic.orders, Count: 2, Assignments: [{BrokerIds: [$broker.id]}]}]}
      - send: ListOffsets v7
        retry_on: [3, 5, 6]
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 1, Timestamp: -1}]}]}
      - send: Produce v11
        body:
          Acks: -1
          TimeoutMs: 1500
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.new}, {Index: 1, Records: $batch.new}]}]
      - disk: {topic: orders, partition: 0}
      - disk: {topic: orders, partition: 1}
  - name: refuses-and-changes-nothing
    shows: No more partitions than before gets 37, bad assignments 39, an unknown topic 3 and one named twice 42. ValidateOnly changes nothing either.
    topics: {fewer: {partitions: 2}, same: {partitions: 2}, short: {}, elsewhere: {}, twice: {}, tried: {}}
    steps:
      - send: CreatePartitions v3
        body:
          <<: *wait
          Topics:
            - {<<: *anywhere, Name: $topic.fewer, Count: 1}
            - {<<: *anywhere, Name: $topic.same, Count: 2}
            - {Name: $topic.short, Count: 3, Assignments: [{BrokerIds: [$broker.id]}]}
            - {Name: $topic.elsewhere, Count: 2, Assignments: [{BrokerIds: [77]}]}
            - {<<: *anywhere, Name: $topic.missing, Count: 2}
            - {<<: *anywhere, Name: $topic.twice, Count: 2}
            - {<<: *anywhere, Name: $topic.twice, Count: 3}
      - send: CreatePartitions v3
        body: {<<: *wait, ValidateOnly: true, Topics: [{<<: *anywhere, Name: $topic.tried, Count: 4}, {<<: *anywhere, Name: $topic.same, Count: 2}]}
      - send: Metadata v12
        body: {<<: *only-look, Topics: [{each: {x: [fewer, same, short, elsewhere, twice, tried]}, do: [{Name: $topic.<x>}]}]}
  - name: counts-the-assignments
    shows: An empty list of assignments gets 39, as does one that covers the old partitions too, or whose second entry is bad. The topic after them grows.
    topics: {empty: {}, long: {}, stranger: {}, good: {}}
    steps:
      - send: CreatePartitions v3
        body:
          <<: *wait
          Topics:
            - {Name: $topic.empty, Count: 2, Assignments: []}
            - {Name: $topic.long, Count: 2, Assignments: [{BrokerIds: [$broker.id]}, {BrokerIds: [$broker.id]}]}
            - {Name: $topic.stranger, Count: 3, Assignments: [{BrokerIds: [$broker.id]}, {BrokerIds: [77]}]}
            - {Name: $topic.good, Count: 3, Assignments: [{BrokerIds: [$broker.id]}, {BrokerIds: [$broker.id]}]}
      - send: Metadata v12
        until: {"Topics[Name=$topic.good].Partitions": {count: 3}}
        body: {<<: *only-look, Topics: [{Name: $topic.stranger}, {Name: $topic.good}]}
  - name: grows-again
    shows: A request that is repeated gets 37, and a greater count grows the topic once more.
    topics: {orders: {}}
    steps:
      - {send: Metadata v12, body: &orders {<<: *only-look, Topics: [{Name: $topic.orders}]}}
      - each: {count: [2, 2, 4]}
        do:
          - {send: CreatePartitions v3, body: {<<: *wait, Topics: [{<<: *anywhere, Name: $topic.orders, Count: <count>}]}}
      - {send: Metadata v12, until: {Topics.Partitions: {count: 4}}, body: *orders}
  - name: limits-the-new-partitions
    shows: More than 10,000 new partitions in all get error 44 for every topic. Those that exist do not count.
    topics: {audit: {partitions: 3}, orders: {partitions: 3}}
    steps:
      - each: {count: [5004, 5002]}
        do:
          - send: CreatePartitions v3
            body:
              <<: *wait
              ValidateOnly: true
              Topics: [{<<: *anywhere, Name: $topic.audit, Count: <count>}, {<<: *anywhere, Name: $topic.orders, Count: 5003}]
  - name: is-advertised
    shows: ApiVersions lists CreatePartitions, in all the versions that Kafka has.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        rules: [{field: ApiKeys, is: contains, key: [ApiKey], only: [37], reason: A client sends only what is listed.}]
