- field: [Topics.Partitions.Metadata, Groups.Topics.Partitions.Metadata]
  null_is_empty: true
  reason: Clients read null metadata as empty.
- field: Groups.Topics
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A client reads no offsets of a group that has an error.
