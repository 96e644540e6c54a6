ladder: produces-at-every-version
shared:
  produce: &produce {Acks: -1, TimeoutMs: 1500}
cases:
  - name: lists-every-version
    shows: ApiVersions lists Produce 0 to 13.
    rules:
      - {api: ApiVersions, field: ApiKeys, is: contains, key: [ApiKey], only: [0], reason: A client sends only what is listed.}
      - {api: ApiVersions, field: ApiKeys.MinVersion, is: at_most, reason: &range "The range must cover Kafka's."}
      - {api: ApiVersions, field: ApiKeys.MaxVersion, is: at_least, reason: *range}
    steps:
      - {send: ApiVersions v4, body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}}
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
  - name: closes-on-the-oldest-produce
    shows: Produce 2 is advertised, but closes the connection.
    steps:
      - {send: Produce v3, header: {RequestApiVersion: 2}, body: *produce}
  - name: keeps-ids-apart
    shows: Two topics that version 13 gives by their ids are each stored and answered.
    topics: {audit: {}, orders: {log: {0: [old]}}}
    batches: {old: 3, one: 1, two: 2}
    steps:
      - send: Produce v13
        body:
          <<: *produce
          TopicData:
            - {TopicId: $id.orders, PartitionData: [{Index: 0, Records: $batch.one}]}
            - {TopicId: $id.audit, PartitionData: [{Index: 0, Records: $batch.two}]}
      - disk: {topic: audit, partition: 0}
