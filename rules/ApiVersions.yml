- field: ApiKeys
  is: contains
  key: [ApiKey]
  only: [18]
  reason: A broker lists the APIs that it serves, and may serve more than a stage asks for.
- field: ApiKeys.MinVersion
  is: at_most
  reason: A client needs only its own version to lie in the range.
- field: ApiKeys.MaxVersion
  is: at_least
  reason: A client needs only its own version to lie in the range.

# The four APIs that the course starts with are used at one version each. A stage that needs more says so.
- {field: ApiKeys.MinVersion, when: {ApiKey: 18}, is: at_most, value: 4, reason: &v4 The range of ApiVersions must include version 4.}
- {field: ApiKeys.MaxVersion, when: {ApiKey: 18}, is: at_least, value: 4, reason: *v4}
- {field: ApiKeys.MinVersion, when: {ApiKey: 75}, is: at_most, value: 0, reason: &v0 The range of DescribeTopicPartitions must include version 0.}
- {field: ApiKeys.MaxVersion, when: {ApiKey: 75}, is: at_least, value: 0, reason: *v0}
- {field: ApiKeys.MinVersion, when: {ApiKey: 0}, is: at_most, value: 11, reason: &v11 The range of Produce must include version 11.}
- {field: ApiKeys.MaxVersion, when: {ApiKey: 0}, is: at_least, value: 11, reason: *v11}
- {field: ApiKeys.MinVersion, when: {ApiKey: 1}, is: at_most, value: 16, reason: &v16 The range of Fetch must include version 16.}
- {field: ApiKeys.MaxVersion, when: {ApiKey: 1}, is: at_least, value: 16, reason: *v16}

- field: [SupportedFeatures, FinalizedFeatures, ZkMigrationReady]
  is: ignored
  reason: These tagged fields describe the cluster's upgrades. A broker may leave them out.
- field: FinalizedFeaturesEpoch
  is: ignored
  varies: true
  reason: It is a position in Kafka's metadata log, which grows twice a second. A broker may leave it out.
