- field: [Topics, Topics.Partitions]
  is: ordered
  reason: Topics come sorted by name and partitions by index, which lets a client page through them.
- field: [Topics.Partitions.EligibleLeaderReplicas, Topics.Partitions.LastKnownElr]
  null_is_empty: true
  reason: Null and empty both say that no replica is standing by.
