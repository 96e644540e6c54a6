# Fields that a broker may ignore or hard-code and still pass the course. `field-sweep` fails on any other.
# A `reason` says why no client could tell. A `gap` is one that a client could: the course does not check it.
# A pattern covers the members of the fields that it matches.
replies:
  - fields: ["*.ThrottleTimeMs"]
    reason: A broker without quotas never throttles, so 0 is always right.
  - fields: ["*ErrorMessage"]
    reason: Clients act on the code. The text is for people, and may be null.
  - fields: [DescribeTopicPartitions.Topics.TopicAuthorizedOperations]
    reason: It comes unasked, and without an authorizer it is always the same.
  - fields: ["*.CurrentLeader", "*.NodeEndpoints", Fetch.Responses.Partitions.PreferredReadReplica]
    reason: They send a client to another broker, and there is none.
  - fields: [Fetch.Responses.Partitions.DivergingEpoch, Fetch.Responses.Partitions.SnapshotId]
    reason: They are for replicas, not for clients.
  - fields: [Fetch.Responses.Partitions.AbortedTransactions]
    reason: There are no transactions.
  - fields:
      - "*.OfflineReplicas"
      - "*.EligibleLeaderReplicas"
      - "*.LastKnownElr"
      - Metadata.Topics.Partitions.ErrorCode
      - DescribeTopicPartitions.Topics.Partitions.ErrorCode
      - DescribeCluster.Brokers.IsFenced
      - ListPartitionReassignments.*
    reason: A broker that is alone, and answers, leads every partition, and nothing is offline, fenced or being moved.
  - fields:
      - Metadata.Topics.Partitions.LeaderEpoch
      - DescribeTopicPartitions.Topics.Partitions.LeaderEpoch
      - ListOffsets.Topics.Partitions.LeaderEpoch
      - DescribeShareGroupOffsets.Groups.Topics.Partitions.LeaderEpoch
    reason: The leader never changes, so one epoch serves for ever.
  - fields: [CreateTopics.Topics.Configs.IsSensitive, CreateTopics.Topics.Configs.ReadOnly]
    reason: No config of a topic is secret or read-only.
  - fields: [CreateTopics.Topics.TopicConfigErrorCode]
    reason: It is set only for a client that may create a topic but not read its configs.
  - fields: [DescribeConfigs.Results.Configs.Documentation, ShareGroupDescribe.Groups.AssignorName]
    reason: Text for people.
  - fields: ["*.Brokers.Rack"]
    reason: The reference broker has no rack, and with one broker a client has nothing to choose by it.
  - fields: [ApiVersions.SupportedFeatures, ApiVersions.FinalizedFeatures*, ApiVersions.ZkMigrationReady]
    reason: Clients choose by the versions of the APIs. Features matter to transactions and to upgrades of a cluster.
  - fields:
      - ListGroups.ErrorCode
      - OffsetFetch.ErrorCode
      - OffsetFetch.Topics.Partitions.ErrorCode
    reason: They report a coordinator that is loading or elsewhere, or a refusal of access, which one broker need never do.
  - fields: [DescribeShareGroupOffsets.Groups.ErrorCode, DescribeShareGroupOffsets.Groups.Topics.Partitions.ErrorCode]
    reason: >-
      They report the same, or a failure inside the broker. Kafka has no code for a bad request here: it fails with -1
      on an empty group id, and keeps a request for an unknown partition waiting.
  - fields: [ConsumerGroupDescribe.Groups.Members.MemberType]
    reason: It differs only for a classic member of a consumer group, which a broker may refuse to admit.
  - fields: [ApiVersions.ApiKeys, CreateTopics.Topics.ReplicationFactor, DescribeCluster.EndpointType]
    reason: A broker's list of APIs never changes, it is the one replica, and it is no controller.
  - fields: [InitProducerId.ProducerEpoch, InitProducerId.OngoingTxn*]
    reason: Without transactions, every producer gets a new id at epoch 0.

requests:
  - fields: ["*.TimeoutMs"]
    reason: It bounds the wait for other brokers or the controller, and there are none to wait for.
  - fields:
      - "*.ReplicaId"
      - Fetch.ReplicaState
      - Fetch.ClusterId
      - Fetch.Topics.Partitions.LastFetchedEpoch
      - Fetch.Topics.Partitions.LogStartOffset
      - Fetch.Topics.Partitions.ReplicaDirectoryId
      - Fetch.Topics.Partitions.HighWatermark
    reason: They describe a replica that fetches. A client leaves them at their defaults, or sends -1.
  - fields:
      - "*.IsolationLevel"
      - OffsetFetch.RequireStable
      - Produce.TransactionalId
      - InitProducerId.TransactionTimeoutMs
    reason: There are no transactions.
  - fields: [Fetch.RackId, DescribeCluster.IncludeFencedBrokers, ListPartitionReassignments.Topics]
    reason: With one broker there is no nearer replica, nothing is fenced, and nothing is being moved.
  - fields: [JoinGroup.Reason, LeaveGroup.Members.Reason]
    reason: They go to the broker's log.
  - fields: [DescribeConfigs.IncludeDocumentation]
    reason: It asks for text for people, which may be null.
  - fields: [FindCoordinator.Key]
    reason: One broker coordinates every group, and the versions that have this field do not repeat it in the reply.
