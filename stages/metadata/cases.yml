ladder: describes-at-every-version
shared:
  only-look: &only-look {AllowAutoTopicCreation: false}
cases:
  - name: describes-at-every-version
    shows: Metadata 0 to 13 each name this broker, and describe the two topics that are asked for.
    topics: {audit: {}, orders: {partitions: 2}, other: {}}
    steps:
      - each: {v: 0..13}
        do:
          - send: Metadata v<v>
            body: {<<: *only-look, Topics: [{Name: $topic.orders}, {Name: $topic.audit}]}
  - name: tells-null-from-empty
    shows: A null list asks for every topic and an empty one for none, except in version 0, where empty means every one.
    alone: true
    topics: {audit: {}, orders: {partitions: 2}}
    steps:
      - {send: Metadata v12, body: {<<: *only-look, Topics: null}}
      - {send: Metadata v12, body: {<<: *only-look, Topics: []}}
      - {send: Metadata v1, body: {Topics: null}}
      - {send: Metadata v1, body: {Topics: []}}
      - {send: Metadata v0, body: {Topics: []}}
  - name: fails-one-topic-alone
    shows: An unknown name gets error 3, and an illegal one 17, in DescribeTopicPartitions too. A topic that is named twice is described once.
    topics: {orders: {}, too_long: {name_length: 250, seeded: false}}
    steps:
      - send: Metadata v12
        body:
          <<: *only-look
          Topics:
            - {Name: $topic.missing}
            - {Name: $topic.orders}
            - {Name: ../x}
            - {Name: ".."}
            - {Name: $topic.too_long}
            - {Name: $topic.orders}
      - send: Metadata v12
        body: {<<: *only-look, Topics: [{Name: ""}, {Name: größe}, {Name: "orders\n"}]}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: ../x}, {Name: $topic.orders}], ResponsePartitionLimit: 10}}
  - name: finds-topics-by-id
    shows: From version 12 a topic may be asked for by its id. An unknown id gets error 100 and a null name.
    topics: {orders: {partitions: 2}}
    steps:
      - send: Metadata v12
        body: {<<: *only-look, Topics: [{Name: null, TopicId: $id.orders}, {Name: null, TopicId: $id.missing}]}
      - send: Metadata v12
        body: {<<: *only-look, Topics: [{Name: null, TopicId: $id.orders}, {Name: null, TopicId: $id.orders}]}
  - name: describes-the-cluster
    shows: DescribeCluster 0 to 2 name the cluster and its broker. Asking a broker for controllers is error 114, and for anything else 115.
    steps:
      - each: {v: 0..2}
        do:
          - {send: DescribeCluster v<v>, body: {}}
      - {send: DescribeCluster v2, body: {EndpointType: 2}}
      - {send: DescribeCluster v1, body: {EndpointType: 3}}
      - {send: DescribeCluster v2, body: {EndpointType: 0}}
  - name: knows-its-own-id
    shows: With node.id=7, that is the broker, the controller, and every partition's leader and replica.
    settings: {node.id: 7}
    topics: {orders: {}}
    steps:
      - {send: Metadata v12, body: {<<: *only-look, Topics: [{Name: $topic.orders}]}}
      - {send: DescribeCluster v2, body: {}}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.orders}], ResponsePartitionLimit: 10}}
  - name: gives-the-advertised-address
    shows: The broker's address is that of advertised.listeners, even where it listens elsewhere.
    settings: {advertised.listeners: "PLAINTEXT://broker.invalid:1234"}
    steps:
      - {send: Metadata v12, body: {<<: *only-look, Topics: []}}
      - {send: DescribeCluster v2, body: {}}
  - name: tells-what-is-allowed
    shows: Authorized operations are given only if they are asked for. A name that fails has them too, and an unknown id has none.
    topics: {orders: {}}
    rules:
      - {api: Metadata, field: [ClusterAuthorizedOperations, Topics.TopicAuthorizedOperations], is: exact, reason: &all Only the case tells-what-is-allowed checks that everything is allowed.}
      - {api: DescribeCluster, field: ClusterAuthorizedOperations, is: exact, reason: *all}
    steps:
      - {send: Metadata v10, body: {<<: *only-look, Topics: [{Name: $topic.orders}], IncludeClusterAuthorizedOperations: true}}
      - {send: Metadata v10, body: {<<: *only-look, Topics: [{Name: $topic.orders}], IncludeTopicAuthorizedOperations: true}}
      - {send: DescribeCluster v2, body: {IncludeClusterAuthorizedOperations: true}}
      - {send: DescribeCluster v2, body: {}}
      - send: Metadata v12
        body: {<<: *only-look, Topics: [{Name: $topic.missing}, {Name: ../x}], IncludeTopicAuthorizedOperations: true}
      - send: Metadata v12
        body:
          <<: *only-look
          Topics: [{Name: null, TopicId: $id.orders}, {Name: null, TopicId: $id.missing}]
          IncludeTopicAuthorizedOperations: true
      - {send: Metadata v12, body: {<<: *only-look, Topics: [{Name: $topic.orders}]}}
  - name: marks-internal-topics
    shows: Kafka's three topics are internal, whether or not they exist. Another name that starts like them is not.
    topics:
      offsets: {name: __consumer_offsets, seeded: false}
      shares: {name: __share_group_state, seeded: false}
      transactions: {name: __transaction_state}
    steps:
      - {send: Metadata v12, body: {<<: *only-look, Topics: [{Name: $topic.offsets}]}}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.offsets}], ResponsePartitionLimit: 10}}
      - {send: Metadata v12, body: {<<: *only-look, Topics: [{Name: __consumer_notes}]}}
      - {send: Metadata v12, body: {<<: *only-look, Topics: [{Name: $topic.shares}, {Name: $topic.transactions}]}}
      - {send: DescribeTopicPartitions v0, body: {Topics: [{Name: $topic.transactions}], ResponsePartitionLimit: 10}}
  - name: takes-every-legal-name
    shows: A name may have 249 letters, or capitals, digits, . and _.
    topics: {longest: {name_length: 249, seeded: false}}
    steps:
      - {send: Metadata v12, body: {<<: *only-look, Topics: [{Name: $topic.longest}, {Name: Orders_v2.EU}, {Name: "..."}]}}
  - name: is-advertised
    shows: ApiVersions lists Metadata and DescribeCluster, or no client would send them.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        rules: [{field: ApiKeys, is: contains, key: [ApiKey], only: [3, 60], reason: A client sends only what is listed.}]
