ladder: produces-at-every-version
shared:
  software: &software {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
  produce: &produce {Acks: -1, TimeoutMs: 1500}
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 52428800}
  limit: &limit {PartitionMaxBytes: 1048576}
cases:
  - name: lists-apis-at-every-version
    shows: ApiVersions 0 to 4 are each answered in their own layout, and offer Produce 0 to 13 and Fetch 4 to 18.
    rules:
      - {api: ApiVersions, field: ApiKeys, is: contains, key: [ApiKey], only: [0, 1, 18, 75], reason: A broker lists the four APIs that it serves so far.}
      - {api: ApiVersions, field: ApiKeys.MinVersion, is: at_most, reason: &range "Each range must cover Kafka's, except that ApiVersions may end at 4."}
      - {api: ApiVersions, field: ApiKeys.MaxVersion, when: {ApiKey: {not: 18}}, is: at_least, reason: *range}
    steps:
      - each: {v: 0..4}
        do:
          - {send: ApiVersions v<v>, body: *software}
  - name: refuses-in-the-oldest-layout
    shows: A too new ApiVersions gets error 35 in the layout of version 0, with the range to try, and the connection stays open.
    steps:
      - send: ApiVersions v4
        header: {RequestApiVersion: 99}
        body: *software
      - {send: ApiVersions v3, body: *software}
  - name: checks-the-software-labels
    shows: From version 3, a client's software name or version that is empty or has a space gets error 42.
    rules: [{api: ApiVersions, field: ApiKeys, is: ignored, reason: A client reads no ranges beside error 42.}]
    steps:
      - {send: ApiVersions v3, body: {<<: *software, ClientSoftwareName: broker lab}}
      - {send: ApiVersions v4, on: other, body: {<<: *software, ClientSoftwareVersion: ""}}
  - name: produces-at-every-version
    shows: Produce 3 to 13 each append a batch and fail an unknown partition. Version 13 names the topic by its id.
    topics: {orders: {partitions: 2}}
    batches: {kept: 2, lost: 1}
    steps:
      - each: {v: 3..13}
        do:
          - send: Produce v<v>
            body:
              <<: *produce
              TopicData:
                - Name: $topic.orders
                  TopicId: $id.orders
                  PartitionData: [{Index: 1, Records: $batch.kept}, {Index: 5, Records: $batch.lost}]
      - disk: {topic: orders, partition: 1}
  - name: fetches-at-every-version
    shows: Fetch 4 to 18 each return records from an offset. Versions up to 12 name the topic, and later ones give its id.
    topics: {orders: {partitions: 3, log: {1: [first, second], 2: [first]}}}
    batches: {first: 3, second: 2}
    steps:
      - each: {v: 4..18}
        do:
          - send: Fetch v<v>
            body:
              <<: *fetch
              Topics:
                - Topic: $topic.orders
                  TopicId: $id.orders
                  Partitions: [{<<: *limit, Partition: 1, FetchOffset: 3}, {<<: *limit, Partition: 2, FetchOffset: 9}]
  - name: tells-names-from-ids
    shows: An unknown topic is error 3 where it was named, and error 100 where its id was given.
    batches: {lost: 1}
    steps:
      - each: {v: [12, 13]}
        do:
          - send: Produce v<v>
            body:
              <<: *produce
              TopicData: [{Name: $topic.missing, TopicId: $id.missing, PartitionData: [{Index: 2, Records: $batch.lost}]}]
          - send: Fetch v<v>
            body:
              <<: *fetch
              Topics: [{Topic: $topic.missing, TopicId: $id.missing, Partitions: [{<<: *limit, Partition: 2}]}]
  - name: takes-a-null-client-id-in-the-old-header
    shows: The header of a version that is not flexible ends with the client id, and has no tagged fields.
    topics: {orders: {log: {0: [only]}}}
    batches: {only: 1}
    steps:
      - send: Fetch v11
        header: {ClientId: null}
        body: {<<: *fetch, Topics: [{Topic: $topic.orders, Partitions: [{<<: *limit, Partition: 0}]}]}
  - name: takes-the-labels-of-real-clients
    shows: A software name or version may have capitals, and . and - inside it, but not at its end.
    rules: [{api: ApiVersions, field: ApiKeys, is: ignored, reason: This case is about the error code.}]
    steps:
      - {send: ApiVersions v3, body: {ClientSoftwareName: apache-kafka-java, ClientSoftwareVersion: 4.1.0-SNAPSHOT}}
      - {send: ApiVersions v3, on: short, body: {ClientSoftwareName: k, ClientSoftwareVersion: "2"}}
      - {send: ApiVersions v3, on: other, body: {<<: *software, ClientSoftwareName: brokerlab-}}
  - name: closes-on-the-oldest-produce
    shows: Produce 2 is advertised, but closes the connection.
    steps:
      - {send: Produce v3, header: {RequestApiVersion: 2}, body: *produce}
