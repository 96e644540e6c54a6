ladder: describes-at-every-version
settings: {message.max.bytes: 2000000}
shared:
  orders: &orders {ResourceType: 2, ResourceName: $topic.orders}
cases:
  - name: describes-at-every-version
    shows: DescribeConfigs 1 to 4 each give a value of the topic's own (source 1), one from server.properties (4) and a default (5).
    topics: {orders: {configs: {retention.ms: 86400001}}}
    steps:
      - each: {v: 1..4}
        do:
          - send: DescribeConfigs v<v>
            body:
              Resources: [{<<: *orders, ConfigurationKeys: [retention.ms, max.message.bytes, segment.bytes, no.such.key]}]
  - name: describes-all-keys
    shows: With a null or empty list of keys, all are described. With IncludeSynonyms, each also lists the values that it hides.
    topics: {orders: {configs: {max.message.bytes: 3000000}}}
    steps:
      - send: DescribeConfigs v4
        body: {Resources: [{<<: *orders, ConfigurationKeys: null}]}
        rules: &seven
          - field: Results.Configs
            is: contains
            key: [Name]
            only: [cleanup.policy, max.message.bytes, message.timestamp.type, retention.bytes, retention.ms, segment.bytes, segment.ms]
            reason: Kafka has many more topic configs. These seven are those that the course needs first.
      - send: DescribeConfigs v4
        body: {IncludeSynonyms: true, Resources: [{<<: *orders, ConfigurationKeys: [max.message.bytes]}]}
      - send: DescribeConfigs v4
        body: {Resources: [{<<: *orders, ConfigurationKeys: []}]}
        rules: *seven
      - send: DescribeConfigs v1
        body: {IncludeSynonyms: true, Resources: [{<<: *orders, ConfigurationKeys: [cleanup.policy, retention.bytes]}]}
  - name: topics-fail-alone
    shows: An unknown topic gets error 3 and an illegal name 17, both without configs. The topic beside them is described.
    topics: {orders: {configs: {retention.bytes: 7000000}}}
    steps:
      - send: DescribeConfigs v4
        body:
          Resources:
            - each: {name: [$topic.missing, ../x, $topic.orders]}
              do: [{ResourceType: 2, ResourceName: <name>, ConfigurationKeys: [retention.bytes]}]
  - name: dies-with-its-topic
    shows: A new topic does not inherit the configs of a deleted one of the same name.
    topics: {orders: {configs: {retention.bytes: 7000000}}}
    steps:
      - {send: DeleteTopics v5, body: {TimeoutMs: 30000, TopicNames: [$topic.orders]}}
      - send: CreateTopics v4
        body:
          TimeoutMs: 30000
          Topics: [{Name: $topic.orders, NumPartitions: 1, ReplicationFactor: 1, Configs: [{Name: segment.ms, Value: "5000000"}]}]
      - send: DescribeConfigs v4
        until: {"Results.Configs[Name=segment.ms].ConfigSource": 1}
        body: {Resources: [{<<: *orders, ConfigurationKeys: [retention.bytes, segment.ms]}]}
  - name: describes-the-broker
    shows: The broker's own settings are read-only, and one that it does not know is withheld. With node.id=7, broker 1 gets error 42.
    settings: {node.id: 7, vault.password: swordfish}
    steps:
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 4, ResourceName: "${broker.id}", ConfigurationKeys: [node.id, vault.password]}]}
      - send: DescribeConfigs v4
        body: {IncludeSynonyms: true, Resources: [{ResourceType: 4, ResourceName: "${broker.id}", ConfigurationKeys: [node.id]}]}
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 4, ResourceName: "1", ConfigurationKeys: [node.id]}]}
  - name: keeps-topics-apart
    shows: Each topic has its own values and its own list of keys. A value of its own has source 1, even if it equals the default.
    topics: {audit: {}, orders: {configs: {retention.bytes: -1, segment.ms: 5000000}}}
    steps:
      - send: DescribeConfigs v4
        body:
          Resources:
            - {<<: *orders, ConfigurationKeys: [retention.bytes, segment.ms]}
            - {ResourceType: 2, ResourceName: $topic.audit, ConfigurationKeys: [cleanup.policy, segment.ms]}
  - name: keeps-nothing-of-a-refusal
    shows: A CreateTopics that is refused, or only validated, sets no config on the topic that has the name now or later.
    topics: {orders: {}}
    steps:
      - send: CreateTopics v4
        body:
          TimeoutMs: 30000
          Topics:
            - &hourly {Name: $topic.orders, NumPartitions: 1, ReplicationFactor: 1, Configs: [{Name: segment.ms, Value: "3600000"}]}
            - {<<: *hourly, Name: $topic.later, ReplicationFactor: 2}
      - {send: CreateTopics v4, body: {TimeoutMs: 30000, ValidateOnly: true, Topics: [{<<: *hourly, Name: $topic.later}]}}
      - {send: CreateTopics v4, body: {TimeoutMs: 30000, Topics: [{<<: *hourly, Name: $topic.later, Configs: []}]}}
      - send: DescribeConfigs v4
        retry_on: [3]
        body:
          Resources:
            - {<<: *orders, ConfigurationKeys: [segment.ms]}
            - {ResourceType: 2, ResourceName: $topic.later, ConfigurationKeys: [segment.ms]}
  - name: reads-the-brokers-file
    shows: Each key is found in server.properties under its other name.
    settings:
      log.cleanup.policy: "compact,delete"
      log.message.timestamp.type: LogAppendTime
      log.retention.bytes: 7000000
      log.roll.ms: 5000000
      log.segment.bytes: 4000000
    topics: {orders: {}}
    steps:
      - send: DescribeConfigs v4
        body:
          Resources: [{<<: *orders, ConfigurationKeys: [cleanup.policy, message.timestamp.type, retention.bytes, segment.bytes, segment.ms]}]
  - name: refuses-an-unknown-type
    shows: A type of resource that does not exist gets error 42, even under a topic's name.
    topics: {orders: {}}
    steps:
      - {send: DescribeConfigs v4, body: {Resources: [{<<: *orders, ResourceType: 3, ConfigurationKeys: [segment.ms]}]}}
  - name: is-advertised
    shows: ApiVersions lists DescribeConfigs, in versions 1 to 4.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        rules: [{field: ApiKeys, is: contains, key: [ApiKey], only: [32], reason: A client sends only what is listed.}]
