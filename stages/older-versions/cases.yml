ladder: fetches-at-every-version
shared:
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 52428800}
  limit: &limit {PartitionMaxBytes: 1048576}
cases:
  - name: lists-every-version
    shows: ApiVersions lists Fetch 4 to 18.
    rules:
      - {api: ApiVersions, field: ApiKeys, is: contains, key: [ApiKey], only: [1], reason: A client sends only what is listed.}
      - {api: ApiVersions, field: ApiKeys.MinVersion, is: at_most, reason: &range "The range must cover Kafka's."}
      - {api: ApiVersions, field: ApiKeys.MaxVersion, is: at_least, reason: *range}
    steps:
      - {send: ApiVersions v4, body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}}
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
    steps:
      - each: {v: [12, 13]}
        do:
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
  - name: reads-what-it-has-no-use-for
    shows: Two topics are served, by name or by id, whatever the isolation level, the rack and the forgotten topics are.
    topics: {audit: {log: {0: [first]}}, orders: {log: {0: [second]}}}
    batches: {first: 3, second: 2}
    steps:
      - each: {v: [7, 11, 12, 13]}
        do:
          - send: Fetch v<v>
            body:
              <<: *fetch
              IsolationLevel: 1
              Topics:
                - {Topic: $topic.orders, TopicId: $id.orders, Partitions: [{<<: *limit, Partition: 0}]}
                - {Topic: $topic.audit, TopicId: $id.audit, Partitions: [{<<: *limit, Partition: 0}]}
              ForgottenTopicsData: [{Topic: $topic.missing, TopicId: $id.missing, Partitions: [1, 2]}]
              RackId: $text.rack
