- field: Topics
  key: [Name]
  reason: A client finds each result by its topic's name, so any order will do.
- field: Topics.Configs
  is: contains
  key: [Name]
  only: [retention.ms]
  null_is_empty: true
  reason: Kafka lists every config of the new topic. Here retention.ms stands for them all.
- field: [Topics.NumPartitions, Topics.ReplicationFactor, Topics.Configs]
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A client reads nothing else of a topic that failed.
