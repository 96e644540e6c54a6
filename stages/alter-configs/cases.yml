ladder: sets-and-deletes
settings: {message.max.bytes: 2000000}
shared:
  orders: &orders {ResourceType: 2, ResourceName: $topic.orders}
  set: &set {ConfigOperation: 0}
  delete: &delete {ConfigOperation: 1, Value: null}
cases:
  - name: sets-and-deletes
    shows: IncrementalAlterConfigs 0 and 1 change only the keys that they name. A deleted key goes back to what it hid.
    topics: {orders: {configs: {max.message.bytes: 3000000, segment.ms: 5000000}}}
    steps:
      - send: IncrementalAlterConfigs v0
        body: {Resources: [{<<: *orders, Configs: [{<<: *set, Name: retention.bytes, Value: "7000000"}]}]}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - {<<: *orders, Configs: [{<<: *delete, Name: max.message.bytes}, {<<: *set, Name: segment.bytes, Value: "4000000"}]}
      - send: DescribeConfigs v4
        until: {"Results.Configs[Name=segment.bytes].ConfigSource": 1}
        body: {Resources: [{<<: *orders, ConfigurationKeys: [retention.bytes, max.message.bytes, segment.bytes, segment.ms]}]}
  - name: deletes-what-is-not-set
    shows: Deleting a key that is not set is no error, even if the key is unknown.
    topics: {orders: {}}
    steps:
      - {send: IncrementalAlterConfigs v1, body: {Resources: [{<<: *orders, Configs: [{<<: *delete, Name: segment.ms}]}]}}
      - {send: IncrementalAlterConfigs v1, body: {Resources: [{<<: *orders, Configs: [{<<: *delete, Name: no.such.key}]}]}}
  - name: appends-and-subtracts
    shows: Operation 2 adds to a list, which starts as its default, and operation 3 takes from it.
    topics: {orders: {}}
    steps:
      - send: IncrementalAlterConfigs v1
        body: {Resources: [{<<: *orders, Configs: [{Name: cleanup.policy, ConfigOperation: 2, Value: "compact,delete"}]}]}
      - send: DescribeConfigs v4
        until: {Results.Configs.ConfigSource: 1}
        body: &policy {Resources: [{<<: *orders, ConfigurationKeys: [cleanup.policy]}]}
        rules:
          - field: Results.Configs.Value
            is: one_of
            values: ["delete,compact", "compact,delete"]
            reason: The order of a list's items means nothing.
      - send: IncrementalAlterConfigs v1
        body: {Resources: [{<<: *orders, Configs: [{Name: cleanup.policy, ConfigOperation: 3, Value: delete}]}]}
      - send: DescribeConfigs v4
        until: {Results.Configs.Value: {not: {one_of: ["delete,compact", "compact,delete"]}}}
        body: *policy
  - name: appends-to-the-default
    shows: Appending compact to a policy that is not set keeps the default, delete. An item that is not allowed gets 40.
    topics: {orders: {}}
    steps:
      - each: {item: [shred, compact]}
        do:
          - send: IncrementalAlterConfigs v1
            body: {Resources: [{<<: *orders, Configs: [{Name: cleanup.policy, ConfigOperation: 2, Value: <item>}]}]}
      - send: DescribeConfigs v4
        until: {Results.Configs.ConfigSource: 1}
        body: *policy
        rules:
          - field: Results.Configs.Value
            is: one_of
            values: ["delete,compact", "compact,delete"]
            reason: The order of a list's items means nothing.
  - name: refuses-and-changes-nothing
    shows: A bad key or value gets 40, and the good edit beside it is not made. A repeat or a null gets 42, an unknown topic 3, an illegal name 17.
    topics: {orders: {}, witness: {}}
    steps:
      - each:
          bad:
            - {Name: no.such.key, Value: "1"}
            - {Name: segment.bytes, Value: "2147483648"}
            - {Name: message.timestamp.type, Value: createtime}
            - {Name: segment.ms, ConfigOperation: 2, Value: "1"}
            - {Name: segment.ms, ConfigOperation: 3, Value: "1"}
            - {Name: retention.bytes, Value: "8000000"}
            - {Name: segment.ms, Value: null}
        do:
          - send: IncrementalAlterConfigs v1
            body: {Resources: [{<<: *orders, Configs: [&good {Name: retention.bytes, Value: "7000000"}, <bad>]}]}
      - send: IncrementalAlterConfigs v1
        note: only to validate
        body: {ValidateOnly: true, Resources: [{<<: *orders, Configs: [*good]}]}
      - send: IncrementalAlterConfigs v1
        body: {ValidateOnly: true, Resources: [{<<: *orders, Configs: [{Name: segment.ms, Value: soon}]}]}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - each: {name: [$topic.missing, ../x, $topic.witness]}
              do: [{ResourceType: 2, ResourceName: <name>, Configs: [*good]}]
      - send: DescribeConfigs v4
        until: {"Results[ResourceName=$topic.witness].Configs.ConfigSource": 1}
        body:
          Resources:
            - each: {name: [$topic.orders, $topic.missing, ../x, $topic.witness]}
              do: [{ResourceType: 2, ResourceName: <name>, ConfigurationKeys: [retention.bytes]}]
  - name: replaces-all
    shows: The older AlterConfigs, 0 to 2, sets the keys that it names and deletes all others, even if it names none.
    topics: {v0: &old {configs: {segment.ms: 5000000}}, v1: *old, v2: *old}
    steps:
      - each: {v: 0..2}
        do:
          - send: AlterConfigs v<v>
            body: {Resources: [{ResourceType: 2, ResourceName: $topic.v<v>, Configs: [{Name: retention.bytes, Value: "700000<v>"}]}]}
          - send: DescribeConfigs v4
            until: {"Results.Configs[Name=retention.bytes].ConfigSource": 1}
            body: {Resources: [{ResourceType: 2, ResourceName: $topic.v<v>, ConfigurationKeys: [retention.bytes, segment.ms]}]}
      - {send: AlterConfigs v2, body: {Resources: [{ResourceType: 2, ResourceName: $topic.v2, Configs: []}]}}
      - send: DescribeConfigs v4
        until: {Results.Configs.ConfigSource: 5}
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.v2, ConfigurationKeys: [retention.bytes]}]}
  - name: keeps-to-the-range
    shows: AlterConfigs takes the values at the ends of a key's range, and gives 40 for those beyond, as CreateTopics does.
    topics: {orders: {}}
    steps:
      - each:
          config:
            - {Name: segment.bytes, Value: "1048575"}
            - {Name: segment.bytes, Value: "1048576"}
            - {Name: retention.ms, Value: "-2"}
            - {Name: retention.ms, Value: "-1"}
            - {Name: segment.ms, Value: "0"}
            - {Name: segment.ms, Value: "1"}
            - {Name: max.message.bytes, Value: "-1"}
            - {Name: max.message.bytes, Value: "0"}
            - {Name: max.message.bytes, Value: "2147483647"}
            - {Name: max.message.bytes, Value: "2147483648"}
            - {Name: retention.bytes, Value: "-5"}
            - {Name: retention.bytes, Value: "9223372036854775807"}
            - {Name: retention.bytes, Value: "9223372036854775808"}
            - {Name: retention.bytes, Value: "1.5"}
            - {Name: retention.bytes, Value: ""}
        do:
          - {send: AlterConfigs v2, body: {Resources: [{<<: *orders, Configs: [<config>]}]}}
      - send: CreateTopics v4
        body:
          TimeoutMs: 30000
          Topics: [{Name: $topic.new, NumPartitions: 1, ReplicationFactor: 1, Configs: [{Name: segment.ms, Value: "0"}]}]
  - name: replaces-all-or-nothing
    shows: With ValidateOnly, or a bad key, AlterConfigs changes nothing. Another topic in the same request is still changed.
    topics: {orders: {configs: {segment.bytes: 4000000}}, witness: {}}
    steps:
      - send: AlterConfigs v2
        body: {ValidateOnly: true, Resources: [{<<: *orders, Configs: [{Name: retention.bytes, Value: "7000000"}]}]}
      - send: AlterConfigs v2
        body:
          Resources:
            - {<<: *orders, Configs: [{Name: segment.ms, Value: "5000000"}, {Name: no.such.key, Value: "1"}]}
            - {ResourceType: 2, ResourceName: $topic.witness, Configs: [{Name: segment.ms, Value: "6000000"}]}
      - send: DescribeConfigs v4
        until: {"Results.Configs[Name=segment.ms].ConfigSource": 1}
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.witness, ConfigurationKeys: [segment.ms]}]}
      - send: DescribeConfigs v4
        body: {Resources: [{<<: *orders, ConfigurationKeys: [retention.bytes, segment.bytes, segment.ms]}]}
  - name: replaces-and-deletes-a-value
    shows: A set replaces the topic's value, and gives it one even if that is the default. A deletion takes no notice of its value.
    topics: {orders: {configs: {segment.bytes: 4000000, segment.ms: 5000000}}}
    steps:
      - {send: IncrementalAlterConfigs v1, note: no edits change nothing, body: {Resources: [{<<: *orders, Configs: []}]}}
      - &describe
        send: DescribeConfigs v4
        body: {Resources: [{<<: *orders, ConfigurationKeys: [retention.bytes, segment.bytes, segment.ms]}]}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - <<: *orders
              Configs:
                - {<<: *set, Name: segment.ms, Value: "6000000"}
                - {<<: *set, Name: retention.bytes, Value: "-1"}
                - {<<: *delete, Name: segment.bytes, Value: "2000000"}
      - {<<: *describe, until: {"Results.Configs[Name=segment.ms].Value": "6000000"}}
  - name: edits-the-topics-own-list
    shows: An edit starts from the topic's own list, even if that has become empty, and may subtract several items.
    topics: {orders: {configs: {cleanup.policy: "compact,delete"}}}
    steps:
      - send: IncrementalAlterConfigs v1
        body: {Resources: [{<<: *orders, Configs: [{Name: cleanup.policy, ConfigOperation: 3, Value: "delete,compact"}]}]}
      - {send: DescribeConfigs v4, until: {Results.Configs.Value: {not: "compact,delete"}}, body: *policy}
      - send: IncrementalAlterConfigs v1
        body: {Resources: [{<<: *orders, Configs: [{Name: cleanup.policy, ConfigOperation: 2, Value: compact}]}]}
      - {send: DescribeConfigs v4, until: {Results.Configs.Value: {not: ""}}, body: *policy}
      - send: IncrementalAlterConfigs v1
        note: the item is not in the list
        body: {Resources: [{<<: *orders, Configs: [{Name: cleanup.policy, ConfigOperation: 3, Value: delete}]}]}
  - name: refuses-what-makes-no-sense
    shows: Both APIs give 42 for a null value or a repeated key. A topic that is named twice gets it too, and is not changed.
    topics: {orders: {}, witness: {}}
    steps:
      - {send: AlterConfigs v2, body: {Resources: [{<<: *orders, Configs: [{Name: retention.bytes, Value: null}]}]}}
      - {send: AlterConfigs v2, body: {Resources: [{<<: *orders, Configs: [*good, *good]}]}}
      - send: IncrementalAlterConfigs v1
        body: {Resources: [{<<: *orders, Configs: [{<<: *delete, Name: retention.bytes}, *good]}]}
      - send: IncrementalAlterConfigs v1
        body: {Resources: [{<<: *orders, Configs: [{Name: cleanup.policy, ConfigOperation: 2, Value: null}]}]}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - {<<: *orders, Configs: [*good]}
            - {ResourceType: 2, ResourceName: $topic.witness, Configs: [*good]}
            - {<<: *orders, Configs: [{Name: segment.ms, Value: "5000000"}]}
      - send: DescribeConfigs v4
        until: {Results.Configs.ConfigSource: 1}
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.witness, ConfigurationKeys: [retention.bytes]}]}
      - *describe
  - name: appends-to-the-built-in-default
    shows: An edit of a list that is not set starts from the default, whatever server.properties says.
    settings: {log.cleanup.policy: compact}
    topics: {orders: {}}
    steps:
      - send: IncrementalAlterConfigs v1
        body: {Resources: [{<<: *orders, Configs: [{Name: cleanup.policy, ConfigOperation: 2, Value: delete}]}]}
      - {send: DescribeConfigs v4, until: {Results.Configs.ConfigSource: 1}, body: *policy}
  - name: is-advertised
    shows: ApiVersions lists AlterConfigs and IncrementalAlterConfigs, in all the versions that Kafka has.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        rules: [{field: ApiKeys, is: contains, key: [ApiKey], only: [33, 44], reason: A client sends only what is listed.}]
