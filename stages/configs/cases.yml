ladder: configures-a-group
shared:
  orders: &orders {ResourceType: 2, ResourceName: $topic.orders}
  readers: &readers {ResourceType: 32, ResourceName: $group.readers}
  set: &set {ConfigOperation: 0}
  delete: &delete {ConfigOperation: 1, Value: null}
cases:
  - name: configures-a-group
    shows: A group needs no creating to have configs (source 8). A bad value, or a topic's key, gets error 40.
    steps:
      - send: IncrementalAlterConfigs v1
        body: {Resources: [{<<: *readers, Configs: [{<<: *set, Name: share.auto.offset.reset, Value: earliest}]}]}
      - each: {bad: [{Name: share.auto.offset.reset, Value: middle}, {Name: share.delivery.count.limit, Value: "11"}, {Name: retention.ms, Value: "1"}]}
        do:
          - {send: IncrementalAlterConfigs v1, body: {Resources: [{<<: *readers, Configs: [<bad>]}]}}
      - send: DescribeConfigs v4
        until: {"Results.Configs[Name=share.auto.offset.reset].ConfigSource": 8}
        body: {Resources: [{<<: *readers, ConfigurationKeys: [share.auto.offset.reset, share.delivery.count.limit]}]}
  - name: replaces-only-when-it-may
    shows: AlterConfigs answers for each resource, a group's too. With ValidateOnly, or a bad key, it changes nothing.
    topics: {orders: {}, witness: {}}
    steps:
      - send: AlterConfigs v2
        body: {ValidateOnly: true, Resources: [{<<: *orders, Configs: [{Name: retention.bytes, Value: "7000000"}]}]}
      - send: AlterConfigs v2
        body:
          Resources:
            - {<<: *orders, Configs: [{Name: segment.ms, Value: "5000000"}, {Name: no.such.key, Value: "1"}]}
            - {<<: *readers, Configs: [{Name: share.auto.offset.reset, Value: earliest}]}
            - {ResourceType: 2, ResourceName: $topic.witness, Configs: [{Name: segment.ms, Value: "6000000"}]}
      - send: DescribeConfigs v4
        until: {"Results.Configs[Name=segment.ms].ConfigSource": 1}
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.witness, ConfigurationKeys: [segment.ms]}]}
      - send: DescribeConfigs v4
        body: {Resources: [{<<: *orders, ConfigurationKeys: [retention.bytes, segment.ms]}]}
  - name: lists-what-has-configs
    shows: ListConfigResources 1 lists every topic, and the groups that have configs. No types means all, and an unknown type gets 35. Version 0 lists neither.
    settings: {group.share.delivery.count.limit: 7}
    topics: {audit: {}, orders: {configs: {segment.ms: 5000000}}}
    group_configs: {readers: {share.auto.offset.reset: earliest}}
    steps:
      - send: DescribeConfigs v4
        note: this gives the group no config
        body: {Resources: [{ResourceType: 32, ResourceName: $group.unused, ConfigurationKeys: [share.delivery.count.limit]}]}
      - {send: ListConfigResources v1, body: {ResourceTypes: [2]}}
      - {send: ListConfigResources v1, body: {ResourceTypes: [2, 32]}}
      - {send: ListConfigResources v1, body: {ResourceTypes: [32]}}
      - each: {types: [[], [4, 8, 16, 32]]}
        do:
          - send: ListConfigResources v1
            body: {ResourceTypes: <types>}
            rules:
              - field: ConfigResources
                is: contains
                key: [ResourceType]
                only: [32]
                reason: Kafka also lists its broker and that broker's loggers, which you need not.
      - {send: ListConfigResources v0, body: {}}
      - {send: ListConfigResources v1, body: {ResourceTypes: [2, 3]}}
      - send: IncrementalAlterConfigs v1
        note: the group keeps its config
        body: {Resources: [{<<: *readers, Configs: [{<<: *delete, Name: share.delivery.count.limit}]}]}
      - {send: DeleteTopics v5, body: {TimeoutMs: 30000, TopicNames: [$topic.orders]}}
      - {send: ListConfigResources v1, until: {"ConfigResources[ResourceType=2]": {count: 1}}, body: {ResourceTypes: [2, 32]}}
      - send: IncrementalAlterConfigs v1
        note: the group loses its only config
        body: {Resources: [{<<: *readers, Configs: [{<<: *delete, Name: share.auto.offset.reset}]}]}
      - {send: ListConfigResources v1, until: {ConfigResources: {count: 0}}, body: {ResourceTypes: [32]}}
  - name: checks-a-groups-values
    shows: A duration needs at least one part, and no weeks, months or minus. A delivery limit is from 2 to 10.
    steps:
      - each: {span: [PT1H, P2D, P2DT3H4M5.5S, P, P1W, P1M, -PT1H, soon]}
        do:
          - send: IncrementalAlterConfigs v1
            body: {Resources: [{<<: *readers, Configs: [{<<: *set, Name: share.auto.offset.reset, Value: "by_duration:<span>"}]}]}
      - each: {limit: ["1", "2", "10"]}
        do:
          - send: AlterConfigs v2
            body: {Resources: [{<<: *readers, Configs: [{Name: share.delivery.count.limit, Value: "<limit>"}]}]}
      - send: DescribeConfigs v4
        note: AlterConfigs has deleted the other key
        until: {"Results.Configs[Name=share.delivery.count.limit].Value": "10"}
        body:
          IncludeSynonyms: true
          Resources: [{<<: *readers, ConfigurationKeys: [share.auto.offset.reset, share.delivery.count.limit]}]
  - name: keeps-groups-and-topics-apart
    shows: A group may have a topic's name, and keeps its configs when that topic is deleted. Its id need not be a legal name.
    topics: {orders: {}}
    steps:
      - send: IncrementalAlterConfigs v1
        body: {Resources: [{<<: *orders, Configs: [&earliest {<<: *set, Name: share.auto.offset.reset, Value: earliest}]}]}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - {<<: *orders, Configs: [{<<: *set, Name: segment.ms, Value: "5000000"}]}
            - {<<: *orders, ResourceType: 32, Configs: [*earliest]}
            - {ResourceType: 32, ResourceName: "eu/${group.readers}", Configs: [*earliest]}
      - {send: DeleteTopics v5, body: {TimeoutMs: 30000, TopicNames: [$topic.orders]}}
      - send: DescribeConfigs v4
        until: {"Results[ResourceType=2].ErrorCode": 3, "Results[ResourceType=32].Configs.ConfigSource": 8}
        body:
          Resources:
            - {<<: *orders, ConfigurationKeys: [segment.ms]}
            - {<<: *orders, ResourceType: 32, ConfigurationKeys: [share.auto.offset.reset]}
            - {ResourceType: 32, ResourceName: "eu/${group.readers}", ConfigurationKeys: [share.auto.offset.reset]}
  - name: is-advertised
    shows: ApiVersions lists the four APIs for configs, in all the versions that Kafka has.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        rules: [{field: ApiKeys, is: contains, key: [ApiKey], only: [32, 33, 44, 74], reason: A client sends only what is listed.}]
