shared:
  software: &software {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
  produce: &produce {Acks: -1, TimeoutMs: 1500}
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 52428800}
  from-start: &from-start {FetchOffset: 0, PartitionMaxBytes: 1048576}
cases:
  - name: skips-header-tags
    shows: Tagged fields at the end of the request header are passed over.
    topics: {orders: {partitions: 2}}
    steps:
      - send: DescribeTopicPartitions v0
        header: {_tags: {5: "c0ffee", 300: "02"}}
        body: {Topics: [{Name: $topic.orders}]}
  - name: skips-tags-in-every-struct
    shows: Each entry of an array ends in its own tagged fields, and the next entry starts after them.
    topics: {audit: {}, orders: {partitions: 2}}
    batches: {first: 2, second: 1}
    steps:
      - send: DescribeTopicPartitions v0
        body:
          Topics: [{Name: $topic.orders, _tags: {7: "beef"}}, {Name: $topic.audit, _tags: {1: "", 2: "ff00ff"}}]
          _tags: {9: "01"}
      - send: Produce v11
        body:
          <<: *produce
          TopicData:
            - Name: $topic.orders
              PartitionData:
                - {Index: 1, Records: $batch.first, _tags: {3: "0a0b0c"}}
                - {Index: 0, Records: $batch.second}
              _tags: {200: "7f"}
            - Name: $topic.audit
              PartitionData: [{Index: 0, Records: $batch.second}]
      - send: Fetch v16
        body:
          <<: *fetch
          Topics:
            - TopicId: $id.orders
              Partitions: [{<<: *from-start, Partition: 0, _tags: {12: "ffff"}}, {<<: *from-start, Partition: 1}]
  - name: takes-a-null-client-id
    shows: A client id of length -1 is null, and one of length 0 is empty. Neither has any bytes. One of 300 needs both bytes of its length.
    topics: {orders: {}}
    steps:
      - send: DescribeTopicPartitions v0
        header: {ClientId: null}
        body: {Topics: [{Name: $topic.orders}]}
      - send: DescribeTopicPartitions v0
        header: {ClientId: ""}
        body: {Topics: [{Name: $topic.orders}]}
      - send: DescribeTopicPartitions v0
        header: {ClientId: $letters.300}
        body: {Topics: [{Name: $topic.orders}]}
  - name: takes-a-long-name
    shows: The length of a 200-character name takes two bytes, in the request, the metadata log and the reply.
    topics: {long: {name_length: 200}, missing: {name_length: 127, seeded: false}}
    batches: {only: 1}
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.long}, {Name: $topic.missing}]}
      - send: Produce v11
        body: {<<: *produce, TopicData: [{Name: $topic.long, PartitionData: [{Index: 0, Records: $batch.only}]}]}
      - disk: {topic: long, partition: 0}
  - name: counts-past-127
    shows: The length of an array of 130 entries takes two bytes, in the request and in the reply. So does a count of 260 tagged fields.
    steps:
      - send: Fetch v16
        body:
          <<: *fetch
          Topics:
            - TopicId: $id.missing
              Partitions: [{each: {index: 1..130}, do: [{<<: *from-start, Partition: <index>}]}]
      - send: DescribeTopicPartitions v0
        header: {_tags: {each: {tag: 1..260}, do: {<tag>: "7f"}}}
        body: {Topics: [{Name: $topic.missing}]}
  - name: sends-empty-arrays
    shows: An array that may not be null is sent as empty, which is the byte 01 and not 00.
    topics: {orders: {}}
    steps:
      - send: DescribeTopicPartitions v0
        body: {Topics: [{Name: $topic.missing}, {Name: $topic.orders}]}
      - send: Fetch v16
        body: {<<: *fetch, Topics: []}
  - name: echoes-any-correlation-id
    shows: A correlation id is any 32 bits, also those that read as a negative number.
    steps:
      - each: {id: [-1, -2147483648, 2147483647]}
        do:
          - send: ApiVersions v4
            header: {CorrelationId: <id>}
            body: *software
  - name: skips-a-long-tagged-field
    shows: The size of a tagged field of 130 bytes takes two bytes.
    topics: {audit: {}, orders: {}}
    steps:
      - send: DescribeTopicPartitions v0
        body:
          Topics:
            - Name: $topic.orders
              _tags:
                7: "7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f"
            - Name: $topic.audit
  - name: counts-bytes-not-letters
    shows: A string's length counts its bytes in UTF-8, here in the name of an unknown topic.
    batches: {lost: 1}
    steps:
      - send: Produce v11
        body: {<<: *produce, TopicData: [{Name: größe, PartitionData: [{Index: 0, Records: $batch.lost}]}]}
  - name: writes-a-length-of-three-bytes
    shows: The length of 20 KB of records takes three bytes in a reply.
    topics: {orders: {log: {0: [large]}}}
    batches: {large: {records: 300, value_bytes: 52}}
    steps:
      - send: Fetch v16
        body: {<<: *fetch, Topics: [{TopicId: $id.orders, Partitions: [{<<: *from-start, Partition: 0}]}]}
