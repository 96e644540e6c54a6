- field: Topics
  key: [Topic]
  reason: A client finds each result by its topic's name, so any order will do.
- field: Topics.Partitions
  key: [Partition]
  reason: A client finds each result by its partition's index, so any order will do.
- field: Topics.Partitions.LeaderEpoch
  is: chosen
  except: [-1]
  min: 0
  reason: Kafka's epochs grow with each start, and yours need not. But -1 says that the epoch is unknown.
- field: [Topics.Partitions.LeaderEpoch, Topics.Partitions.EndOffset]
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A client does not read them from a partition that failed.
